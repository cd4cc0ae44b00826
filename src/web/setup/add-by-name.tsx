import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type * as z from 'zod';
import { LIMITS } from '../../core/limits.js';
import { quoted } from '../../parsing/names.js';
import { Button } from '../ui/button.js';
import { FaultNote } from '../ui/faults.js';
import type { Editing } from '../ui/fields.js';
import { without } from './inputs.js';

interface AddProps<T> extends Editing<Readonly<Record<string, T>>> {
  readonly noun: string;
  /** How a file would read the name. */
  readonly shape: z.ZodType<string>;
  /** What a new entry starts as. */
  readonly fresh: T;
  readonly reserved?: readonly string[];
  readonly suggestions?: readonly string[];
}

const UNTYPED = { text: '', entry: null, fault: null };

/**
 * Adds an action, a piece of gear or a stat. The entry is there from the first letter, and is renamed with each
 * one after it, so no way of saving or leaving the form can drop it.
 */
export function AddByName<T>(props: AddProps<T>): VNode {
  const { noun, shape, fresh, reserved = [], suggestions = [], value, onChange } = props;
  const [typed, setTyped] = useState<{ text: string; entry: string | null; fault: string | null }>(UNTYPED);
  const [refused, setRefused] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const id = useId();
  const others = typed.entry === null ? value : without(value, typed.entry);
  const isTaken = (name: string): boolean =>
    [...Object.keys(others), ...reserved].some((other) => other.toLowerCase() === name.toLowerCase());

  function type(text: string): void {
    const { data: name, error } = shape.safeParse(text);
    const entry = name === undefined || isTaken(name) ? null : name;
    const fault = error?.issues[0].message ?? `The name ${quoted(name)} is taken.`;
    setTyped({ text, entry, fault: entry === null && text.trim() ? fault : null });
    setRefused(false);
    onChange(entry === null ? others : { ...others, [entry]: fresh });
  }
  function finish(): void {
    if (typed.fault) setRefused(true);
    else setTyped(UNTYPED);
  }
  return (
    <div class="stack tight">
      <div class="add-by-name">
        <input
          ref={box}
          type="text"
          list={id}
          aria-label={`Name of a new ${noun}`}
          aria-describedby={refused ? `${id}-fault` : undefined}
          placeholder={`New ${noun}`}
          maxLength={LIMITS.name}
          value={typed.text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          // It keeps the focus while another window is in front, and the name may be half typed.
          onBlur={() => document.activeElement !== box.current && finish()}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            finish();
          }}
        />
        <datalist id={id}>
          {suggestions.map((name) => !isTaken(name) && <option key={name} value={name} />)}
        </datalist>
        <Button
          icon="plus"
          onClick={() => {
            finish();
            box.current?.focus();
          }}
        >
          Add {noun}
        </Button>
      </div>
      <FaultNote id={`${id}-fault`}>{refused ? typed.fault : null}</FaultNote>
    </div>
  );
}
