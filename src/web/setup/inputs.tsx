import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type * as z from 'zod';
import { LIMITS } from '../../core/limits.js';
import type { Gloss } from '../../scenario/glossary.js';
import { quoted } from '../../scenario/names.js';
import { Field } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/notice.js';
import './setup.css';

export interface Editing<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface WholeProps extends Editing<number> {
  readonly min?: number;
  readonly max?: number;
  readonly id?: string;
  readonly 'aria-label'?: string;
}

/** A number that is never missing: emptied and left, it shows its last value again. */
export function Whole({
  value,
  onChange,
  min = -LIMITS.number,
  max = LIMITS.number,
  ...rest
}: WholeProps): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      {...rest}
      type="number"
      min={min}
      max={max}
      value={typed !== null && (typed === '' || Number(typed) === value) ? typed : value}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        if (currentTarget.value) onChange(currentTarget.valueAsNumber);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

export function WholeField({
  label,
  hint,
  ...rest
}: WholeProps & { label: ComponentChildren; hint?: ComponentChildren }): VNode {
  return (
    <Field label={label} hint={hint}>
      {(tie) => <Whole {...tie} {...rest} />}
    </Field>
  );
}

interface TicksProps<T> extends Editing<readonly T[]> {
  readonly label: string;
  readonly options: readonly { readonly value: T; readonly label: string }[];
}

/** Any number of a few options. */
export function Ticks<T>({ label, options, value, onChange }: TicksProps<T>): VNode {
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

interface AddProps {
  readonly noun: string;
  /** How a file would read the name. */
  readonly shape: z.ZodType<string>;
  readonly taken: readonly string[];
  readonly suggestions?: readonly string[];
  readonly onAdd: (name: string) => void;
}

/** Adds an action, a piece of gear or a stat. */
export function AddByName({ noun, shape, taken, suggestions = [], onAdd }: AddProps): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const list = useId();
  function add(): void {
    const { data: name } = shape.safeParse(typed);
    const clash = taken.some((other) => other.toLowerCase() === name?.toLowerCase());
    setProblem(
      name === undefined
        ? `Type a name for the ${noun}.`
        : clash
          ? `The name ${quoted(name)} is taken.`
          : null,
    );
    if (name === undefined || clash) return;
    onAdd(name);
    setTyped('');
  }
  return (
    <div class="stack tight">
      <div class="add-by-name">
        <input
          type="text"
          list={list}
          aria-label={`Name of a new ${noun}`}
          placeholder={`New ${noun}`}
          maxLength={LIMITS.name}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <datalist id={list}>
          {suggestions.map((name) => !taken.includes(name) && <option key={name} value={name} />)}
        </datalist>
        <button type="button" onClick={add}>
          <Icon name="plus" />
          Add {noun}
        </button>
      </div>
      <Problem>{problem}</Problem>
    </div>
  );
}

const TINCTURES = { original: 'green', ruling: 'blue', house: 'gold' };

export function Origin({ origin }: Pick<Gloss, 'origin'>): VNode {
  return <span class={`badge ${TINCTURES[origin]}`}>{origin}</span>;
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
