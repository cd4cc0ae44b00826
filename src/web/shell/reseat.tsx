import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../core/words.js';
import type { SeatPlayer } from '../../match/inputs.js';
import { ask } from '../ui/ask.js';
import { Dialog } from '../ui/dialog.js';
import { SelectField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { guessSeating, type NewSeat, type OldLink, type Seating } from './seating.js';

/** Every past monster leaves a link, so a long list of those who sat out starts folded. */
const MOST_UNFOLDED = 6;

interface Move {
  readonly before: readonly OldLink[];
  readonly after: readonly NewSeat[];
  /** By new seat, who would play it. */
  readonly playersUnder: (seating: Seating) => readonly SeatPlayer[];
}

/** Asks the GM whom each phone plays in the next conflict. Null if they think better of it. */
export function askSeating(move: Move): Promise<Seating | null> {
  return ask<Seating>((answer) => <Reseat {...move} answer={answer} />);
}

function Reseat({
  before,
  after,
  playersUnder,
  answer,
}: Move & { answer: (seating: Seating | null) => void }): VNode {
  const [seating, setSeating] = useState(() => guessSeating(before, after));
  const options = [
    ...after.map(({ name }, value) => ({ label: name, value })),
    { label: 'Only watches', value: null },
  ];
  const fields = before.map(({ name, side, computer }, link) => (
    <SelectField<number | null>
      key={link}
      label={`Whoever ${side === null ? 'last ' : ''}played ${name}`}
      hint={computer && 'The computer had this seat.'}
      options={options}
      value={seating[link]}
      onChange={(next) => setSeating(seating.with(link, next))}
    />
  ));
  const players = playersUnder(seating);
  const computers = after
    .filter((_, seat) => (players[seat] ?? 'person') !== 'person')
    .map(({ name }) => name);
  const satOut = fields.filter((_, link) => before[link].side === null);
  return (
    <Dialog title="Who plays whom?" onClose={() => answer(null)}>
      <Form verb="Move the table on" onSubmit={() => answer(seating)}>
        <p>
          Everyone keeps their link, and their screen follows by itself. You can play any seat that is left.
        </p>
        {fields.filter((field) => !satOut.includes(field))}
        {satOut.length > 0 && (
          <details open={satOut.length <= MOST_UNFOLDED}>
            <summary>Those who sat the last conflict out</summary>
            <div class="stack">{satOut}</div>
          </details>
        )}
        <p role="status">{computers.length > 0 && `The computer will play ${listed(computers)}.`}</p>
      </Form>
    </Dialog>
  );
}
