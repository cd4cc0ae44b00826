import { TiltyardError } from '../core/errors.js';
import { counted } from '../core/words.js';
import { defaultDataFolder } from '../server/data.js';
import { databaseBytes, previewPrune, prune, type Selection } from '../server/prune.js';
import { print } from './output.js';

interface PruneFlags {
  readonly olderThan?: number;
  readonly unfinished?: boolean;
  readonly campaigns?: boolean;
  readonly dryRun?: boolean;
  readonly data?: string;
}

const DAY_MS = 86_400_000;

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function report(verb: string, { chosen, unfinishedKept, campaigns, campaignsKept }: Selection): void {
  const conflicts = chosen.flatMap((table) => table.conflicts);
  const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
  for (const { updatedAt, title, result } of conflicts)
    print(`${dayOf(updatedAt)}  ${title.replace(/\s+/g, ' ')}${result ? '' : ' (unfinished)'}`);
  for (const { updatedAt, name } of campaigns) print(`${dayOf(updatedAt)}  ${name} (campaign)`);
  print(`${verb} ${counted(conflicts.length, 'conflict')} at ${counted(chosen.length, 'table')}.`);
  if (campaigns.length > 0) print(`${verb} ${counted(campaigns.length, 'campaign')}.`);
  if (campaignsKept > 0) print(`Add --campaigns to include ${counted(campaignsKept, 'old campaign')}.`);
  if (unfinishedKept > 0)
    print(
      `Add --unfinished to include ${counted(unfinishedKept, 'old table')} whose last conflict never ended.`,
    );
}

export function pruneCommand(flags: PruneFlags): void {
  const { olderThan, unfinished = false, campaigns = false, dryRun, data = defaultDataFolder() } = flags;
  if ((unfinished || campaigns) && olderThan === undefined)
    throw new TiltyardError(
      'bad-input',
      `--${unfinished ? 'unfinished' : 'campaigns'} needs --older-than, as in --older-than 365.`,
    );
  const pruning = {
    before: olderThan === undefined ? -Infinity : Date.now() - olderThan * DAY_MS,
    unfinished,
    campaigns,
  };
  if (olderThan === undefined) print('Without --older-than, no conflict is deleted.');
  if (dryRun) {
    report('Would delete', previewPrune(data, pruning));
    print('This was a dry run, and nothing was changed.');
    return;
  }
  const before = databaseBytes(data);
  prune(data, pruning, (selection) => report('Deleted', selection));
  print(`The database was ${sizeText(before)}, and is now ${sizeText(databaseBytes(data))}.`);
}
