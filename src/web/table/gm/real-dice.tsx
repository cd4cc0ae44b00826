import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DicePrompt } from '../../../table/view.js';
import { NumberField } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { Act } from '../act.js';
import { useTable } from '../context.js';

export function RealDice({ prompt: { id, count, sides, rollers } }: { prompt: DicePrompt }): VNode {
  const { send } = useTable();
  const [faces, setFaces] = useState<(number | null)[]>(() => Array(count).fill(null));
  return (
    <div class="panel stack tight">
      <h2>Roll {count > 1 ? `${count}d${sides}` : `a d${sides}`}</h2>
      <Form
        verb="Enter the dice"
        onSubmit={() => send({ type: 'roll', prompt: id, faces: faces.map(Number) })}
        also={<Act command={{ type: 'roll', prompt: id }}>Roll for me</Act>}
      >
        <div class="columns real-dice">
          {faces.map((face, die) => (
            <NumberField
              key={die}
              label={
                rollers.length === count ? `d${sides} for ${rollers[die]}` : `${rollers[0]}, die ${die + 1}`
              }
              required
              min={1}
              max={sides}
              value={face}
              onChange={(typed) => setFaces((before) => before.with(die, typed))}
            />
          ))}
        </div>
      </Form>
    </div>
  );
}
