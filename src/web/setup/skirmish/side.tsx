import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { number as plain } from '../../../core/words.js';
import { equip } from '../../../systems/skirmish/field.js';
import type { SkirmishRules } from '../../../systems/skirmish/options.js';
import type { SkirmishScenario, SkirmishSide, Troop } from '../../../systems/skirmish/setup.js';
import { healthName } from '../../../systems/skirmish/wording.js';
import { GroupFault, Within } from '../../ui/faults.js';
import { Segments, TextField } from '../../ui/fields.js';
import { type Editing, Remove, Ticks, WholeField } from '../inputs.js';
import { GearFields, TraitFields } from '../sheet-fields.js';
import type { SideProps } from '../system.js';

const TACTICS = [
  { value: 'focus', label: 'Focus', hint: 'Attacks whoever is most hurt.' },
  { value: 'spread', label: 'Spread', hint: 'Attacks whoever is least hurt.' },
  {
    value: 'optimal',
    label: 'Optimal',
    hint: 'Makes the best choice every time. Only small fights can be solved.',
  },
] as const;

export function SkirmishFields({ rules, value: side, onChange }: SideProps<SkirmishScenario>): VNode {
  const { fighters } = side;
  return (
    <>
      {fighters.map((troop, index) => (
        <Within key={index} at={['fighters', index]}>
          <TroopFields
            rules={rules}
            number={index + 1}
            alone={fighters.length === 1}
            value={troop}
            onChange={(changed) => onChange({ ...side, fighters: fighters.with(index, changed) })}
            onRemove={() => onChange({ ...side, fighters: fighters.toSpliced(index, 1) })}
          />
        </Within>
      ))}
      <GroupFault at="fighters" />
    </>
  );
}

interface TroopProps extends Editing<Troop> {
  readonly rules: SkirmishRules;
  readonly number: number;
  readonly alone: boolean;
  readonly onRemove: () => void;
}

function TroopFields({ rules, number, alone, value: troop, onChange, onRemove }: TroopProps): VNode {
  const { offence, defence, initiative } = equip(
    rules,
    { id: 0, side: 0, troop: 0, name: '', left: null },
    troop,
  );
  const known = !Number.isNaN(offence + defence + initiative);
  const figures = [
    `offence ${offence}, defence ${defence}, initiative ${plain(initiative)}`,
    ...(troop.dice > 1 ? [`${troop.dice} dice`] : []),
    ...(troop.specialised ? ['specialised'] : []),
    ...(troop.injuries > 0 ? [healthName(rules, troop.injuries)] : []),
    ...(troop.hidden ? ['hidden'] : []),
  ];
  return (
    <fieldset class="inset stack tight" aria-label={`Fighter ${number}`}>
      <div class="field-line troop-line">
        <WholeField
          label="How many"
          at="count"
          min={1}
          max={LIMITS.fighters}
          value={troop.count}
          onChange={(count) => onChange({ ...troop, count })}
        />
        <TextField
          label="Called"
          at="name"
          placeholder="Peasant…"
          maxLength={LIMITS.name}
          value={troop.name}
          onChange={(name) => onChange({ ...troop, name })}
        />
        <Remove what={troop.name || `fighter ${number}`} disabled={alone} onRemove={onRemove} />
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
    </fieldset>
  );
}

export function SkirmishTactics({ value: side, onChange }: Editing<SkirmishSide>): VNode {
  return (
    <>
      <Segments<SkirmishSide['tactics']>
        label="Tactics"
        hint={TACTICS.find(({ value }) => value === side.tactics)?.hint}
        options={TACTICS}
        value={side.tactics}
        onChange={(tactics) => onChange({ ...side, tactics, deny: [] })}
      />
      <small>The odds and the computer follow these tactics. People choose for themselves.</small>
      {side.tactics === 'optimal' && (
        <Ticks<SkirmishSide['deny'][number]>
          label="Never uses"
          at="deny"
          options={[
            { value: 'insight', label: 'Insight' },
            { value: 'wait', label: 'Waiting' },
          ]}
          value={side.deny}
          onChange={(deny) => onChange({ ...side, deny })}
        />
      )}
    </>
  );
}
