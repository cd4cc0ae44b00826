import { SIDES, type Side } from '../../../core/step.js';
import type { SimulatedChoices } from '../../../shared-analysis/audit-subject.js';
import { leadOver } from '../../../shared-analysis/race.js';
import { samplingRandom } from '../../../shared-analysis/random.js';
import type { OddsOptions } from '../../../shared-analysis/report.js';
import { withOptimal } from '../../../shared-analysis/tactics.js';
import type { Action } from '../kernel/action.js';
import type { Roll } from '../kernel/effects.js';
import { workingOpening } from '../kernel/opening.js';
import type { Policy } from '../kernel/policy.js';
import type { Position } from '../kernel/position.js';
import type { SkirmishScenario } from '../setup.js';
import { choiceMade, choicesOf, describeChoice, isDecision } from './choices.js';
import { plansOf } from './plans.js';
import { suitStyles } from './search.js';
import { SharedDice, Trials } from './trials.js';

/** In turns of a duel: for all the games, and for setting the rules of thumb before them. */
const WORK = { games: 3_000_000, styles: 4_000_000 };
/** The work may be stretched so many times to play the fewest games. */
const GAMES = { most: 20_000, fewest: 50, stretch: 4 };

/** Plays as another policy does, and counts its decisions and choices game by game. */
class Tally implements Policy {
  private readonly decisions: number[] = [];
  private readonly made = new Map<string, number[]>();

  constructor(private readonly policy: Policy) {}

  newGame(): void {
    this.decisions.push(0);
  }

  actions(position: Position, into: Action[]): number {
    const count = this.policy.actions(position, into);
    if (isDecision(position)) this.count(choiceMade(position, into[0]));
    return count;
  }

  choice(position: Position, action: Action, roll: Roll, outcome: number): number {
    const insights = this.policy.choice(position, action, roll, outcome);
    this.count(insights > 0 ? 'insight' : null);
    return insights;
  }

  /** The decisions within one game go together, so the error, at 95%, comes from the spread between games. */
  shareOf(name: string): { share: number; shareError: number } {
    const { decisions } = this;
    const made = decisions.map((_, game) => this.made.get(name)?.[game] ?? 0);
    const all = Math.max(1, total(decisions));
    const share = total(made) / all;
    const squares = total(decisions.map((count, game) => (made[game] - share * count) ** 2));
    return { share, shareError: Math.min(1, (1.96 * Math.sqrt(squares + 2)) / all) };
  }

  private count(name: string | null): void {
    const game = this.decisions.length - 1;
    this.decisions[game]++;
    if (name === null) return;
    const made = this.made.get(name) ?? [];
    made[game] = (made[game] ?? 0) + 1;
    this.made.set(name, made);
  }
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/**
 * Each choice's share and worth in a fight that is too large to solve. Both sides play by rules of thumb, and each game
 * is played again on the same dice with each choice denied in turn. Null if there is no choice to weigh.
 */
export function simulatedChoices(given: SkirmishScenario, options: OddsOptions): SimulatedChoices | null {
  const { games: wanted, seed = 1, turns = WORK.games, onProgress } = options;
  const scenario = withOptimal(given, SIDES);
  const choices = SIDES.flatMap((side) => choicesOf(scenario, side).map((name) => ({ side, name })));
  if (choices.length === 0) return null;
  const start = workingOpening(scenario);
  const dice = new SharedDice(start, samplingRandom(seed));
  const plans = [scenario, ...choices.map(({ side, name }) => withOptimal(scenario, [side], [name]))].map(
    plansOf,
  );
  const tallies: Tally[] = [];
  const tallied = (policy: Policy, side: Side): Tally => (tallies[side] = new Tally(policy));
  const runs = plans.map(
    (each, index) => new Trials(start, null, each, dice, index === 0 ? tallied : undefined),
  );
  const work = (): number => total(runs.map((run) => run.work));
  const report = (): void =>
    onProgress?.({ stage: 'Denying each choice', done: Math.min(work(), turns), total: turns });
  // A side that is denied a choice may do best to play quite differently.
  const styleWork = (turns * WORK.styles) / WORK.games / plans.length;
  const styles = plans.map(
    (each) => suitStyles(new Trials(start, null, each, dice), styleWork, report).styles,
  );

  const scores = runs.map((): number[] => []);
  const hasTime = (games: number): boolean =>
    wanted
      ? games < wanted
      : games < GAMES.most && work() < turns * (games < GAMES.fewest ? GAMES.stretch : 1);
  let games = 0;
  for (; games === 0 || hasTime(games); games++) {
    if (games % 100 === 0) report();
    dice.newGame();
    for (const side of SIDES) tallies[side].newGame();
    for (const [index, run] of runs.entries())
      scores[index].push(run.play(null, styles[index], Number.POSITIVE_INFINITY) as number);
  }
  return {
    trials: { score: total(scores[0]) / games, games, seed },
    choices: choices.map(({ side, name }, index) => {
      const { lead, error } = leadOver(scores[0], scores[index + 1]);
      // A side that does better without a choice is free not to make it.
      const worth = Math.max(0, side === 0 ? lead : -lead);
      return { side, name, title: describeChoice(name), ...tallies[side].shareOf(name), worth, error };
    }),
  };
}
