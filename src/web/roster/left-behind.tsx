import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Kinds } from '../../campaign/entries.js';
import { counted, listed, spaced } from '../../core/words.js';
import { addMissing } from '../campaign/adding.js';
import { openCampaign } from '../campaign/current.js';
import { createCampaign } from '../campaign/first.js';
import { oldRoster, type RosterKind } from '../campaign/old-roster.js';
import type { OpenCampaign } from '../campaign/open.js';
import { Button } from '../ui/button.js';
import { download } from '../ui/files.js';
import { useTask } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { writeStored } from '../ui/stored.js';
import { Discard } from './discard.js';

/**
 * What an earlier release kept in this browser, and did not move by itself: it can't be read, or the GM already had
 * a campaign, which may be another group's or hold later copies of the same characters.
 */
export function LeftBehind({ campaign }: { campaign: OpenCampaign }): VNode {
  const task = useTask();
  const [deleted, setDeleted] = useState(0);
  const { entries, unreadable, forget } = useMemo(oldRoster, [task.busy, deleted, campaign.lists]);
  const left = entries.filter(({ kind, id }) => !campaign.lists[kind].some((each) => each.id === id));
  const kinds = [...new Set(left.map(({ kind }) => kind as RosterKind))];
  const ofKind = (wanted: RosterKind): Kinds[RosterKind][] =>
    left.flatMap(({ kind, data }) => (kind === wanted ? [data as unknown as Kinds[RosterKind]] : []));
  async function add(): Promise<void> {
    for (const kind of kinds) await addMissing(campaign, kind, ofKind(kind));
    forget();
  }
  async function keepApart(): Promise<void> {
    await openCampaign(await createCampaign('My earlier roster', entries));
    forget();
  }
  return (
    <>
      {left.length > 0 && (
        <div class="notice row apart">
          <span>
            This browser also has {listed(kinds.map((kind) => counted(ofKind(kind).length, spaced(kind))))}{' '}
            from before it had a campaign.
          </span>
          <span class="row">
            <Button class="small" onClick={() => task.run(add)}>
              Add them here
            </Button>
            <Button class="small" onClick={() => task.run(keepApart)}>
              Give them their own campaign
            </Button>
          </span>
        </div>
      )}
      <Problem>{task.problem}</Problem>
      {unreadable.map(({ kind, name, text, reason }) => (
        <div key={name} class="notice row apart">
          <span class="wraps">
            A saved {spaced(kind)} can’t be read, and is kept as it is. {reason}
          </span>
          <span class="row">
            <Button
              icon="download"
              class="small"
              onClick={() => download(`${name}.json`, text, 'application/json')}
            >
              Download it
            </Button>
            <Discard
              what={`the unreadable ${spaced(kind)}`}
              onDiscard={() => {
                writeStored(name, null);
                setDeleted(deleted + 1);
              }}
            />
          </span>
        </div>
      ))}
    </>
  );
}
