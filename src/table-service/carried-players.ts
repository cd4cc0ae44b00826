import { bySide, type Side } from '../core/step.js';
import type { SeatPlayer } from '../match/inputs.js';

/** A link's seats in the last conflict and in the next. Null where it only watches. */
export interface LinkMove {
  readonly from: number | null;
  readonly to: number | null;
}

/** Who plays for a group: a person if it has one, and otherwise its computer. Undefined if it is empty. */
export function playerAmong(players: readonly (SeatPlayer | undefined)[]): SeatPlayer | undefined {
  return players.includes('person') ? 'person' : players.find(Boolean);
}

/**
 * By new seat, who plays it: whoever played the seats whose links it takes, or else the rest of its side.
 * A side that is all new is the computer's, if the computer had that side or the one that people have moved to.
 */
export function carriedPlayers(
  before: readonly { readonly side: Side; readonly player: SeatPlayer }[],
  after: readonly { readonly side: Side }[],
  moves: readonly LinkMove[],
): SeatPlayer[] {
  const own = after.map((_, seat) =>
    playerAmong(
      moves
        .filter(({ to }) => to === seat)
        .map(({ from }) => (from === null ? 'person' : before[from]?.player)),
    ),
  );
  const then = bySide((side) =>
    playerAmong(before.filter((seat) => seat.side === side).map(({ player }) => player)),
  );
  const now = bySide((side) => playerAmong(own.filter((_, seat) => after[seat].side === side)));
  const formerly = (side: Side): SeatPlayer | undefined =>
    then[side] === 'person' && now[1 - side] === 'person' ? then[1 - side] : then[side];
  return after.map(({ side }, seat) => own[seat] ?? now[side] ?? formerly(side) ?? 'person');
}
