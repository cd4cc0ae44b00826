import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ability } from '../../../systems/skirmish/abilities.js';
import {
  ABILITY_FIELDS,
  abilityKind,
  type Field,
  STATUS_FIELDS,
} from '../../../systems/skirmish/ability-fields.js';
import { CONDITIONS, EFFECTS } from '../../../systems/skirmish/modifiers.js';
import type { Status, Statuses } from '../../../systems/skirmish/statuses.js';
import { GroupFault, Within } from '../../ui/faults.js';
import { type Editing, NumberField, SelectField } from '../../ui/fields.js';
import { without } from '../inputs.js';
import { LabelsField } from '../labels-field.js';
import { type LabelsOnOffer, USUAL_ABILITY_TAGS } from './labels.js';
import { Parts, type Values } from './modifier-fields.js';
import { titled } from './rule-card.js';

export interface EntryProps<T> extends Editing<T> {
  readonly statuses: Statuses;
  readonly labels: LabelsOnOffer;
}

/** An ability has an `aim` or an `on`, never both, so one list asks for either. */
const WAYS = [
  ...Object.entries(ABILITY_FIELDS.aim.kind === 'choice' ? ABILITY_FIELDS.aim.values : {}).map(
    ([aim, label]) => ({
      value: aim,
      label: `Takes a turn: ${label.toLowerCase()}`,
      fields: aim === 'foes' ? {} : { aim },
    }),
  ),
  ...Object.entries(ABILITY_FIELDS.on.kind === 'choice' ? ABILITY_FIELDS.on.values : {}).map(
    ([on, label]) => ({ value: on, label: `After ${label.toLowerCase()}`, fields: { on } }),
  ),
];

/** What it does comes before whom it takes. The ones left out have fields of their own. */
const ABILITY_ORDER: readonly (keyof Ability)[] = [
  'gives',
  'removes',
  'heals',
  'uses',
  'targets',
  'hitOn',
  'offence',
  'margin',
  'when',
  'unless',
  'tags',
];

/** Gives an entry with only the fields that it `takes`. The rest are remembered, and come back if it takes them again. */
function useFitting<T extends object>(takes: (entry: T, key: keyof T) => boolean): (entry: T) => T {
  const aside = useRef({});
  return (entry) => {
    const fields = Object.entries({ ...aside.current, ...entry });
    const those = (taken: boolean): object =>
      Object.fromEntries(fields.filter(([key]) => takes(entry, key as keyof T) === taken));
    aside.current = those(false);
    return those(true) as T;
  };
}

const abilityTakes = (ability: Ability, key: keyof Ability): boolean =>
  !Object.hasOwn(ABILITY_FIELDS, key) || ABILITY_FIELDS[key].takenBy.includes(abilityKind(ability));

export function AbilityFields(props: EntryProps<Ability>): VNode {
  const { value: ability, onChange } = props;
  const fitted = useFitting(abilityTakes);
  const { aim = 'foes', on, ...rest } = ability;
  return (
    <>
      <SelectField<string>
        label="How it is used"
        at={on ? 'on' : 'aim'}
        options={WAYS}
        value={on ?? aim}
        onChange={(way) =>
          onChange(fitted({ ...WAYS.find(({ value }) => value === way)?.fields, ...rest } as Ability))
        }
      />
      {on && <GroupFault at="aim" />}
      {[on, rest.uses, rest.offence, rest.margin].every((each) => each === undefined) && (
        <small>With no limit of uses, a habit uses this only if it leaves foes out or dead.</small>
      )}
      <Fields
        {...props}
        // A field that it can't have stays in sight until it is emptied.
        rows={ABILITY_ORDER.filter((key) => abilityTakes(ability, key) || key in ability).map((key) => [
          key,
          ABILITY_FIELDS[key],
        ])}
      />
    </>
  );
}

const statusTakes = ({ state }: Status, key: keyof Status): boolean =>
  key === 'state' || state === undefined || state === 'idle';

export function StatusFields(props: EntryProps<Status>): VNode {
  const { value: status, onChange } = props;
  const fitted = useFitting(statusTakes);
  const hasEffects = Boolean(status.attacking ?? status.attacked ?? status.unless);
  return (
    <Fields
      {...props}
      rows={Object.entries(STATUS_FIELDS).filter(
        ([key]) => statusTakes(status, key as keyof Status) && (key !== 'unless' || hasEffects),
      )}
      onChange={(changed) => onChange(fitted(changed))}
    />
  );
}

type Row = readonly [key: string, row: Field];

/** An ability's conditions are nearly always about its target, so that is the one that is added first. */
const { target, ...otherConditions } = CONDITIONS;
const TARGET_FIRST = { target, ...otherConditions };

/** A field for each row. One that is emptied is left out of the entry. */
function Fields<T extends object>(props: EntryProps<T> & { rows: readonly Row[] }): VNode {
  const { rows, statuses, labels, value: entry, onChange } = props;
  function field([key, row]: Row): VNode {
    const value: unknown = Reflect.get(entry, key);
    function set(given: unknown): void {
      const isEmpty = typeof given === 'object' && Object.keys(given ?? {}).length === 0;
      onChange((isEmpty ? without(entry as Values, key) : { ...entry, [key]: given }) as T);
    }
    const shared = { key, label: row.label, at: key, onChange: set };
    const blank = { value: null, label: row.blank ?? '' };
    switch (row.kind) {
      case 'whole': {
        const { min, max, help } = row;
        const number = (value ?? null) as number | null;
        return (
          <NumberField {...shared} {...{ min, max }} hint={help} placeholder={row.blank} value={number} />
        );
      }
      case 'choice': {
        const options = Object.entries(row.values).map(([each, label]) => ({ value: each, label }));
        return <SelectField<unknown> {...shared} options={[blank, ...options]} value={value ?? null} />;
      }
      case 'status': {
        const options = Object.keys(statuses).map((name) => ({ value: name, label: titled(name) }));
        options.sort((a, b) => a.label.localeCompare(b.label));
        return <SelectField<unknown> {...shared} options={[blank, ...options]} value={value ?? null} />;
      }
      case 'tags':
        return (
          <LabelsField
            {...shared}
            noun="tag"
            offered={USUAL_ABILITY_TAGS}
            value={(value ?? []) as string[]}
          />
        );
      default: {
        const isEffects = row.kind === 'effects';
        return (
          <Within key={key} at={key}>
            <Parts
              title={row.label}
              noun={isEffects ? 'effect' : key === 'when' ? 'condition' : 'exception'}
              rows={isEffects ? EFFECTS : 'attacked' in entry ? CONDITIONS : TARGET_FIRST}
              several={isEffects ? null : row.help}
              labels={labels}
              value={{ ...(value as Values) }}
              onChange={set}
            />
          </Within>
        );
      }
    }
  }
  const ofKinds = (...kinds: Field['kind'][]): VNode[] =>
    rows.filter(([, { kind }]) => kinds.includes(kind)).map(field);
  return (
    <>
      {ofKinds('choice')}
      <div class="entry-fields">{ofKinds('status', 'whole')}</div>
      {ofKinds('effects', 'conditions', 'tags')}
    </>
  );
}
