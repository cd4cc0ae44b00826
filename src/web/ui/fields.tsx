import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Labelled {
  readonly label: ComponentChildren;
  /** A line of explanation under the control. */
  readonly hint?: ComponentChildren;
}

interface Control<T> extends Labelled {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export interface Option<T> {
  readonly value: T;
  readonly label: string;
}

type Tie = { id: string; 'aria-describedby': string | undefined };

/** A label and a hint round any control. Spread the argument of `children` on that control. */
export function Field({ label, hint, children }: Labelled & { children: (tie: Tie) => VNode }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface TextProps extends Control<string> {
  readonly maxLength?: number;
  readonly placeholder?: string;
  readonly required?: boolean;
  /** Given, it is a text area. */
  readonly rows?: number;
  readonly secret?: boolean;
}

export function TextField({ label, hint, onChange, rows, secret, ...rest }: TextProps): VNode {
  const onInput = (event: Event): void => onChange((event.currentTarget as HTMLInputElement).value);
  return (
    <Field label={label} hint={hint}>
      {(tie) =>
        rows ? (
          <textarea {...tie} {...rest} rows={rows} onInput={onInput} />
        ) : secret ? (
          <input {...tie} {...rest} type="password" autocomplete="off" onInput={onInput} />
        ) : (
          <input {...tie} {...rest} type="text" autocomplete="off" onInput={onInput} />
        )
      }
    </Field>
  );
}

interface NumberProps extends Control<number | null> {
  readonly min: number;
  readonly max: number;
  readonly fractions?: boolean;
  readonly placeholder?: string;
  readonly required?: boolean;
}

/** Null while it is empty. */
export function NumberField({ label, hint, value, onChange, fractions, ...rest }: NumberProps): VNode {
  return (
    <Field label={label} hint={hint}>
      {(tie) => (
        <input
          {...tie}
          {...rest}
          type="number"
          step={fractions ? 'any' : 1}
          value={value ?? ''}
          onInput={({ currentTarget }) => onChange(currentTarget.value ? currentTarget.valueAsNumber : null)}
        />
      )}
    </Field>
  );
}

type ChoiceProps<T> = Control<T> & { readonly options: readonly Option<T>[] };

export function SelectField<T>({ label, hint, value, options, onChange }: ChoiceProps<T>): VNode {
  return (
    <Field label={label} hint={hint}>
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
