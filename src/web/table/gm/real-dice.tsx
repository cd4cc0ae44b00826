import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { faceMeant } from '../../../core/dice.js';
import type { DicePrompt } from '../../../match/view.js';
import { FieldError } from '../../ui/faults.js';
import { NumberField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { Act } from '../act.js';
import { useTable } from '../context.js';
import { isTyping } from '../scroll.js';
import { useEdits } from '../unsent.js';

interface Die {
  readonly label: string;
  /** Its place in the prompt's run. */
  readonly roll: number;
}

function diceOf({ count, sides, rollers, run }: DicePrompt): Die[] {
  if (rollers.length === count && run.length === 1)
    return rollers.map((name) => ({ label: `d${sides} for ${name}`, roll: 0 }));
  return run.flatMap(({ name, count: thrown, target }, roll) => {
    const earlier = run.slice(0, roll).filter((each) => each.name === name).length;
    const whose = target ? `${name}, at ${target}` : earlier > 0 ? `${name}, roll ${earlier + 1}` : name;
    return Array.from({ length: thrown }, (_, die) => ({
      label: thrown === 1 ? whose : `${whose}, die ${die + 1}`,
      roll,
    }));
  });
}

interface RealDiceProps {
  readonly prompt: DicePrompt;
  /** What goes under the field of each roll of the run. */
  readonly hints?: readonly (string | undefined)[];
  /** What the dice are for. */
  readonly children?: ComponentChildren;
}

/** A form with a field for each die of the prompt's run. Typing a face moves on to the next. */
export function RealDice({ prompt, hints, children }: RealDiceProps): VNode {
  const { id, sides, run, undoneFaces } = prompt;
  const { send } = useTable();
  const dice = diceOf(prompt);
  const edits = useEdits<{ id: string; faces: readonly (number | null)[] }>('dice');
  const typed = edits.touched.id === id ? edits.touched.faces : undoneFaces;
  const faces = dice.map((_, die) => typed?.[die] ?? null);

  const fields = useRef<HTMLFieldSetElement>(null);
  const inputs = (): HTMLInputElement[] => [...(fields.current?.querySelectorAll('input') ?? [])];
  function focus(die: number): void {
    inputs()[die]?.focus();
    inputs()[die]?.select();
  }
  useLayoutEffect(() => {
    if (!isTyping()) focus(Math.max(0, faces.indexOf(null)));
  }, []);

  function type(die: number, value: number | null): void {
    const face = value === null ? null : faceMeant(value, sides);
    edits.edit({ id, faces: faces.with(die, face) });
    // On a d20, a 1 or a 2 may have a digit to come.
    if (face !== null && face <= sides && face * 10 > sides) focus(die + 1);
  }

  function step(event: KeyboardEvent): void {
    const input = event.target as HTMLInputElement;
    const die = inputs().indexOf(input);
    const back = event.key === 'Backspace' && input.value === '';
    if (!back && event.key !== ' ' && event.key !== ',') return;
    event.preventDefault();
    if (back) focus(die - 1);
    else if (input.value !== '') focus(die + 1);
  }

  async function enter(): Promise<void> {
    const lastRoll = dice[faces.findLastIndex((face) => face !== null)]?.roll ?? 0;
    const given = faces.filter((_, die) => dice[die].roll <= lastRoll);
    const missing = given.indexOf(null);
    if (missing >= 0) throw new FieldError([missing], 'This die is missing.');
    await send({ type: 'rolls', prompt: id, faces: given.map(Number) });
    edits.clear();
  }

  return (
    <div class="panel stack tight">
      <h2>Roll {dice.length > 1 ? `${dice.length}d${sides}` : `a d${sides}`}</h2>
      {children}
      {undoneFaces.length > 0 && <p class="faint">These were undone. Correct them, and enter them again.</p>}
      <Form
        verb="Enter the dice"
        onSubmit={enter}
        also={
          <Act command={{ type: 'roll', prompt: id }}>Roll for {run.length > 1 ? run[0].name : 'me'}</Act>
        }
      >
        <fieldset ref={fields} class="columns real-dice" aria-label="The dice" onKeyDown={step}>
          {dice.map(({ label, roll }, die) => (
            <NumberField
              key={die}
              label={label}
              hint={hints?.[roll]}
              at={[die]}
              min={1}
              max={sides}
              value={faces[die]}
              onChange={(face) => type(die, face)}
            />
          ))}
        </fieldset>
      </Form>
    </div>
  );
}
