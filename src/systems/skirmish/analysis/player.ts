import type { Random } from '../../../core/dice.js';
import { otherSide, type Side } from '../../../core/step.js';
import { listed } from '../../../core/words.js';
import { FailedAttempts, ifItFits } from '../../../shared-analysis/budget.js';
import type { Player, PlayerOptions } from '../../../shared-analysis/playout.js';
import type { Advice, AdviseOptions, Finding, SideAdvice } from '../../../shared-analysis/report.js';
import { againstNote, withOptimal } from '../../../shared-analysis/tactics.js';
import { outcomeOf } from '../blow.js';
import { WAIT } from '../kernel/action.js';
import { listActions } from '../kernel/actions.js';
import { orderedPolicy } from '../kernel/habits.js';
import { standingOn } from '../kernel/position.js';
import { attackOn } from '../kernel/targets.js';
import { choiceFor, choicesBy, tacticalChoices } from '../menu.js';
import type { SkirmishChoice, SkirmishState } from '../state.js';
import { describeSkirmishChoice } from '../wording.js';
import { plansOf } from './plans.js';
import { distinctMoves, type Search, search } from './search.js';
import { describeHabits } from './seat-habits.js';
import { extentOf } from './size.js';
import { type Hit, SolvedPolicy } from './solved-policy.js';

/** The work of a search, in turns of a duel. The computer makes one for every choice, so it gets least. */
const WORK = { advice: 2_000_000, table: 1_000_000, computer: 250_000 };
/** With more standing, the computer's few games could not improve on its rules of thumb. */
const MOST_SEARCHED = 30;
/** A crowd's states are slow to list, and it has many moves to make, so the computer gives it a smaller budget. */
const CROWD = { standing: 12, maxStates: 60_000 };

function hitOf({ position, blow }: SkirmishState): Hit | null {
  return blow?.faces
    ? { target: blow.target, outcome: outcomeOf(attackOn(position, blow.target), blow.faces) }
    : null;
}

/** Solved if that fits the budget, and otherwise simulated. */
export function adviseSkirmish(state: SkirmishState, options: AdviseOptions): Advice<SkirmishChoice> {
  const { position, scenario } = state;
  const { approximate, quick, seed = 1, onProgress } = options;
  const { side } = position.actor;
  const plans = plansOf(withOptimal(scenario, [side]));
  const labelled = ({ mix }: SideAdvice<SkirmishChoice>): Advice<SkirmishChoice>['choices'] => [
    { side, mix: mix.map((entry) => ({ ...entry, label: describeSkirmishChoice(position, entry.choice) })) },
  ];
  const other = otherSide(side);
  const habit = plans[other].habit && `plays ${describeHabits(state, other)}`;
  const against = againstNote('This', side, scenario.sides[other].name, habit);

  const policy = new SolvedPolicy(plans, { ...options, terse: true });
  const solved = approximate ? null : ifItFits(() => policy.advise(position, hitOf(state)));
  if (solved)
    return {
      choices: labelled(solved),
      method: 'solved',
      bounds: policy.find(position)[0].bounds,
      notes: [against],
    };

  const found = search(position, hitOf(state), plans, {
    work: quick ? WORK.table : WORK.advice,
    seed,
    onProgress,
  });
  const { score, games } = found;
  const unsolved = scenario.sides.filter((_, each) => !plans[each].habit).map(({ name }) => name);
  const notes = [...(habit ? [against] : []), ...searchNotes(found, unsolved)];
  return { choices: labelled(found), method: 'simulated', score, games, seed, notes };
}

function searchNotes({ mix, games }: Search, unsolved: readonly string[]): Finding[] {
  const text =
    'This fight was not solved, so each choice was played out with the same dice. ' +
    `In those games, rules of thumb stand in for the best play of ${listed(unsolved)}. ` +
    'The score and the costs are those of such games, and best play may give others. The errors allow only for the luck of the dice.';
  const notes: Finding[] = [{ code: 'simulated', text }];
  if (games === 0 || mix.some(({ error }) => error === 1))
    notes.push({
      code: 'untried',
      text: 'It is too large to try every choice. One with an error of 1 was not tried, and the rules of thumb chose instead.',
    });
  return notes;
}

/** While a fight is too large to solve, it plays by a short search, and says so. */
export class SkirmishPlayer implements Player<SkirmishState, SkirmishChoice> {
  private readonly solvers = new Map<string, { policy: SolvedPolicy; failures: FailedAttempts }>();

  constructor(private readonly options: PlayerOptions) {}

  pick(state: SkirmishState, side: Side, random: Random): SkirmishChoice {
    const { scenario, position } = state;
    const habitual = tacticalChoices(state);
    if (habitual) return habitual[habitual.length > 1 ? random(habitual.length) : 0];

    const plans = plansOf(scenario);
    const hit = hitOf(state);
    const standing = standingOn(position, 0) + standingOn(position, 1);
    const maxStates = this.options.maxStates ?? (standing > CROWD.standing ? CROWD.maxStates : undefined);
    const key = JSON.stringify([plans, maxStates]);
    const { policy, failures } = this.solvers.get(key) ?? {
      policy: new SolvedPolicy(plans, { ...this.options, maxStates, quick: true }),
      failures: new FailedAttempts(),
    };
    this.solvers.set(key, { policy, failures });
    const solved = failures.attempt(extentOf(position), () => ifItFits(() => choicesBy(state, policy)));
    if (solved) return solved[0];

    this.options.onNote?.(
      'This fight is past the solver’s budget, so the computer plays by rules of thumb and trial games until it is smaller.',
    );
    const searches = standing <= MOST_SEARCHED && distinctMoves(position, hit, plans[side]).length > 1;
    return search(position, hit, plans, { work: searches ? WORK.computer : 0, seed: 1 }).mix[0].choice;
  }
}

/** Attacks anyone, never waits, and takes insight only half the times that it should. */
export function carelessMove(state: SkirmishState, _side: Side, random: Random): SkirmishChoice {
  if (hitOf(state))
    return random(2) === 0 ? choicesBy(state, orderedPolicy('focus'))[0] : { action: 'benefit', insights: 0 };
  const actions = listActions(state.position).filter((action) => action !== WAIT);
  return choiceFor(state.position, actions[random(actions.length)]);
}
