import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../ui/ask.js';
import { Dialog } from '../ui/dialog.js';
import { SelectField } from '../ui/fields.js';
import { Form } from '../ui/form.js';

/** By old seat, the new seat that its link is to play, or null to watch. */
type Seating = readonly (number | null)[];

interface ReseatProps {
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly answer: (seating: Seating | null) => void;
}

/** Asks the GM whom each phone plays in the next conflict. Null if they think better of it. */
export function askSeating(before: readonly string[], after: readonly string[]): Promise<Seating | null> {
  return ask<Seating>((answer) => <Reseat before={before} after={after} answer={answer} />);
}

function Reseat({ before, after, answer }: ReseatProps): VNode {
  const [seating, setSeating] = useState<Seating>(() =>
    before.map((name) => {
      const namesake = after.findIndex((other) => other.toLowerCase() === name.toLowerCase());
      return namesake < 0 ? null : namesake;
    }),
  );
  const options = [
    ...after.map((label, value) => ({ label, value })),
    { label: 'Only watches', value: null },
  ];
  return (
    <Dialog title="Who plays whom?" onClose={() => answer(null)}>
      <Form verb="Move the table on" onSubmit={() => answer(seating)}>
        <p>
          Everyone keeps their link, and their screen follows by itself. You can play any seat that is left.
        </p>
        {before.map((name, seat) => (
          <SelectField<number | null>
            key={seat}
            label={`Whoever played ${name}`}
            options={options}
            value={seating[seat]}
            onChange={(next) => setSeating(seating.with(seat, next))}
          />
        ))}
      </Form>
    </Dialog>
  );
}
