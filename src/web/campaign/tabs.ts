import type { ComponentType } from 'preact';
import type { Route } from '../shell/route.js';
import type { OpenCampaign } from './open.js';

export interface TabProps {
  /** It has loaded, and the tab is drawn again whenever it changes. */
  readonly campaign: OpenCampaign;
  /** `#/campaign/TAB/…`. The parts after the first, and the query, are the tab's own. */
  readonly route: Route;
}

interface Tab {
  readonly label: string;
  readonly load: () => Promise<ComponentType<TabProps>>;
}

/** The tabs of the campaign's page, in order. The first is shown when the address names none. */
export const TABS: Readonly<Record<string, Tab>> = {
  fights: { label: 'Fights', load: async () => (await import('./fights.js')).FightsTab },
  party: { label: 'Party', load: async () => (await import('./party.js')).PartyTab },
  bestiary: { label: 'Bestiary', load: async () => (await import('./bestiary/tab.js')).BestiaryTab },
  encounters: { label: 'Encounters', load: async () => (await import('./encounters/tab.js')).EncountersTab },
  settings: { label: 'Settings', load: async () => (await import('./settings.js')).SettingsTab },
};
