import type { VNode } from 'preact';
import { hrefOf } from '../../shell/route.js';
import { Button } from '../../ui/button.js';
import type { OpenCampaign } from '../open.js';
import { CreatureSearch, describeCreature } from './search.js';
import { AddStarting } from './starting.js';

interface PickerProps {
  readonly campaign: OpenCampaign;
  /** How many of the creature with this id have been added. */
  readonly countOf: (id: string) => number;
  readonly onAdd: (id: string) => void;
}

export function CreaturePicker({ campaign, countOf, onAdd }: PickerProps): VNode {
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
      {(creature) => (
        <li key={creature.id} class="with-buttons">
          <span>
            <b>{creature.name}</b>{' '}
            {countOf(creature.id) > 0 && <span class="badge gold">{countOf(creature.id)} added</span>}
            <br />
            <small>{describeCreature(creature)}</small>
          </span>
          <Button
            class="small"
            icon="plus"
            aria-label={`Add ${creature.name}`}
            onClick={() => onAdd(creature.id)}
          >
            Add
          </Button>
        </li>
      )}
    </CreatureSearch>
  );
}
