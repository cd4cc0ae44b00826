import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped } from '../../core/words.js';
import { type At, FaultNote, useFault } from './faults.js';

interface Labelled {
  readonly label: ComponentChildren;
  /** A line of explanation under the control. */
  readonly hint?: ComponentChildren;
}

interface Checked {
  /** Which of its form's faults belong to it. */
  readonly at?: At;
  /** Why its value won't do. */
  readonly fault?: string | null;
}

export interface Editing<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

type Control<T> = Labelled & Editing<T>;

export type Bind<T> = <K extends keyof T & string>(key: K) => Editing<T[K]> & { readonly at: K };

/** Gives the props with which a field edits one key of an object, and shows that key's faults. */
export function partBinder<T>(owner: T, edit: (part: Partial<NoInfer<T>>) => void): Bind<T> {
  return (key) => ({ at: key, value: owner[key], onChange: (changed) => edit({ [key]: changed } as object) });
}

/** The same, for a form that is handed the whole object after each change. */
export function binder<T>(owner: T, onChange: (owner: T) => void): Bind<T> {
  return partBinder(owner, (part) => onChange({ ...owner, ...part }));
}

export interface Option<T> {
  readonly value: T;
  readonly label: string;
}

type Tie = { id: string; 'aria-describedby': string | undefined; 'aria-invalid': true | undefined };

interface FieldProps extends Labelled, Checked {
  readonly children: (tie: Tie) => VNode;
}

/** A label, a hint and any fault round a control. Spread the argument of `children` on that control. */
function Field({ label, hint, at, fault: given = null, children }: FieldProps): VNode {
  const id = useId();
  const fault = useFault(at) ?? given;
  const notes = [fault && `${id}-fault`, hint && `${id}-hint`].filter(Boolean).join(' ');
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': notes || undefined, 'aria-invalid': fault ? true : undefined })}
      <FaultNote id={`${id}-fault`}>{fault}</FaultNote>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export interface TextProps extends Labelled, Checked {
  readonly value: string | null;
  readonly onChange: (text: string) => void;
  readonly maxLength?: number;
  readonly placeholder?: string;
  readonly required?: boolean;
  /** Given, it is a text area. */
  readonly rows?: number;
  readonly secret?: boolean;
}

export function TextField({ label, hint, at, fault, value, onChange, secret, ...rest }: TextProps): VNode {
  const onInput = (event: Event): void => onChange((event.currentTarget as HTMLInputElement).value);
  const control = { ...rest, value: value ?? '', onInput };
  return (
    <Field label={label} hint={hint} at={at} fault={fault}>
      {(tie) =>
        rest.rows ? (
          <textarea {...tie} {...control} />
        ) : secret ? (
          <input {...tie} {...control} type="password" autocomplete="off" />
        ) : (
          <input {...tie} {...control} type="text" autocomplete="off" />
        )
      }
    </Field>
  );
}

interface Range {
  readonly min: number;
  readonly max: number;
  readonly fractions?: boolean;
}

export interface NumberProps extends Control<number | null>, Checked, Range {
  readonly placeholder?: string;
  readonly required?: boolean;
}

function rangeFault(value: number | null, { min, max, fractions }: Range): string | null {
  if (value !== null && value >= min && value <= max && (fractions || Number.isInteger(value))) return null;
  return `Give a ${fractions ? '' : 'whole '}number from ${grouped(min)} to ${grouped(max)}.`;
}

/** Null while it is empty, and NaN while it holds something other than a number. */
export function NumberField(props: NumberProps): VNode {
  const { label, hint, at, fault, value, onChange, fractions, ...rest } = props;
  // Writing the number back would turn "0.0" into "0" before "0.05" could be finished.
  const [typed, setTyped] = useState<{ text: string; value: number | null } | null>(null);
  const [touched, setTouched] = useState(false);
  const asTyped = typed !== null && (typed.text === '' || typed.value === value);
  const shown = asTyped ? typed.value : value;
  const excused = shown === null && !(rest.required && touched);
  const box = useRef<HTMLInputElement>(null);
  // Text such as "-" can't be put back in the box after a reload. The box is then empty, and so must its value be.
  useLayoutEffect(() => {
    if (Number.isNaN(value) && !rest.required && !box.current?.validity.badInput) onChange(null);
  });
  function onInput(event: Event): void {
    const { value: text, valueAsNumber, validity } = event.currentTarget as HTMLInputElement;
    const read = text || validity.badInput ? valueAsNumber : null;
    setTyped({ text, value: read });
    setTouched(true);
    onChange(read);
  }
  return (
    <Field label={label} hint={hint} at={at} fault={fault ?? (excused ? null : rangeFault(shown, props))}>
      {(tie) => (
        <input
          {...tie}
          {...rest}
          ref={box}
          type="number"
          step={fractions ? 'any' : 1}
          value={asTyped ? typed.text : Number.isFinite(value) ? `${value}` : ''}
          onInput={onInput}
          onBlur={() => setTyped(null)}
        />
      )}
    </Field>
  );
}

type ChoiceProps<T> = Control<T> & { readonly options: readonly Option<T>[] };

export function SelectField<T>({ value, options, onChange, ...field }: ChoiceProps<T> & Checked): VNode {
  return (
    <Field {...field}>
      {(tie) => (
        <select
          {...tie}
          value={options.findIndex((option) => option.value === value)}
          onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex].value)}
        >
          {options.map((option, index) => (
            <option key={index} value={index}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side, as radio buttons. */
export function Segments<T>({ label, hint, value, options, onChange }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option, index) => (
          <label key={index}>
            <input
              class="veiled"
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

export function Switch({ label, hint, value, onChange }: Control<boolean>): VNode {
  const id = useId();
  return (
    <div class="switch">
      <input
        id={id}
        type="checkbox"
        checked={value}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <label for={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
