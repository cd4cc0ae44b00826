import type { VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import { label } from '../../parsing/shapes.js';
import { GroupFault, Within } from '../ui/faults.js';
import { binder, type Editing } from '../ui/fields.js';
import { AddByName } from './add-by-name.js';
import { Remove, WholeField, without } from './inputs.js';

const USUAL_STATS = ['Strength', 'Intelligence', 'Wisdom', 'Dexterity', 'Constitution', 'Charisma'];

export function StatFields(editing: Editing<Readonly<Record<string, number>>>): VNode {
  const { value: stats, onChange } = editing;
  const bind = binder(stats, onChange);
  return (
    <Within at="stats">
      <div class="columns stats">
        {Object.keys(stats).map((name) => (
          <div key={name} class="with-remove">
            <WholeField label={name} min={1} max={LIMITS.stat} {...bind(name)} />
            <Remove what={name} onClick={() => onChange(without(stats, name))} />
          </div>
        ))}
      </div>
      <GroupFault />
      <AddByName noun="stat" shape={label} fresh={10} suggestions={USUAL_STATS} {...editing} />
    </Within>
  );
}
