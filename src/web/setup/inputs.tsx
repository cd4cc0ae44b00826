import type { VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import type { Clause } from '../../core/options.js';
import { type At, GroupFault } from '../ui/faults.js';
import { NumberField, type NumberProps } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import './setup.css';

export interface Editing<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

type WholeProps = Editing<number> &
  Pick<NumberProps, 'label'> &
  Partial<Pick<NumberProps, 'hint' | 'at' | 'min' | 'max'>>;

/** A number that can't be left out. Emptied, it is NaN, which every check refuses. */
export function WholeField({
  onChange,
  min = -LIMITS.number,
  max = LIMITS.number,
  ...rest
}: WholeProps): VNode {
  return (
    <NumberField {...rest} required min={min} max={max} onChange={(typed) => onChange(typed ?? Number.NaN)} />
  );
}

interface TicksProps<T> extends Editing<readonly T[]> {
  readonly label: string;
  readonly at: At;
  readonly options: readonly { readonly value: T; readonly label: string }[];
}

/** Any number of a few options. */
export function Ticks<T>({ label, at, options, value, onChange }: TicksProps<T>): VNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="ticks">
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="checkbox"
              checked={value.includes(option.value)}
              onChange={({ currentTarget }) =>
                onChange(
                  currentTarget.checked
                    ? [...value, option.value]
                    : value.filter((one) => one !== option.value),
                )
              }
            />
            {option.label}
          </label>
        ))}
      </div>
      <GroupFault at={at} />
    </fieldset>
  );
}

interface RemoveProps {
  readonly what: string;
  readonly disabled?: boolean;
  readonly onRemove: () => void;
}

export function Remove({ what, disabled, onRemove }: RemoveProps): VNode {
  return (
    <button
      type="button"
      class="quiet square"
      aria-label={`Remove ${what}`}
      disabled={disabled}
      onClick={onRemove}
    >
      <Icon name="trash" />
    </button>
  );
}

const COLOURS = { original: 'green', ruling: 'blue', house: 'gold' };

export function Origin({ origin }: Pick<Clause, 'origin'>): VNode {
  return <span class={`badge ${COLOURS[origin]}`}>{origin}</span>;
}

export function OriginLegend(): VNode {
  return (
    <p class="origins faint">
      <span>
        <Origin origin="original" /> the designer’s own
      </span>
      <span>
        <Origin origin="ruling" /> fills a gap
      </span>
      <span>
        <Origin origin="house" /> an addition
      </span>
    </p>
  );
}

export function without<T>(entries: Readonly<Record<string, T>>, name: string): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => key !== name));
}
