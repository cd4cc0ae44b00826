import { startGame } from '../match/game.js';
import { seatsOf } from '../match/seats.js';
import { ServiceError } from '../table-service/errors.js';
import type { NextConflict } from '../table-service/requests.js';
import { reseat } from '../table-service/reseating.js';
import type { ConflictAtTable } from '../table-service/table.js';
import { type Encounter, idsIn } from './encounter.js';
import { readEntry } from './entries.js';
import { type Fight, ownerOfLink } from './fight.js';
import { type Cast, charactersAt, Following } from './following.js';
import { charactersOf, scenarioOf } from './line-up.js';
import type { StartRequest } from './shapes.js';
import { type Campaign, type CampaignStore, type Entry, entriesOfKind, type StoredKind } from './store.js';

// Works out the conflict that an encounter starts, from the campaign as it is now.

/** The table at which a conflict comes next, with its latest conflict, and its fight if the campaign follows it. */
export interface Previous extends ConflictAtTable {
  readonly fight: Fight | undefined;
}

/** The fight and its characters as they will be once its table has moved on. Nothing is stored. */
export async function onceLeftBehind(
  store: CampaignStore,
  campaign: Campaign,
  fight: Fight,
  { table, conflict }: ConflictAtTable,
): Promise<Following> {
  const news = { table, conflicts: [{ ...conflict, followed: true }] };
  const entries = await store.withIds(campaign.id, charactersAt(fight, news));
  const follower = new Following(campaign, { ...fight, detached: false }, entries);
  follower.hear(news);
  return follower;
}

async function encounterIn(
  store: CampaignStore,
  { id }: Campaign,
  given: string | object,
): Promise<Encounter> {
  if (typeof given !== 'string') {
    // Only one that is saved needs a name.
    if (Reflect.get(given, 'name')) return readEntry('encounter', given);
    return { ...readEntry('encounter', { ...given, name: 'Unsaved' }), name: '' };
  }
  const [saved] = entriesOfKind(await store.withIds(id, [given]), 'encounter');
  if (saved) return saved.data;
  throw new ServiceError('not-found', 'There is no such encounter. It may have been deleted.');
}

/** By link, its next seat. A character's link goes where they go, and never to a namesake. Any other goes by name. */
function linksFor(fight: Fight, cast: Cast, byName: readonly (number | null)[]): (number | null)[] {
  const owners = byName.map((_, link) => ownerOfLink(fight, link));
  return owners.map((owner, link) => {
    if (owner) return cast.includes(owner) ? cast.indexOf(owner) : null;
    const character = cast[byName[link] ?? -1];
    return character && owners.includes(character) ? null : byName[link];
  });
}

/** What to ask of a table, and which character has each seat. */
export async function conflictFor(
  store: CampaignStore,
  campaign: Campaign,
  request: Omit<StartRequest, 'encounter'> & { readonly encounter: string | object },
  previous: Previous | null,
): Promise<{ conflict: NextConflict; cast: Cast }> {
  if (request.links && !previous)
    throw new ServiceError('bad-input', 'A new table has no "links". Give "after" too, or leave them out.');
  const encounter = await encounterIn(store, campaign, request.encounter);
  const fight = previous?.fight;
  const hurt = fight ? (await onceLeftBehind(store, campaign, fight, previous)).changed : [];
  const entries = (await store.withIds(campaign.id, idsIn(encounter))).map(
    (entry): Entry => hurt.find(({ id }) => id === entry.id) ?? entry,
  );
  const listOf = <K extends StoredKind>(kind: K) =>
    entriesOfKind(entries, kind).map(({ id, data }) => ({ ...data, id }));
  const lists = {
    character: listOf('character'),
    creature: listOf('creature'),
    'rule-set': listOf('rule-set'),
  };
  const [scenario, cast] = [scenarioOf(encounter, lists), charactersOf(encounter, lists)];

  const { state } = startGame(scenario);
  // As with any next conflict, the computer keeps its seats unless the request or the encounter gives it others.
  const namesComputer = encounter.players.some((player) => player !== 'person');
  const players =
    request.players ??
    (namesComputer ? seatsOf(state).map(({ side }) => encounter.players[side]) : undefined);
  const links = request.links ?? (fight && linksFor(fight, cast, reseat(previous, state, { scenario })));
  const { post } = request;
  return {
    conflict: { scenario, players, settings: encounter.settings, post, ...(links && { links }) },
    cast,
  };
}
