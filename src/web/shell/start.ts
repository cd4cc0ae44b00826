import type { Pair } from '../../core/step.js';
import { startGame, systemOf } from '../../match/game.js';
import type { SeatPlayer, Settings } from '../../match/inputs.js';
import { seatsOf } from '../../match/seats.js';
import type { Scenario } from '../../scenario/scenario.js';
import { carriedPlayers } from '../../tables/carried-players.js';
import { openKey } from '../campaign/chosen.js';
import { campaignsFor } from '../service/campaign-service.js';
import { isLocalKey } from '../service/local-keys.js';
import type { ConflictView, Links, NewConflict, Service } from '../service/service.js';
import { messageOf } from '../ui/hooks.js';
import { toast } from '../ui/toast.js';
import { withHostKey } from './host-key.js';
import { rememberKey, tableHref } from './keys.js';
import { askSeating } from './reseat.js';
import { go } from './route.js';
import { type NewSeat, type OldLink, playerOfSide, type Seating } from './seating.js';

/** How a scenario is to be played. What the GM hasn't chosen is as in the conflict before, or else the default. */
export interface Play {
  /** The GM's key to a table at which it comes next. */
  readonly after?: string;
  readonly players?: Pair<SeatPlayer>;
  readonly settings?: Partial<Settings>;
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
  play: Play = {},
): Promise<Links | null> {
  const { after, players: bySide, settings } = play;
  const players = bySide && seatsOf(startGame(scenario).state).map(({ side }) => bySide[side]);
  const conflict: NewConflict = { scenario, players, settings };
  if (!after) return openTable((hostKey) => service.create(conflict, hostKey).then(tellCampaign));

  const pass = { key: after, id: (await service.table(after)).current };
  const [view, keys] = await Promise.all([service.view(pass), service.links(pass)]);
  const seats = newSeats(scenario, players, view);
  const playersUnder = (seating: Seating): readonly SeatPlayer[] =>
    players ??
    carriedPlayers(
      view.seats,
      seats,
      keys.links.map(({ seat }, link) => ({ from: seat, to: seating[link] })),
    );
  const links = await askSeating({ before: oldLinks(keys, view), after: seats, playersUnder });
  return (
    links && openTable((hostKey) => service.next(pass, { ...conflict, links }, hostKey).then(tellCampaign))
  );
}

/** The open campaign follows a conflict that any of its characters are in, if the two are kept in the same place. */
async function tellCampaign(links: Links): Promise<Links> {
  const key = openKey();
  try {
    if (key && isLocalKey(key) === isLocalKey(links.gmKey))
      await (await campaignsFor(key)).follow(key, links.gmKey);
  } catch (error) {
    toast(`This conflict is not part of the campaign, so give out its own links. ${messageOf(error)}`);
  }
  return links;
}

/** Opens the table that `create` gives, and remembers the GM's key. */
export async function openTable(create: (hostKey?: string) => Promise<Links>): Promise<Links | null> {
  const links = await withHostKey(create);
  if (links) {
    rememberKey(links.gmKey);
    go(tableHref(links.gmKey));
  }
  return links;
}
