import type { VNode } from 'preact';
import { CONVERSION_ROWS, type Conversion, STANDARD_CONVERSION } from '../../../bestiary/conversion.js';
import { scalarsOf } from '../../../core/options.js';
import { RowField } from '../../setup/row-field.js';
import { Button } from '../../ui/button.js';
import { useFaults } from '../../ui/faults.js';
import { type Editing, TextField } from '../../ui/fields.js';

const BANDS = ['descending', 'ascending', 'damage'] as const;

/** A list stays as it was typed until it is saved, since the settings read that form too. */
export function ConversionFields({ value, onChange }: Editing<Conversion>): VNode {
  const faults = useFaults();
  return (
    <>
      <p>This is how a stat block becomes a creature. Creatures that are already saved stay as they are.</p>
      {BANDS.map((key) => (
        <TextField
          key={key}
          label={CONVERSION_ROWS[key].label}
          hint={CONVERSION_ROWS[key].help}
          fault={faults.find(({ path }) => path[0] === key)?.message}
          value={[value[key]].flat().join(', ')}
          onChange={(text) => onChange({ ...value, [key]: text })}
        />
      ))}
      <div class="pair">
        {scalarsOf(CONVERSION_ROWS).map((row) => (
          <RowField key={row.key} row={row} marked={false} value={value} onChange={onChange} />
        ))}
      </div>
      <p class="row">
        <Button icon="undo" class="small" onClick={() => onChange(STANDARD_CONVERSION)}>
          Back to the standard table
        </Button>
      </p>
    </>
  );
}
