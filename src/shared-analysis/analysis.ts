import type { Random } from '../core/dice.js';
import type { Side } from '../core/step.js';
import type { Removable, SimulatedChoices, Subject } from './audit-subject.js';
import type { Extent } from './budget.js';
import type { Player, PlayerOptions, Simulation } from './playout.js';
import type { Advice, AdviseOptions, Odds, OddsOptions } from './report.js';

/** The data that one system's analysis works on. */
export interface AnalysisTypes {
  readonly scenario: unknown;
  readonly state: unknown;
  readonly choice: unknown;
  /** Tactics other than `optimal`. */
  readonly habit: unknown;
}

/** A conflict from some point on, with each side playing its tactics. */
export interface Model {
  /** Exact or solved. Past its budget it throws `too-large`. */
  odds(options: OddsOptions): Odds;
  simulation(options: OddsOptions): Simulation;
}

/** All that the odds, advice, audits and computer players need to know of a system. */
export interface Analysis<T extends AnalysisTypes> {
  modelOf(scenario: T['scenario']): Model;
  /** The odds of a game under way. `oddsOf` works out those of what is left of it. */
  oddsAt(state: T['state'], oddsOf: (rest: Model) => Odds): Odds;
  auditSubject(scenario: T['scenario'], options: OddsOptions): Subject;
  /** Each house rule, rider and starting status. */
  modifiersOf(scenario: T['scenario']): Removable<T['scenario']>[];
  /** For a system that can weigh its choices where it can't be solved. Null if there are none. */
  simulatedChoices?(scenario: T['scenario'], options: OddsOptions): SimulatedChoices | null;
  /** Whether habits play well enough to be worth showing where optimal play is slow or too large. */
  readonly habitsStandIn: boolean;

  openingState(scenario: T['scenario']): T['state'];
  isOver(state: T['state']): boolean;
  /** Whether the choices are made, and their dice are still to be rolled. */
  awaitsDice(state: T['state']): boolean;
  advise(state: T['state'], options: AdviseOptions): Advice<T['choice']>;

  player(options: PlayerOptions): Player<T['state'], T['choice']>;
  carelessChoice(state: T['state'], side: Side, random: Random): T['choice'];

  /** Whether both sides choose in one step, so that an open declaration tells the second something. */
  readonly simultaneous: boolean;
  /** Whether a seat has any more choices to make. */
  isInPlay(state: T['state'], seat: number): boolean;
  offersWaiting(scenario: T['scenario']): boolean;
  /** What stands in for optimal play that is too large to solve. */
  plainestHabit(scenario: T['scenario']): T['habit'];

  /** For a system that finds out only by trying whether a game is too large. */
  extentOf?(state: T['state']): Extent & { readonly chooser: Side };
  /** For a system in which the seats of one side may keep to different habits. */
  readonly seatHabits?: {
    /** The game, with one seat keeping to a habit whatever the file says, and spending no limited use unless it `spends`. */
    order(state: T['state'], seat: number, habit: T['habit'], spends: boolean): T['state'];
    /** A side's habit, and any of its fighters who differ: "focus, but random for Archer". */
    describe(state: T['state'], side: Side): string;
  };

  /** "focus", or "always Defend, bet 2". */
  describeHabit(habit: T['habit']): string;
  /** Who is to choose for a side, and when: "Hask, in round 2". */
  describeChooser(state: T['state'], side: Side): string;
  /** If a choice is one of several bets on an action, that action's title. */
  actionBetOn(choice: T['choice']): string | null;
}
