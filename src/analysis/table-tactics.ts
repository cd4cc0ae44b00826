import { bySide, type Side } from '../core/step.js';
import { listed } from '../core/words.js';
import type { Finding } from '../figures/report.js';
import { describePlay } from '../figures/tactics.js';
import type { Scenario } from '../scenario/scenario.js';
import { isStanding } from '../systems/skirmish/attack.js';
import type { Habit } from '../systems/skirmish/setup.js';
import type { SkirmishState } from '../systems/skirmish/state.js';
import { ALL_IN } from '../systems/wager/options.js';
import type { WagerState } from '../systems/wager/state.js';

type State = WagerState | SkirmishState;
type Tactics = Scenario['sides'][number]['tactics'];

interface Seat {
  readonly name: string;
  readonly side: Side;
  readonly player: 'person' | 'computer' | 'easy';
  readonly orders: {
    readonly habit: Habit;
    readonly lastRound: number | null;
    readonly wait?: boolean;
  } | null;
}

/** Who plays a game, and how. Any view of it has these fields. */
export interface Seating {
  readonly seats: readonly Seat[];
  readonly settings: { readonly declare: 'secret' | 'open' };
}

/** How a side is taken to play, and why. */
interface Assumed {
  readonly tactics: Tactics;
  readonly deny: readonly string[];
  readonly because: string;
}

export interface Assumption {
  /** The game, with these tactics in its scenario. */
  readonly state: State;
  readonly tactics: Finding;
  readonly leftOut: readonly Finding[];
}

/** Each side plays as its seats will, and a person plays optimally. With `habitsOnly`, a habit stands in for optimal play. */
export function assume(state: State, { seats, settings }: Seating, habitsOnly: boolean = false): Assumption {
  const { scenario } = state;
  const active = seats.filter((_, seat) => isInPlay(state, seat));
  const assumed = bySide((side): Assumed => {
    const found = assumedOf(
      scenario,
      side,
      active.filter((seat) => seat.side === side),
    );
    return habitsOnly && found.tactics === 'optimal'
      ? { tactics: plainHabit(scenario, side), deny: [], because: 'in place of optimal play' }
      : found;
  });
  const sides = bySide((side) => ({
    ...scenario.sides[side],
    tactics: assumed[side].tactics,
    deny: assumed[side].deny,
  }));
  const each = assumed.map((play, side) => `${sides[side].name}: ${describePlay(play)} (${play.because}).`);
  const namesOf = (what: string, isLeftOut: (seat: Seat) => boolean): string[] => {
    const names = active.filter(isLeftOut).map(({ name }) => name);
    return names.length > 0 ? [`${what} ${listed(names)}`] : [];
  };
  const omitted = [
    ...namesOf('the easy computer’s careless play for', ({ player, orders }) => player === 'easy' && !orders),
    ...namesOf(
      'the standing orders of',
      (seat) => !!seat.orders && seatHabit(scenario, seat) !== assumed[seat.side].tactics,
    ),
    ...namesOf(
      'the computer’s habit for',
      (seat) =>
        seat.player === 'computer' &&
        !seat.orders &&
        ![null, assumed[seat.side].tactics].includes(seatHabit(scenario, seat)),
    ),
    ...(settings.declare === 'open' && 'voices' in state
      ? ['that the second side sees the first’s choice']
      : []),
  ];
  return {
    state: { ...state, scenario: { ...scenario, sides } } as State,
    tactics: { code: 'tactics', text: `Tactics assumed. ${each.join(' ')}` },
    leftOut: omitted.map((text) => ({ code: 'left-out', text: `This leaves out ${text}.` })),
  };
}

/** A seat whose fighters are all down has no more choices to make. */
function isInPlay(state: State, seat: number): boolean {
  if (!('position' in state)) return true;
  const { field, wounds } = state.position;
  return field.fighters.some((fighter) => fighter.troop === seat && isStanding(field, wounds, fighter));
}

/** The habit that a seat will keep to for the rest of the game, if there is one. */
function seatHabit({ rules, sides }: Scenario, { side, player, orders }: Seat): Tactics | null {
  if (orders) {
    const refusesToWait = orders.wait === false && 'wait' in rules && rules.wait;
    return orders.lastRound === null && !refusesToWait ? orders.habit : null;
  }
  return player === 'computer' && sides[side].tactics !== 'optimal' ? sides[side].tactics : null;
}

function assumedOf(scenario: Scenario, side: Side, seats: readonly Seat[]): Assumed {
  const { tactics, deny } = scenario.sides[side];
  if (seats.every(({ player, orders }) => player === 'computer' && !orders))
    return { tactics, deny, because: 'as the computer plays' };
  const [habit, ...others] = seats.map((seat) => seatHabit(scenario, seat));
  if (habit && others.every((other) => other === habit))
    return { tactics: habit, deny: [], because: 'by standing orders' };
  const person = seats.some(({ player }) => player === 'person');
  return {
    tactics: 'optimal',
    deny: [],
    because: person ? 'the best that a person could do' : 'the best that it could do',
  };
}

/** The side's own habit, or else the plainest: `focus`, or the surest action at the least bet. */
function plainHabit({ rules, sides }: Scenario, side: Side): Tactics {
  if (sides[side].tactics !== 'optimal') return sides[side].tactics;
  if (!('actions' in rules)) return 'focus';
  const [surest] = Object.keys(rules.actions).sort(
    (one, another) => rules.actions[one].roll - rules.actions[another].roll,
  );
  return surest ? { action: surest, bet: rules.minBet } : { action: ALL_IN };
}
