import { startGame, systemOf } from '../../match/game.js';
import type { SeatPlayer } from '../../match/inputs.js';
import { seatsOf } from '../../match/seats.js';
import type { Scenario } from '../../scenario/scenario.js';
import { carriedPlayers } from '../../tables/carried-players.js';
import type { ConflictView, Links, NewConflict, Service } from '../service/service.js';
import { withHostKey } from './host-key.js';
import { rememberKey, tableHref } from './keys.js';
import { askSeating } from './reseat.js';
import { go } from './route.js';
import { type NewSeat, type OldLink, playerOfSide, type Seating } from './seating.js';

export interface StartOptions extends Omit<NewConflict, 'scenario'> {
  /** A GM's key: the conflict becomes the next at that table. Pages get it as `?after=` in their route. */
  readonly after?: string | null;
}

function oldLinks({ links }: Links, { seats }: ConflictView): OldLink[] {
  return links.map(({ name, seat }) =>
    seat === null
      ? { name, side: null, computer: false }
      : { name: seats[seat].name, side: seats[seat].side, computer: seats[seat].player !== 'person' },
  );
}

function newSeats(scenario: Scenario, players: NewConflict['players'], before: ConflictView): NewSeat[] {
  const { state } = startGame(scenario);
  const hidden = systemOf(state).secrets?.hiddenFrom(state, 'spectator') ?? [];
  return seatsOf(state).map(({ name, side }, seat) => ({
    name,
    side,
    hidden: hidden.includes(seat),
    computer: (players?.[seat] ?? playerOfSide(before.seats, side)) !== 'person',
  }));
}

/**
 * Starts a conflict, remembers the GM's key and opens the table. It asks for a host key, and who plays whom,
 * when need be. It gives null if the GM backs out, and rejects with a message that is fit to show.
 */
export async function startConflict(
  service: Service,
  scenario: Scenario,
  { after, ...options }: StartOptions = {},
): Promise<Links | null> {
  const conflict: NewConflict = { scenario, ...options };
  if (!after) return opened(await withHostKey((hostKey) => service.create(conflict, hostKey)));

  const pass = { key: after, id: (await service.table(after)).current };
  const [view, keys] = await Promise.all([service.view(pass), service.links(pass)]);
  const seats = newSeats(scenario, options.players, view);
  const playersUnder = (seating: Seating): readonly SeatPlayer[] =>
    options.players ??
    carriedPlayers(
      view.seats,
      seats,
      keys.links.map(({ seat }, link) => ({ from: seat, to: seating[link] })),
    );
  const links = await askSeating({ before: oldLinks(keys, view), after: seats, playersUnder });
  return links && opened(await withHostKey((hostKey) => service.next(pass, { ...conflict, links }, hostKey)));
}

/** Opens a record's text at a new table. */
export async function startFromRecord(service: Service, record: string): Promise<Links | null> {
  return opened(await withHostKey((hostKey) => service.importRecord(record, hostKey)));
}

function opened(links: Links | null): Links | null {
  if (links) {
    rememberKey(links.gmKey);
    go(tableHref(links.gmKey));
  }
  return links;
}
