import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { spaced } from '../../core/words.js';
import { normalName } from '../../parsing/names.js';
import { NO_ARMOUR } from '../../systems/skirmish/options.js';
import { type At, FaultNote, useFaults } from '../ui/faults.js';
import type { Editing } from '../ui/fields.js';
import { Chip, ticking } from './inputs.js';

interface LabelsProps extends Editing<readonly string[]> {
  readonly label: string;
  /** Whether the label is for screen readers alone. */
  readonly unseen?: boolean;
  readonly at: At;
  readonly noun: 'tag' | 'label';
  /** The names that are always on show, as chips to tick. */
  readonly offered: readonly string[];
  /** More names, which are suggested while typing. */
  readonly known?: readonly string[];
}

const UNTYPED = { text: '', added: [] };

/** Tags, or the labels of a condition. A typed one joins the value at each key, so no way of leaving the form loses it. */
export function LabelsField(props: LabelsProps): VNode {
  const { label, unseen, at, noun, offered, known = [], value, onChange } = props;
  const [typed, setTyped] = useState<{ text: string; added: readonly string[] }>(UNTYPED);
  const id = useId();
  const shown = [...new Set([...offered, ...value])];
  const [fault] = useFaults(at);
  function type(text: string): void {
    const others = value.filter((name) => !typed.added.includes(name));
    const names = text.split(',').map((name) => normalName(name.trim()));
    const added = [...new Set(names)].filter((name) => name && !others.includes(name));
    setTyped({ text, added });
    onChange([...others, ...added]);
  }
  return (
    <fieldset class="field">
      <legend class={unseen ? 'unseen' : undefined}>{label}</legend>
      <div class="segments tick-chips">
        {shown.map((name) => (
          <Chip
            key={name}
            label={name === NO_ARMOUR ? 'no armour' : spaced(name)}
            {...ticking(name, value, onChange)}
          />
        ))}
        <input
          type="text"
          list={id}
          autocomplete="off"
          autocapitalize="none"
          aria-label={`Another ${noun}`}
          placeholder={`Another ${noun}`}
          maxLength={LIMITS.name}
          value={typed.text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          // It keeps the focus while another window is in front, and the name may be half typed.
          onBlur={({ currentTarget }) => document.activeElement !== currentTarget && setTyped(UNTYPED)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            setTyped(UNTYPED);
          }}
        />
      </div>
      <datalist id={id}>
        {known.map((name) => !shown.includes(name) && <option key={name} value={spaced(name)} />)}
      </datalist>
      <FaultNote>{fault?.message ?? null}</FaultNote>
    </fieldset>
  );
}
