import type { ComponentType } from 'preact';
import type { PageProps } from './route.js';

export interface PageEntry {
  /** Its link in the masthead, if it has one. */
  readonly label?: string;
  /** Each page is fetched when first opened, so that a player's phone loads only the table. */
  readonly load: () => Promise<ComponentType<PageProps>>;
}

/** By the first part of the route. */
export const PAGES: Readonly<Record<string, PageEntry>> = {
  '': { label: 'Yard', load: async () => (await import('../home/home.js')).Home },
  new: { label: 'New', load: async () => (await import('../setup/page.js')).SetupPage },
  lab: { label: 'Lab', load: async () => (await import('../lab/page.js')).LabPage },
  roster: { label: 'Roster', load: async () => (await import('../roster/page.js')).RosterPage },
  campaign: { label: 'Campaign', load: async () => (await import('../campaign/page.js')).CampaignPage },
  rules: { label: 'Rules', load: async () => (await import('../handout/page.js')).RulesPage },
  player: { load: async () => (await import('../campaign/player.js')).PlayerPage },
  table: { load: async () => (await import('../table/page.js')).TablePage },
};
