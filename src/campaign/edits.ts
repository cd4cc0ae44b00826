import { TiltyardError } from '../core/errors.js';
import { grouped, listed, spaced } from '../core/words.js';
import type { Work } from '../match/work.js';
import { quoted } from '../parsing/names.js';
import { same } from '../parsing/source.js';
import { ServiceError } from '../table-service/errors.js';
import { type Character, isDead } from './character.js';
import { KINDS, type Kind, readEntry } from './entries.js';
import { BY_EDIT } from './injuries.js';
import { CAMPAIGN_LIMITS } from './limits.js';
import { mergeEdits } from './merge.js';
import { SETTINGS_ID } from './settings.js';
import type { Edit } from './shapes.js';
import { type Campaign, type CampaignChange, type Entry, nextRevision } from './store.js';
import { bytesAdded } from './upgrade.js';

const UTF8 = new TextEncoder();

function bytesOf(entry: Entry | undefined): number {
  return entry ? UTF8.encode(JSON.stringify(entry.data)).length - bytesAdded(entry) : 0;
}

function clash(message: string): never {
  throw new ServiceError('clash', `Another device has ${message}`);
}

function checked({ kind, id }: Edit, data: Readonly<Record<string, unknown>>): Entry<Kind> {
  try {
    return { kind, id, data: readEntry(kind, data) };
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    const name = typeof data.name === 'string' && data.name.trim() ? data.name : id;
    throw new TiltyardError(error.code, `The ${spaced(kind)} ${quoted(name)}: ${error.message}`);
  }
}

/** What one edit makes of the entry as it is stored now. Undefined is no entry. */
function edited(edit: Edit, stored: Entry | undefined): Entry | undefined {
  const { kind, id, base, data } = edit;
  if ((stored && stored.kind !== kind) || (kind === 'settings') !== (id === SETTINGS_ID))
    throw new TiltyardError('bad-input', `The id ${quoted(id)} is for another kind of entry.`);
  const name = stored && quoted((stored as Entry<Kind>).data.name);
  if (!data) {
    if (kind === 'settings') throw new TiltyardError('bad-input', 'A campaign’s settings can’t be deleted.');
    if (stored && !same(base, stored.data))
      clash(`changed ${name}. Look at it, and delete it again if you still mean to.`);
    return undefined;
  }
  const mine = checked(edit, data);
  if (!stored) return base ? clash(`deleted ${quoted(mine.data.name)}. Save again to add it anew.`) : mine;
  const [merged, fields] = mergeEdits<object>(base, mine.data, stored.data);
  if (fields.length > 0) clash(`also changed the ${listed(fields)} of ${name}. Save again to keep yours.`);
  return checked(edit, merged as Record<string, unknown>);
}

function requireRoom(before: Campaign, { counts, bytes }: Campaign): void {
  const full = KINDS.find((kind) => counts[kind] > CAMPAIGN_LIMITS.entries[kind]);
  const limit = full
    ? `${grouped(CAMPAIGN_LIMITS.entries[full])} ${spaced(full)}s`
    : bytes > Math.max(before.bytes, CAMPAIGN_LIMITS.bytes) && `${CAMPAIGN_LIMITS.bytes / 1_048_576} MB`;
  if (limit)
    throw new TiltyardError('over-limit', `That would take the campaign past its limit of ${limit}.`);
}

/** All of the edits as one change, or an error. `stored` has the entries that they name. */
export function* editing(
  before: Campaign,
  stored: readonly Entry[],
  edits: readonly Edit[],
  now: number,
): Work<CampaignChange> {
  const byId = new Map(stored.map((entry) => [entry.id, entry]));
  const seen = new Set<string>();
  const saved: Entry[] = [];
  const deleted: string[] = [];
  const counts = { ...before.counts };
  let { bytes } = before;
  const next = nextRevision(before, now);
  const reissues = new Map(Object.entries(before.reissues));
  const deaths = new Map(before.deaths);
  for (const edit of edits) {
    if (seen.has(edit.id)) throw new TiltyardError('bad-input', `The id ${quoted(edit.id)} is given twice.`);
    seen.add(edit.id);
    const old = byId.get(edit.id);
    const entry = edited(edit, old);
    yield;
    if (same(entry?.data, old?.data)) continue;
    if (entry) saved.push(entry);
    else deleted.push(edit.id);
    counts[edit.kind] = (counts[edit.kind] ?? 0) + Number(!old) - Number(!entry);
    bytes += bytesOf(entry) - bytesOf(old);
    if (edit.kind !== 'character') continue;
    const [was, is] = [old?.data, entry?.data] as (Character | undefined)[];
    if (!is) reissues.delete(edit.id);
    else if (!was) reissues.set(edit.id, next.revision);
    if (!is || !isDead(is)) deaths.delete(edit.id);
    else if (was && !isDead(was)) deaths.set(edit.id, { by: [BY_EDIT], injuries: is.injuries });
  }
  const campaign = {
    ...next,
    counts,
    bytes,
    reissues: Object.fromEntries(reissues),
    deaths: [...deaths],
    lastDeletion: deleted.length > 0 ? next.revision : next.lastDeletion,
  };
  requireRoom(before, campaign);
  return { campaign, saved, deleted };
}
