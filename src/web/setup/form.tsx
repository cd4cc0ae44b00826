import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Encounter, peopleOf, sidesOf } from '../../campaign/encounter.js';
import { type CampaignLists, lookUp, takesPart } from '../../campaign/line-up.js';
import { SIDES, withSide } from '../../core/step.js';
import { systemOf } from '../../match/game.js';
import { DEFAULT_SETTINGS, type SeatPlayer, type Settings } from '../../match/inputs.js';
import { Faults, GroupFault } from '../ui/faults.js';
import { binder, type Editing, Segments, Switch } from '../ui/fields.js';
import { Shield } from '../ui/shield.js';
import { check, type Draft } from './draft.js';
import { draftOf, encounterOf } from './encounter.js';
import { NameField } from './inputs.js';
import { PLAYERS } from './play.js';
import { RulesEditor } from './rules-editor.js';
import { draftTitle, SIDE_TITLES, SideEditor, type SideEditorProps, sideName } from './side.js';

export interface EncounterEditing extends Editing<Encounter> {
  readonly lists: CampaignLists;
  /** The encounter with everyone written out. Changing it changes the encounter. */
  readonly draft: Editing<Draft>;
}

export function useEncounter(
  { value, onChange }: Editing<Encounter>,
  lists: CampaignLists,
): EncounterEditing {
  const draft = useMemo(() => draftOf(value, lists), [value, lists]);
  return {
    value,
    onChange,
    lists,
    draft: { value: draft, onChange: (changed) => onChange(encounterOf(changed, lists, value)) },
  };
}

/** Why each of those whom an encounter names is not in its draft. */
export function absentees(encounter: Encounter, lists: CampaignLists): string[] {
  const people = sidesOf(encounter).flatMap((side) => peopleOf(side, encounter.rules));
  const absent = people.map((person) => lookUp(person, lists)).filter((found) => !takesPart(found));
  const reasons = absent.map(({ person, character }) =>
    character
      ? `${character.name} is dead, and takes no part.`
      : `A ${person.creature ? 'creature' : 'character'} has been deleted, and takes no part.`,
  );
  return [...new Set(reasons)];
}

interface FormProps extends EncounterEditing, Pick<SideEditorProps, 'creatureTools'> {
  /** What it will be called if it is given no title. */
  readonly usualTitle?: string;
  /** What goes between the sides and the rules. */
  readonly children?: ComponentChildren;
}

/** The fields of an encounter, whether it is about to begin or is being prepared for another day. */
export function EncounterForm({
  value: encounter,
  onChange,
  lists,
  draft,
  creatureTools,
  usualTitle = draftTitle(draft.value),
  children,
}: FormProps): VNode {
  const { players } = encounter;
  const settings = { ...DEFAULT_SETTINGS, ...encounter.settings };
  const setSettings = (changed: Partial<Settings>): void =>
    onChange({ ...encounter, settings: { ...encounter.settings, ...changed } });
  const absent = absentees(encounter, lists);
  return (
    <Faults value={check(draft.value).faults}>
      <NameField label="Title" placeholder={usualTitle} {...binder(draft.value, draft.onChange)('title')} />
      {absent.length > 0 && <p class="notice wraps">{absent.join(' ')}</p>}
      <div class="columns fit both-sides">
        {SIDES.map((side) => (
          <section key={side} class={`panel stack side-form side-${side}`} aria-label={SIDE_TITLES[side]}>
            <h2 class="with-shield">
              <Shield name={sideName(draft.value, side)} side={side} />
              {sideName(draft.value, side)}
            </h2>
            <SideEditor side={side} stakes creatureTools={creatureTools} {...draft} />
            <Segments<SeatPlayer>
              label="Played by"
              options={PLAYERS}
              value={players[side]}
              onChange={(player) => onChange({ ...encounter, players: withSide(players, side, player) })}
            />
          </section>
        ))}
      </div>
      <GroupFault at="sides" />
      {children}
      <section class="panel stack" aria-label="Rules">
        <h2>Rules</h2>
        <RulesEditor {...draft} />
      </section>
      <section class="panel stack" aria-label="At the table">
        <h2>At the table</h2>
        <div class="columns">
          <Switch
            label="Real dice"
            hint="Every roll waits for the GM to type it in."
            value={settings.dice === 'typed'}
            onChange={(typed) => setSettings({ dice: typed ? 'typed' : 'rolled' })}
          />
          <Switch
            label="Odds and advice for players"
            hint="The GM always has them."
            value={settings.advice}
            onChange={(advice) => setSettings({ advice })}
          />
          {systemOf(encounter.rules).bets && (
            <Switch
              label="Declare in the open"
              hint="The first side chooses for all to see, then the second."
              value={settings.declare === 'open'}
              onChange={(open) => setSettings({ declare: open ? 'open' : 'secret' })}
            />
          )}
        </div>
      </section>
    </Faults>
  );
}
