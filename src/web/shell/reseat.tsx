import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../table/seats.js';
import { ask } from '../ui/ask.js';
import { Dialog } from '../ui/dialog.js';
import { SelectField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { guessSeating, type NewSeat, type Seating } from './seating.js';

interface ReseatProps {
  readonly before: readonly Seat[];
  readonly after: readonly NewSeat[];
  readonly answer: (seating: Seating | null) => void;
}

/** Asks the GM whom each phone plays in the next conflict. Null if they think better of it. */
export function askSeating(before: readonly Seat[], after: readonly NewSeat[]): Promise<Seating | null> {
  return ask<Seating>((answer) => <Reseat before={before} after={after} answer={answer} />);
}

function Reseat({ before, after, answer }: ReseatProps): VNode {
  const [seating, setSeating] = useState(() => guessSeating(before, after));
  const options = [
    ...after.map(({ name }, value) => ({ label: name, value })),
    { label: 'Only watches', value: null },
  ];
  return (
    <Dialog title="Who plays whom?" onClose={() => answer(null)}>
      <Form verb="Move the table on" onSubmit={() => answer(seating)}>
        <p>
          Everyone keeps their link, and their screen follows by itself. You can play any seat that is left.
        </p>
        {before.map(({ name }, seat) => (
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
