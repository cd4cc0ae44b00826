import type { VNode } from 'preact';
import { describeFighter } from '../../../campaign/wording.js';
import { LIMITS } from '../../../core/limits.js';
import { number } from '../../../core/words.js';
import { equip } from '../../../systems/skirmish/field.js';
import { healthName } from '../../../systems/skirmish/health.js';
import type { SkirmishRules } from '../../../systems/skirmish/options.js';
import type { SkirmishScenario, SkirmishSide, Troop } from '../../../systems/skirmish/setup.js';
import { PLAIN_SHEET } from '../../../systems/skirmish/setup.js';
import { asFighters } from '../../roster/character.js';
import { binder, type Editing, Segments } from '../../ui/fields.js';
import { Fold, NameField, WholeField } from '../inputs.js';
import { GearFields, TraitFields } from '../sheet-fields.js';
import { Denials, People, type PersonProps } from '../side-parts.js';
import type { FoldsProps, SideProps, SystemForm } from '../system.js';
import { blankTroop } from './draft.js';
import { Gear, HealthTrack } from './gear.js';

const TACTICS = [
  { value: 'focus', label: 'Focus', hint: 'Attacks whoever is most hurt.' },
  { value: 'spread', label: 'Spread', hint: 'Attacks whoever is least hurt.' },
  {
    value: 'optimal',
    label: 'Optimal',
    hint: 'Makes the best choice every time. Only small fights can be solved.',
  },
] as const;

const DENIABLE = [
  { value: 'insight', label: 'Insight' },
  { value: 'wait', label: 'Waiting' },
] as const;

function SkirmishFields({ rules, value, onChange }: SideProps<SkirmishScenario>): VNode {
  return (
    <People noun="fighter" fewest={1} {...binder(value, onChange)('fighters')}>
      {(troop) => <TroopFields rules={rules} {...troop} />}
    </People>
  );
}

function TroopFields({
  rules,
  remove,
  value: troop,
  onChange,
}: PersonProps<Troop> & { rules: SkirmishRules }): VNode {
  const bind = binder(troop, onChange);
  const nobody = { id: 0, side: 0, troop: 0, name: '', left: null } as const;
  const { offence, defence, initiative } = equip(rules, nobody, { ...PLAIN_SHEET, ...troop });
  const known = !Number.isNaN(offence + defence + initiative);
  const figures = [
    `offence ${offence}, defence ${defence}, initiative ${number(initiative)}`,
    ...(troop.dice > 1 ? [`${troop.dice} dice`] : []),
    ...(troop.specialised ? ['specialised'] : []),
    ...(troop.injuries > 0 ? [healthName(rules, troop, troop.injuries)] : []),
    ...(troop.hidden ? ['hidden'] : []),
  ];
  return (
    <>
      <div class="field-line troop-line">
        <WholeField label="How many" min={1} max={LIMITS.fighters} {...bind('count')} />
        <NameField label="Called" placeholder="Peasant…" {...bind('name')} />
        {remove}
      </div>
      <GearFields rules={rules} value={troop} onChange={onChange} />
      <details>
        <summary>
          Skill and health <small>{known && figures.join(', ')}</small>
        </summary>
        <div class="stack">
          <TraitFields rules={rules} value={troop} onChange={onChange} />
        </div>
      </details>
    </>
  );
}

function SkirmishTactics({ value: side, onChange }: Editing<SkirmishSide>): VNode {
  return (
    <>
      <Segments<SkirmishSide['tactics']>
        label="Tactics"
        hint={TACTICS.find(({ value }) => value === side.tactics)?.hint}
        options={TACTICS}
        value={side.tactics}
        onChange={(tactics) => onChange({ ...side, tactics, deny: [] })}
      />
      <Denials optimal={side.tactics === 'optimal'} options={DENIABLE} {...binder(side, onChange)('deny')} />
    </>
  );
}

export const SKIRMISH_FORM: SystemForm<SkirmishScenario> = {
  SideFields: SkirmishFields,
  Tactics: SkirmishTactics,
  RuleFolds: ({ draft: { rules, sides }, onChange }: FoldsProps<SkirmishScenario>) => (
    <>
      <Fold title="Weapons and armour">
        <Gear value={rules} troops={sides.flatMap(({ fighters }) => fighters)} onChange={onChange} />
      </Fold>
      <Fold title="Health track">
        <HealthTrack value={rules.health} onChange={(health) => onChange({ ...rules, health })} />
      </Fold>
    </>
  ),
  tacticsTitle: 'Tactics',
  addLabel: 'Add a fighter',
  // The limit is on both sides together, and reading the scenario checks it.
  mostPeople: Number.POSITIVE_INFINITY,
  people: ({ fighters }: SkirmishSide) => fighters,
  withAnother: (side: SkirmishSide, rules: SkirmishRules) => ({
    ...side,
    fighters: [...side.fighters, blankTroop(rules)],
  }),
  enlist: asFighters,
  describe: describeFighter,
};
