import type { VNode } from 'preact';
import type { Keyed } from '../../core/options.js';
import { type Editing, NumberField, Segments, Switch } from '../ui/fields.js';
import { Origin, WholeField } from './inputs.js';

interface RowProps<T> extends Editing<T> {
  readonly row: Keyed;
  /** Whether its origin is shown. Unless told, only a house rule's is. */
  readonly marked?: boolean;
  /** What leaving it empty comes to. */
  readonly usual?: string;
}

/** The field for one option of some rules, or one trait of a fighter or action. */
export function RowField<T extends object>(props: RowProps<T>): VNode {
  const { row, marked = row.origin === 'house', usual = 'None', value: owner, onChange } = props;
  const value = Reflect.get(owner, row.key) as string | number | boolean | null;
  const name = row.labels?.field ?? row.label;
  const shared = {
    label: marked ? (
      <>
        {name} <Origin origin={row.origin} />
      </>
    ) : (
      name
    ),
    hint: row.hint ?? row.help,
    onChange: (changed: unknown): void => onChange({ ...owner, [row.key]: changed }),
  };
  if (row.kind === 'flag') return <Switch {...shared} value={value as boolean} />;
  if (row.kind === 'choice') {
    const options = Object.entries(row.values).map(([each, label]) => ({ value: each, label }));
    return <Segments {...shared} value={value} options={options} />;
  }
  const number = { ...shared, at: row.key, min: row.min, max: row.max, value: value as number };
  return row.or === 'none' ? <NumberField {...number} placeholder={usual} /> : <WholeField {...number} />;
}
