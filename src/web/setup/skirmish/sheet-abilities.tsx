import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { listed, spaced } from '../../../core/words.js';
import { changesTo } from '../../../parsing/source.js';
import { abilitiesOf, abilityFrom, type SheetAbility } from '../../../systems/skirmish/abilities.js';
import { sheetFaults } from '../../../systems/skirmish/ability-faults.js';
import { describeAbility, describeStatus } from '../../../systems/skirmish/ability-words.js';
import type { SkirmishRules } from '../../../systems/skirmish/options.js';
import type { Troop } from '../../../systems/skirmish/setup.js';
import { Button } from '../../ui/button.js';
import { FaultNote, Faults, faultsAt, GroupFault, useFaults, Within } from '../../ui/faults.js';
import type { Editing } from '../../ui/fields.js';
import { Chip, Fold, Remove, ticking, WholeField, without } from '../inputs.js';
import { AbilityFields } from './ability-fields.js';
import { labelsOnOffer } from './labels.js';
import { RuleCard, titled } from './rule-card.js';

export type Powers = Pick<Troop, 'abilities' | 'statuses' | 'spent'>;

interface PowersProps<T> extends Editing<T> {
  readonly rules: SkirmishRules;
  /** `statuses` or `spent`, if the form has them elsewhere or does without. */
  readonly omit?: readonly string[];
}

export function powerNames({ abilities, statuses }: Powers): string[] {
  return [...abilities.map(({ name }) => name), ...statuses].map(spaced);
}

/** The sheet with the ability, as the rules have it, or without it and its spent uses. */
export function havingAbility<T extends Powers>(sheet: T, name: string, has: boolean): T {
  const others = sheet.abilities.filter((each) => each.name !== name);
  if (has) return { ...sheet, abilities: [...others, { name }] };
  return { ...sheet, abilities: others, ...(sheet.spent && { spent: without(sheet.spent, name) }) };
}

/** The abilities of a fighter, a character or a creature, and the statuses that it starts with. */
export function SheetAbilities<T extends Powers>(props: PowersProps<T>): VNode {
  const { rules, omit = [], value: sheet, onChange } = props;
  const spent = omit.includes('spent') ? {} : (sheet.spent ?? {});
  // A dialog's own faults come only when it is sent, and would stay after they were mended.
  const faults = sheetFaults(rules, { ...sheet, spent });
  const hasStatuses = !omit.includes('statuses');
  return (
    <Faults value={faults}>
      <Fold
        title={hasStatuses ? 'Abilities and statuses' : 'Abilities'}
        note={listed(powerNames(hasStatuses ? sheet : { ...sheet, statuses: [] }))}
      >
        <div class="stack">
          <OwnAbilities {...props} />
          {Object.entries(spent).map(([name, count]) => (
            <WholeField
              key={name}
              label={`Uses of ${spaced(name)} already spent`}
              at={['spent', name]}
              min={0}
              max={LIMITS.uses}
              value={count}
              onChange={(now) =>
                onChange({ ...sheet, spent: now === 0 ? without(spent, name) : { ...spent, [name]: now } })
              }
            />
          ))}
          {hasStatuses && <StartingStatuses {...props} />}
        </div>
      </Fold>
    </Faults>
  );
}

function OwnAbilities<T extends Powers>({ rules, value: sheet, onChange }: PowersProps<T>): VNode {
  const { abilities } = sheet;
  const names = abilities.map(({ name }) => name);
  const [opened, open] = useState<string | null>(null);
  // One that is taken off by mistake comes back with this fighter's own numbers, even if the rules lack it.
  const [removed, setRemoved] = useState<Readonly<Record<string, SheetAbility>>>({});
  const full = abilities.length >= LIMITS.ownAbilities;
  const common = abilitiesOf(rules.abilities, []).map(({ name }) => spaced(name));
  const labels = labelsOnOffer(rules, [sheet]);
  const set = (changed: readonly SheetAbility[]): void => onChange({ ...sheet, abilities: changed });
  const asGiven = (name: string): SheetAbility => (Object.hasOwn(removed, name) ? removed[name] : { name });
  function remove(name: string): void {
    setRemoved({ ...removed, [name]: abilities[names.indexOf(name)] });
    onChange(havingAbility(sheet, name, false));
  }
  return (
    <fieldset class="stack tight">
      <legend>Abilities</legend>
      <div class="segments tick-chips">
        {[...new Set([...Object.keys(rules.abilities), ...Object.keys(removed), ...names])].map((name) => (
          <Chip
            key={name}
            label={titled(name)}
            title={describeAbility(abilityFrom(rules.abilities, { name }))}
            checked={names.includes(name)}
            disabled={full && !names.includes(name)}
            onChange={() => (names.includes(name) ? remove(name) : set([...abilities, asGiven(name)]))}
          />
        ))}
      </div>
      {abilities.map((own, index) => {
        const { name, ...ability } = abilityFrom(rules.abilities, own);
        const usual = Object.hasOwn(rules.abilities, name) ? rules.abilities[name] : null;
        return (
          <Within key={name} at={['abilities', index]}>
            <RuleCard
              name={name}
              sentence={describeAbility(ability)}
              open={name === opened}
              onToggle={(on) => open((before) => (on ? name : before === name ? null : before))}
              beside={
                <>
                  <Remove what={spaced(name)} onClick={() => remove(name)} />
                  <GroupFault />
                </>
              }
            >
              <AbilityFields
                statuses={rules.statuses}
                labels={labels}
                value={ability}
                onChange={(changed) =>
                  set(abilities.with(index, { name, ...changesTo(usual ?? {}, changed) }))
                }
              />
              {usual && Object.keys(own).length > 1 && (
                <p class="row apart">
                  <small>These changes are for this sheet alone.</small>
                  <Button class="small quiet" onClick={() => set(abilities.with(index, { name }))}>
                    As in the rules
                  </Button>
                </p>
              )}
            </RuleCard>
          </Within>
        );
      })}
      <GroupFault at="abilities" />
      {abilities.length > 1 && <small>A fighter with a habit tries them in this order.</small>}
      {common.length > 0 && <small>Under these rules everyone has {listed(common)}.</small>}
      {full && <small>A sheet holds up to {LIMITS.ownAbilities} abilities.</small>}
    </fieldset>
  );
}

function StartingStatuses<T extends Powers>({ rules, value: sheet, onChange }: PowersProps<T>): VNode {
  const known = new Map(Object.entries(rules.statuses));
  // Nobody sets out to begin a fight asleep or petrified.
  const offered = [...known].flatMap(([name, { state = 'idle' }]) => (state === 'idle' ? name : []));
  const [fault] = faultsAt(useFaults(), 'statuses');
  return (
    <fieldset class="stack tight">
      <legend>Starts each fight</legend>
      <div class="segments tick-chips">
        {[...new Set([...offered, ...sheet.statuses])].map((name) => (
          <Chip
            key={name}
            label={titled(name)}
            title={describeStatus(known.get(name) ?? {})}
            {...ticking(name, sheet.statuses, (statuses) => onChange({ ...sheet, statuses }))}
          />
        ))}
      </div>
      {sheet.statuses.map((name) => (
        <p key={name} class="wraps">
          <b>{titled(name)}</b>
          <span class="rule-sentence">{known.has(name) && describeStatus(rules.statuses[name])}</span>
        </p>
      ))}
      <FaultNote>{fault?.message ?? null}</FaultNote>
    </fieldset>
  );
}
