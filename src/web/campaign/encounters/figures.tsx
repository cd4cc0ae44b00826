import type { VNode } from 'preact';
import type { Creature } from '../../../bestiary/creature.js';
import type { Finding, Odds } from '../../../figures/report.js';
import { chanceIn } from '../../../figures/wording.js';
import type { Worked } from '../worked.js';
import { CHANCES } from './chances.js';

/** While the next are worked out, the last stay on show, greyed. */
export function Chances({ value: odds, working }: Worked<Odds>): VNode {
  return (
    <div class="chances" role="status" aria-label="The chances" aria-busy={working}>
      {Object.values(CHANCES).map(({ label, of }) => {
        const chance = odds && of(odds);
        return (
          (!odds || chance !== undefined) && (
            <p key={label}>
              <b>{odds ? chanceIn(odds, chance ?? 0, 1) : '–'}</b> <small>{label}</small>
            </p>
          )
        );
      })}
      <span class="badge">{working ? 'computing' : odds?.method}</span>
    </div>
  );
}

/** What the figures assume, and what of these creatures they leave out. */
export function Caveats({
  notes,
  creatures,
}: {
  notes: readonly Finding[];
  creatures: readonly Creature[];
}): VNode {
  const noted = creatures.filter((creature) => creature.notes.length > 0);
  return (
    <>
      {notes.map(({ text }) => (
        <small key={text} class="doubt">
          {text}
        </small>
      ))}
      {noted.length > 0 && (
        <div class="notice wraps">
          <b>These figures leave out the creatures’ notes.</b>
          {noted.map(({ name, notes }) => (
            <p key={name}>
              {name}: {notes.join(' · ')}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
