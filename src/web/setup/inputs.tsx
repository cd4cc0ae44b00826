import type { ComponentChildren, VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import type { Clause } from '../../core/options.js';
import { counted } from '../../core/words.js';
import { type ButtonProps, IconButton } from '../ui/button.js';
import type { Fault } from '../ui/faults.js';
import { type Editing, NumberField, type NumberProps, TextField, type TextProps } from '../ui/fields.js';
import './setup.css';

export function NameField(props: TextProps): VNode {
  return <TextField maxLength={LIMITS.name} {...props} />;
}

type WholeProps = Editing<number> &
  Pick<NumberProps, 'label' | 'hint' | 'at'> & { min?: number; max?: number };

/** A number that can't be left out. Emptied, it is NaN, which every check refuses. */
export function WholeField({ onChange, ...rest }: WholeProps): VNode {
  const change = (typed: number | null): void => onChange(typed ?? Number.NaN);
  return <NumberField required min={-LIMITS.number} max={LIMITS.number} {...rest} onChange={change} />;
}

/** A tick box that puts `item` in a list, or takes it out. */
export function ticking<T>(item: T, list: readonly T[], onChange: (list: T[]) => void): TickProps {
  const checked = list.includes(item);
  return {
    checked,
    onChange: () => onChange(checked ? list.filter((one) => one !== item) : [...list, item]),
  };
}

interface TickProps {
  readonly checked: boolean;
  readonly onChange: () => void;
}

interface PickCardProps extends TickProps {
  readonly title: string;
  /** With a group's name, the card is a radio button in that group. Without, it is a tick box. */
  readonly group?: string;
  readonly disabled?: boolean;
  readonly children: string;
}

export function PickCard({ title, group, children, ...input }: PickCardProps): VNode {
  return (
    <label class="pick-card">
      <input type={group ? 'radio' : 'checkbox'} name={group} {...input} />
      <b>{title}</b>
      <small>{children}</small>
    </label>
  );
}

interface ChipProps extends TickProps {
  readonly label: string;
  readonly title?: string;
  readonly disabled?: boolean;
}

/** A tick box that looks like a button, for inside `.segments`. */
export function Chip({ label, ...input }: ChipProps): VNode {
  return (
    <label>
      <input class="veiled" type="checkbox" {...input} />
      <span>{label}</span>
    </label>
  );
}

interface FoldProps {
  readonly title: string;
  /** A few words on what it holds. */
  readonly note?: string;
  /** The warnings that are shown inside the fold. Its title says how many there are. */
  readonly warnings?: readonly Fault[];
  readonly open?: boolean;
  readonly onToggle?: (open: boolean) => void;
  readonly children: ComponentChildren;
}

export function Fold({ title, note, warnings = [], open, onToggle, children }: FoldProps): VNode {
  return (
    <details class="fold" open={open} onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}>
      <summary>
        {title} {note && <small>{note}</small>}{' '}
        {warnings.length > 0 && <span class="badge gold">{counted(warnings.length, 'warning')}</span>}
      </summary>
      {children}
    </details>
  );
}

/** Notes on what the form allows, but is usually a mistake. */
export function Warnings({ of: warnings }: { of: readonly Fault[] }): VNode {
  return (
    <>
      {warnings.map(({ message }) => (
        <small key={message} class="doubt">
          {message}
        </small>
      ))}
    </>
  );
}

export function Remove({ what, ...rest }: ButtonProps & { what: string }): VNode {
  return <IconButton icon="trash" label={`Remove ${what}`} {...rest} />;
}

const COLOURS = { original: 'green', ruling: 'blue', house: 'gold' };

export function Origin({ origin }: Pick<Clause, 'origin'>): VNode {
  return <span class={`badge ${COLOURS[origin]}`}>{origin}</span>;
}

export function OriginLegend(): VNode {
  return (
    <p class="row origins faint">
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

/** The entries with one of them renamed, in the same order. */
export function renamed<T>(
  entries: Readonly<Record<string, T>>,
  name: string,
  next: string,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries(entries).map(([key, entry]) => [key === name ? next : key, entry]),
  );
}

export function mapValues<T, U>(
  entries: Readonly<Record<string, T>>,
  change: (entry: T) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, change(entry)]));
}
