import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Encounter } from '../../../campaign/encounter.js';
import { LIMITS } from '../../../core/limits.js';
import { useJob } from '../../jobs/use-job.js';
import { Remove } from '../../setup/inputs.js';
import { hrefOf } from '../../shell/route.js';
import { Button, IconButton } from '../../ui/button.js';
import { type Editing, Switch } from '../../ui/fields.js';
import { CreatureSearch, describeCreature } from '../bestiary/search.js';
import { AddStarting } from '../bestiary/starting.js';
import type { OpenCampaign } from '../open.js';
import { SettingEditor } from '../setting-editor.js';
import { shelvesFor } from './casting.js';
import { MOST_ALIKE } from './chances.js';
import { describeCount, describeHard, HardFields } from './hard.js';

export interface PartProps extends Editing<Encounter> {
  readonly campaign: OpenCampaign;
}

type Group = Encounter['creatures'][number];

/** A count of 0 takes the creature out. */
function withGroup(encounter: Encounter, id: string, change: (group: Group) => Partial<Group>): Encounter {
  const { creatures } = encounter;
  const all = creatures.some((each) => each.id === id)
    ? creatures
    : [...creatures, { id, count: 0, hidden: false }];
  const changed = all.map((each) => (each.id === id ? { ...each, ...change(each) } : each));
  return { ...encounter, creatures: changed.filter(({ count }) => count > 0) };
}

function oneMore({ count }: Group): Partial<Group> {
  return { count: Math.min(count + 1, LIMITS.fighters) };
}

/** The creatures in the encounter, and how many of each would make it hard. */
export function Creatures({ campaign, value: encounter, onChange }: PartProps): VNode {
  const { hard } = campaign.settings;
  const shelves = shelvesFor([encounter], campaign.lists);
  const situation = (of: Encounter): string =>
    JSON.stringify([{ ...of, name: '', notes: '' }, shelves, hard]);
  // A question and its answer last only while nothing that they depend on changes.
  const [asked, setAsked] = useState<{ id: string; about: string; answer?: string } | null>(null);
  const live = asked?.about === situation(encounter) ? asked : null;
  const open = live && !live.answer ? live : null;
  const found = useJob(
    'howMany',
    open && { encounter: { ...encounter, name: '', notes: '' }, shelves, id: open.id, hard },
  );
  const best = found.result?.output;
  useLayoutEffect(() => {
    if (!live) setAsked(null);
    if (!open || found.working || !best) return;
    const { count, isHard } = best;
    const changed =
      isHard || count < MOST_ALIKE ? withGroup(encounter, open.id, () => ({ count })) : encounter;
    setAsked({ id: open.id, about: situation(changed), answer: describeCount(best, hard) });
    onChange(changed);
  }, [live, found.working]);

  return (
    <>
      <ul class="plain stack tight">
        {encounter.creatures.map(({ id, count, hidden }) => {
          const creature = shelves.creature.find((each) => each.id === id);
          const name = creature?.name ?? 'A deleted creature';
          const change = (how: (group: Group) => Partial<Group>): void =>
            onChange(withGroup(encounter, id, how));
          const isSearching = open?.id === id && found.working;
          return (
            <li key={id} class="inset stack tight" aria-label={name}>
              <div class="foe">
                <b>
                  {count} × {name}
                </b>
                <IconButton
                  icon="minus"
                  label="One fewer"
                  onClick={() => change(() => ({ count: count - 1 }))}
                />
                <IconButton icon="plus" label="One more" onClick={() => change(oneMore)} />
                <Remove what={name} onClick={() => change(() => ({ count: 0 }))} />
              </div>
              {creature && <small>{describeCreature(creature)}</small>}
              <div class="row apart">
                <Switch label="Hidden" value={hidden} onChange={(is) => change(() => ({ hidden: is }))} />
                <Button
                  class="small"
                  onClick={() => setAsked(isSearching ? null : { id, about: situation(encounter) })}
                >
                  {isSearching ? 'Stop searching' : 'How many for a hard fight?'}
                </Button>
              </div>
              {live?.id === id && (
                <p role="status">
                  {live.answer ??
                    found.problem ??
                    `Searching…${found.estimated && best ? ` By a quick estimate, about ${best.count}.` : ''}`}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      <small>Players don’t see a hidden creature’s numbers. {describeHard(hard)}</small>
      <div class="row">
        <SettingEditor campaign={campaign} setting="hard" title="What “hard” means" Fields={HardFields} />
      </div>
    </>
  );
}

export function CreaturePicker({ campaign, value: encounter, onChange }: PartProps): VNode {
  const creatures = campaign.lists.creature;
  if (creatures.length === 0)
    return (
      <div class="row">
        <AddStarting campaign={campaign} />
        <a href={hrefOf('campaign/bestiary/import')}>Paste your own monsters</a>
      </div>
    );
  return (
    <CreatureSearch label="Search the bestiary" items={creatures} page={6}>
      {(creature) => {
        const count = encounter.creatures.find(({ id }) => id === creature.id)?.count;
        return (
          <li key={creature.id} class="foe">
            <span>
              <b>{creature.name}</b> {count && <span class="badge gold">{count} added</span>}
              <br />
              <small>{describeCreature(creature)}</small>
            </span>
            <Button
              class="small"
              icon="plus"
              aria-label={`Add ${creature.name}`}
              onClick={() => onChange(withGroup(encounter, creature.id, oneMore))}
            >
              Add
            </Button>
          </li>
        );
      }}
    </CreatureSearch>
  );
}
