import { TiltyardError } from '../core/errors.js';
import { readShape } from '../match/shapes.js';
import { isMapping } from '../parsing/source.js';
import { KINDS } from './entries.js';
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION, campaignFileShape, type NewEntry } from './shapes.js';
import type { Entry } from './store.js';

/** An entry to a line. It holds no key, and no fight, since those belong to the place where they were played. */
export function campaignFile(entries: readonly Entry[]): string {
  const lines = KINDS.flatMap((wanted) => entries.filter(({ kind }) => kind === wanted)).map(
    ({ kind, id, data }) => JSON.stringify({ kind, id, data }),
  );
  return `{"format":"${CAMPAIGN_FORMAT}","version":${CAMPAIGN_VERSION},"entries":[\n${lines.join(',\n')}\n]}\n`;
}

export function entriesIn(file: unknown): readonly NewEntry[] {
  if (!isMapping(file) || file.format !== CAMPAIGN_FORMAT)
    throw new TiltyardError('bad-input', 'This is not a campaign that Tiltyard exported.');
  if (Number(file.version) > CAMPAIGN_VERSION)
    throw new TiltyardError(
      'newer-record',
      `This campaign is in format ${Number(file.version)}, and this Tiltyard reads format ${CAMPAIGN_VERSION}. A newer one may open it.`,
    );
  const { entries } = readShape(campaignFileShape, file, 'The campaign', 'bad-input');
  if (!entries.some(({ kind }) => kind === 'settings'))
    throw new TiltyardError('bad-input', 'This campaign has no entry of settings, which holds its name.');
  return entries;
}
