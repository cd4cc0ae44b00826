import type { Encounter } from '../../campaign/encounter.js';
import type { CampaignLists } from '../../campaign/line-up.js';
import { bySide } from '../../core/step.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Play } from '../shell/start.js';
import { readStored, writeStored } from '../ui/stored.js';
import type { Draft } from './draft.js';
import { encounterOf } from './encounter.js';
import { upgraded } from './upgraded.js';

export const PLAYERS = [
  { value: 'person', label: 'People' },
  { value: 'computer', label: 'Computer' },
  { value: 'easy', label: 'Easy computer' },
] as const;

/** The GM's choices as an address's query, so that they go with the scenario between set-up and the lab. */
export function playQuery({ after, players, settings = {} }: Play): Record<string, string | undefined> {
  const { dice: rolls, declare, advice } = settings;
  return { after, players: players?.join(','), rolls, declare, advice: advice?.toString() };
}

export function playIn(query: URLSearchParams): Play {
  const given = <T>(name: string, values: readonly T[]): T | undefined =>
    values.find((value) => `${value}` === query.get(name));
  const players = query.get('players')?.split(',');
  const settings = {
    dice: given('rolls', ['rolled', 'typed']),
    declare: given('declare', ['secret', 'open']),
    advice: given('advice', [false, true]),
  };
  return {
    after: query.get('after') ?? undefined,
    players:
      players && bySide((side) => PLAYERS.find(({ value }) => value === players[side])?.value ?? 'person'),
    settings: Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
  };
}

/** What the GM has chosen that is not the default, in a few words each. */
export function describePlay({ players, settings = {} }: Play, { sides }: Scenario): string[] {
  return [
    ...sides.map(({ name }, side) => players && players[side] !== 'person' && `the computer plays ${name}`),
    settings.dice === 'typed' && 'real dice',
    settings.advice && 'odds and advice for players',
    settings.declare === 'open' && 'declaring in the open',
  ].filter((words) => typeof words === 'string');
}

/** All that the set-up page holds. The encounter's players and settings follow from `play`. */
export interface Setup {
  readonly encounter: Encounter;
  readonly play: Play;
}

/** An earlier release stored a draft in place of the encounter. */
export type StoredSetup = Setup | { readonly draft: Draft; readonly play: Play };

export function upgradedSetup(stored: StoredSetup, lists: CampaignLists): Setup {
  const setup = upgraded(stored);
  return 'encounter' in setup ? setup : { encounter: encounterOf(setup.draft, lists), play: setup.play };
}

/** What was last being set up in this tab, and has not begun. */
export function unfinished(lists: CampaignLists): Setup | null {
  const stored = readStored<StoredSetup | null>('unfinished', null, 'tab');
  return stored && upgradedSetup(stored, lists);
}

export function keepUnfinished(setup: Setup | null): void {
  writeStored('unfinished', setup, 'tab');
}
