import type { VNode } from 'preact';
import type { Hard } from '../../../campaign/settings.js';
import type { Side } from '../../../core/step.js';
import { chanceIn } from '../../../shared-analysis/wording.js';
import { WholeField } from '../../setup/inputs.js';
import { binder, type Editing, SelectField } from '../../ui/fields.js';
import { CHANCES, MOST_ALIKE } from './chances.js';
import type { Count } from './difficulty.js';

export function describeHard({ chance, least, most }: Hard): string {
  return `A fight is hard if ${CHANCES[chance].label.toLowerCase()} ${least}% to ${most}% of the time.`;
}

export function describeCount({ count, isHard, odds }: Count, { chance }: Hard, party: Side): string {
  const { label, of } = CHANCES[chance];
  const figure = `${label.toLowerCase()} ${chanceIn(odds, of(odds, party) ?? 0, 1)} of the time (${odds.method})`;
  if (isHard) return `With ${count} it is a hard fight: ${figure}.`;
  if (count === MOST_ALIKE) return `Even ${count} of these don’t make it hard: ${figure}.`;
  return `No number of these was found to make it hard. The nearest is ${count}: ${figure}.`;
}

export function HardFields({ value, onChange }: Editing<Hard>): VNode {
  const bind = binder(value, onChange);
  const options = Object.entries(CHANCES).map(([chance, { label }]) => ({
    value: chance as Hard['chance'],
    label,
  }));
  return (
    <>
      <SelectField label="The chance that counts" options={options} {...bind('chance')} />
      <div class="pair">
        <WholeField label="At least, in %" min={0} max={100} {...bind('least')} />
        <WholeField label="At most, in %" min={0} max={100} {...bind('most')} />
      </div>
      <small>This holds for the whole campaign.</small>
    </>
  );
}
