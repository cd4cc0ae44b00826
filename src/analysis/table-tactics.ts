import { bySide, type Side, withSide } from '../core/step.js';
import { listed } from '../core/words.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Finding } from '../shared-analysis/report.js';
import type { Habit } from '../systems/skirmish/setup.js';
import { analysisOf, type State } from './systems.js';

type Tactics = Scenario['sides'][number]['tactics'];

interface Seat {
  readonly name: string;
  readonly side: Side;
  readonly player: 'person' | 'computer' | 'easy';
  readonly subdue?: boolean;
  readonly orders: {
    readonly habit: Habit;
    readonly lastRound: number | null;
    readonly wait?: boolean;
    readonly spend?: boolean;
  } | null;
}

/** Who plays a game, and how. Any view of it has these fields. */
export interface Seating {
  readonly seats: readonly Seat[];
  readonly settings: { readonly declare: 'secret' | 'open' };
}

interface Play {
  readonly tactics: Tactics;
  readonly deny: readonly string[];
}

/** How a side is taken to play, and why. */
interface Assumed extends Play {
  readonly because: string;
}

export interface Assumption {
  /** The game, with these tactics in its scenario. */
  readonly state: State;
  readonly tactics: Finding;
  readonly leftOut: readonly Finding[];
}

/** The game, with one side playing in another way. */
export function withTactics(state: State, side: Side, { tactics, deny }: Play): State {
  const { scenario } = state;
  const sides = withSide<object>(scenario.sides, side, { ...scenario.sides[side], tactics, deny });
  return { ...state, scenario: { ...scenario, sides } } as State;
}

/** Each side plays as its seats will, and a person plays optimally. With `habitsOnly`, a habit stands in for optimal play. */
export function assume(state: State, { seats, settings }: Seating, habitsOnly: boolean = false): Assumption {
  const { scenario } = state;
  const analysis = analysisOf(state);
  const active = seats.filter((_, seat) => analysis.isInPlay(state, seat));
  const assumed = bySide((side): Assumed => {
    const found = assumedOf(
      scenario,
      side,
      active.filter((seat) => seat.side === side),
    );
    const own = scenario.sides[side].tactics;
    return habitsOnly && found.tactics === 'optimal'
      ? {
          tactics: own === 'optimal' ? analysis.plainestHabit(scenario) : own,
          deny: [],
          because: 'in place of optimal play',
        }
      : found;
  });
  const isOptimal = ({ side }: Seat): boolean => assumed[side].tactics === 'optimal';
  const played = active.reduce(
    (game, seat) => {
      const habit = !isOptimal(seat) && lastingOrders(scenario, seat);
      const spends = seat.orders?.spend ?? true;
      return (habit && analysis.seatHabits?.order(game, seats.indexOf(seat), habit, spends)) || game;
    },
    withTactics(withTactics(state, 0, assumed[0]), 1, assumed[1]),
  );
  const each = bySide((side) => {
    const { tactics, deny, because } = assumed[side];
    const plays =
      tactics === 'optimal'
        ? tactics
        : (analysis.seatHabits?.describe(played, side) ?? analysis.describeHabit(tactics));
    const denied = deny.length > 0 ? `, denied ${listed(deny)}` : '';
    return `${scenario.sides[side].name}: ${plays}${denied} (${because}).`;
  });
  const namesOf = (what: string, isLeftOut: (seat: Seat) => boolean): string[] => {
    const names = active.filter(isLeftOut).map(({ name }) => name);
    return names.length > 0 ? [`${what} ${listed(names)}`] : [];
  };
  const omitted = [
    ...namesOf('the easy computer’s careless play for', ({ player, orders }) => player === 'easy' && !orders),
    ...namesOf(
      'the standing orders of',
      (seat) => !!seat.orders && (isOptimal(seat) || !lastingOrders(scenario, seat)),
    ),
    ...namesOf('the computer’s habit for', (seat) => isOptimal(seat) && keepsFileHabit(scenario, seat)),
    ...namesOf('the striking to subdue of', ({ subdue = false }) => subdue),
    ...(settings.declare === 'open' && analysis.simultaneous
      ? ['that the second side sees the first’s choice']
      : []),
  ];
  return {
    state: played,
    tactics: { code: 'tactics', text: `Tactics assumed. ${each.join(' ')}` },
    leftOut: omitted.map((text) => ({ code: 'left-out', text: `This leaves out ${text}.` })),
  };
}

/** The habit that a seat's orders will keep it to for the rest of the game, if there is one. */
function lastingOrders(scenario: Scenario, { orders }: Seat): Habit | null {
  const refusesToWait = orders?.wait === false && analysisOf(scenario).offersWaiting(scenario);
  return orders?.lastRound === null && !refusesToWait ? orders.habit : null;
}

function keepsFileHabit({ sides }: Scenario, { side, player, orders }: Seat): boolean {
  return player === 'computer' && !orders && sides[side].tactics !== 'optimal';
}

function assumedOf(scenario: Scenario, side: Side, seats: readonly Seat[]): Assumed {
  const { tactics, deny } = scenario.sides[side];
  if (seats.every(({ player, orders }) => player === 'computer' && !orders))
    return { tactics, deny, because: 'as the computer plays' };
  const ordered = seats.map((seat) => lastingOrders(scenario, seat));
  if (ordered[0] && ordered.every(Boolean))
    return { tactics: ordered[0], deny: [], because: 'by standing orders' };
  if (seats.every((seat, index) => ordered[index] || keepsFileHabit(scenario, seat)))
    return { tactics, deny: [], because: 'as the computer plays, and by standing orders' };
  const person = seats.some(({ player }) => player === 'person');
  return {
    tactics: 'optimal',
    deny: [],
    because: person ? 'the best that a person could do' : 'the best that it could do',
  };
}
