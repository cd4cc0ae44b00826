import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Character } from '../../campaign/character.js';
import { type Person, peopleOf } from '../../campaign/encounter.js';
import type { WithId } from '../../campaign/ids.js';
import { LIMITS } from '../../core/limits.js';
import { type Side, withSide } from '../../core/step.js';
import { listed, spaced } from '../../core/words.js';
import { CreaturePicker } from '../campaign/bestiary/picker.js';
import { useCampaign } from '../campaign/current.js';
import { RosterPicker } from '../roster/picker.js';
import { Button } from '../ui/button.js';
import { faultsAt, Within } from '../ui/faults.js';
import { binder, type Editing, TextField } from '../ui/fields.js';
import { check, type Draft } from './draft.js';
import { draftingOf } from './drafting.js';
import { encounterOf, hasId, idOf, withPeople } from './encounter.js';
import { formOf } from './forms.js';
import { Fold, NameField } from './inputs.js';

export const SIDE_TITLES = ['First side', 'Second side'];

export interface SideEditorProps extends Editing<Draft> {
  readonly side: Side;
  /** The lab has no use for stakes. */
  readonly stakes: boolean;
  /** More controls for a creature, by its place. Given, the bestiary is offered even while it is empty. */
  readonly creatureTools?: (side: Side, place: number) => ComponentChildren;
}

/** A creature's number and whether it is hidden are asked of every one, and so are no change to it. */
const NO_CHANGE = ['character', 'creature', 'count', 'hidden'];

function unnamed(draft: Draft, side: Side): string {
  return draftingOf(draft).unnamed(draft.sides[side], side);
}

export function sideName(draft: Draft, side: Side): string {
  return draft.sides[side].name.trim() || unnamed(draft, side);
}

export function draftTitle(draft: Draft): string {
  return draft.title?.trim() || `${sideName(draft, 0)} against ${sideName(draft, 1)}`;
}

export function SideEditor({ side, stakes, creatureTools, value: draft, onChange }: SideEditorProps): VNode {
  const campaign = useCampaign();
  const form = formOf(draft);
  const own = draft.sides[side];
  const people = peopleOf(own, draft);
  const [picking, setPicking] = useState(false);
  const [browsing, setBrowsing] = useState(people.length === 0 && side === 1 && Boolean(creatureTools));
  const set = (changed: typeof own): void =>
    onChange({ ...draft, sides: withSide(draft.sides, side, changed) } as Draft);
  const setPeople = (change: (all: Person[]) => Person[]): void => onChange(withPeople(draft, side, change));
  const bind = binder(own, set);
  const stored = people.some(hasId) ? peopleOf(encounterOf(draft, campaign.lists).sides[side], draft) : [];

  function footerOf(place: number): ComponentChildren {
    if (!hasId(people[place])) return null;
    const changed = Object.keys(stored[place]).filter((key) => !NO_CHANGE.includes(key));
    const restore = (): void =>
      setPeople((all) =>
        all.with(place, { ...idOf(all[place]), ...(Boolean(all[place].hidden) && { hidden: true }) }),
      );
    return (
      <>
        {changed.length > 0 && (
          <p class="row apart">
            <small>
              For this conflict only:{' '}
              {listed(changed.map((key) => spaced(key.replace(/[A-Z]/g, '-$&').toLowerCase())))}.
            </small>
            <Button class="small quiet" onClick={restore}>
              As in the {people[place].creature ? 'bestiary' : 'roster'}
            </Button>
          </p>
        )}
        {people[place].creature && creatureTools?.(side, place)}
      </>
    );
  }
  function addCharacters(characters: readonly WithId<Character>[]): void {
    set(
      form.enlist(
        own,
        characters.map(({ id }) => ({ character: id })),
        draft.rules,
        characters,
      ),
    );
  }
  const countOf = (id: string): number => Number(people.find(({ creature }) => creature === id)?.count ?? 0);
  function addCreature(id: string): void {
    const count = Math.min(countOf(id) + 1, LIMITS.fighters) || 1;
    if (people.some(({ creature }) => creature === id))
      setPeople((all) => all.map((person) => (person.creature === id ? { ...person, count } : person)));
    else set(form.enlist(own, [{ creature: id, count }], draft.rules, []));
  }
  const parts = {
    rules: draft.rules,
    warnings: faultsAt(check(draft).warnings, ['sides', side]),
    footerOf,
    value: own,
    onChange: set,
  };
  const full = people.length >= form.mostPeople;
  const hasBestiary = form.takesCreatures && (Boolean(creatureTools) || campaign.lists.creature.length > 0);
  return (
    <Within at={['sides', side]}>
      <div class="stack">
        <NameField label="Name" placeholder={unnamed(draft, side)} {...bind('name')} />
        {stakes && (
          <TextField
            label="Stakes"
            placeholder="What happens if this side wins"
            rows={2}
            maxLength={LIMITS.narration}
            {...bind('stakes')}
          />
        )}
        <form.SideFields {...parts} />
        <div class="row">
          <Button
            icon="plus"
            class="small"
            disabled={full}
            onClick={() => set(form.withAnother(own, draft.rules))}
          >
            {form.addLabel}
          </Button>
          <Button icon="people" class="small" disabled={full} onClick={() => setPicking(true)}>
            From the roster
          </Button>
          {hasBestiary && (
            <Button icon="book" class="small" aria-expanded={browsing} onClick={() => setBrowsing(!browsing)}>
              From the bestiary
            </Button>
          )}
        </div>
        {hasBestiary && browsing && (
          <CreaturePicker campaign={campaign} countOf={countOf} onAdd={addCreature} />
        )}
        <Fold title={form.tacticsTitle}>
          <div class="stack">
            <form.Tactics {...parts} />
          </div>
        </Fold>
        {picking && (
          <RosterPicker
            draft={draft}
            room={form.mostPeople - people.length}
            onPick={addCharacters}
            onClose={() => setPicking(false)}
          />
        )}
      </div>
    </Within>
  );
}
