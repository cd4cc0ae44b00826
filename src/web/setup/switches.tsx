import type { VNode } from 'preact';
import type { Rules } from '../../scenario/scenario.js';
import type { Editing } from '../ui/fields.js';
import { OriginLegend } from './inputs.js';
import { optionsOf } from './options.js';
import { RowField } from './row-field.js';

/** Every option of the rules, each with its line of explanation and its origin. */
export function Switches({ value: rules, onChange }: Editing<Rules>): VNode {
  return (
    <div class="stack">
      <OriginLegend />
      <div class="columns rule-switches">
        {optionsOf(rules).map((row) => (
          <RowField key={row.key} row={row} marked value={rules} onChange={onChange} />
        ))}
      </div>
    </div>
  );
}
