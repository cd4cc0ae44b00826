import type { Side } from '../../core/step.js';
import type { Seat } from '../../core/system.js';
import type { SeatPlayer } from '../../match/inputs.js';
import type { SeatView } from '../../match/view.js';
import { playerAmong } from '../../table-service/carried-players.js';

/** By link, the new seat that it is to play, or null to watch. */
export type Seating = readonly (number | null)[];

/** A player's link to the table. */
export interface OldLink {
  /** The seat that it last played. */
  readonly name: string;
  /** Null if it sat the last conflict out. */
  readonly side: Side | null;
  /** The id of the character whose link it is, at a campaign's table. */
  readonly character?: string | null;
  /** The computer had its seat. */
  readonly computer: boolean;
}

export interface NewSeat extends Seat {
  /** Whoever plays it would see numbers that the GM has hidden. */
  readonly hidden: boolean;
  readonly character?: string | null;
  /** It is meant for the computer. */
  readonly computer: boolean;
}

/**
 * A first guess for the GM to correct. Each plays their own character, or their namesake even after sitting one out,
 * or else the next free seat on their own side. Nobody is given another player's character.
 */
export function guessSeating(links: readonly OldLink[], seats: readonly NewSeat[]): Seating {
  const seating: (number | null)[] = links.map(() => null);
  const namesakes = (link: OldLink, seat: NewSeat): boolean =>
    link.name.toLowerCase() === seat.name.toLowerCase();
  const isAnothers = (link: OldLink, { character }: NewSeat): boolean =>
    Boolean(character && link.character) && link.character !== character;
  const claims: ((link: OldLink, seat: NewSeat) => boolean)[] = [
    (link, seat) => Boolean(link.character) && link.character === seat.character,
    (link, seat) => link.side !== null && namesakes(link, seat),
    (link, seat) => !seat.computer && namesakes(link, seat),
    (link, seat) => link.side === seat.side && !link.computer && !seat.computer && !seat.hidden,
  ];
  for (const claim of claims) {
    for (const [number, link] of links.entries()) {
      if (seating[number] !== null) continue;
      const free = seats.findIndex(
        (seat, index) => claim(link, seat) && !isAnothers(link, seat) && !seating.includes(index),
      );
      if (free >= 0) seating[number] = free;
    }
  }
  return seating;
}

/** Who plays a side: people if it has any, and otherwise its computer. */
export function playerOfSide(seats: readonly SeatView[], wanted: Side): SeatPlayer {
  return playerAmong(seats.filter(({ side }) => side === wanted).map(({ player }) => player)) ?? 'person';
}
