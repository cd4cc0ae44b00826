import { TiltyardError } from '../../../core/errors.js';
import { bySide, type Pair, type Result } from '../../../core/step.js';
import { LONGEST_LISTED, type Odds, type OddsOptions, scoreOf } from '../../../shared-analysis/report.js';
import { Chain } from '../../../solver/chain.js';
import { briskFiguresOf, figuresOf, lengthsOf, moveOn } from '../../../solver/figures.js';
import { DRAWN, ENDINGS, FIRST_WINS, SECOND_WINS } from '../../../solver/game.js';
import { habitChoice } from '../choices.js';
import { startingPiles, type WagerChoice } from '../setup.js';
import { settle, verdict } from '../tokens.js';
import { type HabitChain, wagerFractions } from './fractions.js';
import { gradingsOf, totalWeight } from './gradings.js';
import { periodOf, scheduleOf, turnIn } from './schedule.js';
import { type Capped, endingOf } from './transitions.js';

/** In any one turn of the schedule, and in all of them. */
const MOST_PILES = 40_000;
const MOST_STATES = 250_000;
/** Multiplications: a few seconds' worth. */
const MOST_WORK = 3e9;

function tooLarge(): TiltyardError {
  return new TiltyardError('too-large', 'This wager has too many pairs of piles to compute with.');
}

function habitChain(scenario: Capped, habits: Pair<WagerChoice>, maxStates?: number): HabitChain {
  const { rules } = scenario;
  const schedule = scheduleOf(scenario);
  const mostStates = maxStates ?? Math.min(MOST_STATES, MOST_PILES * schedule.turns.length);
  const gradings = schedule.turns.map((voices) =>
    gradingsOf(rules, voices, [habits[0].action, habits[1].action]),
  );
  const totals = gradings.map(totalWeight);
  // By turn, and then in order of the tokens in play, which keeps elimination quick.
  const keyOf = ([first, second]: Pair<number>, round: number): number =>
    (turnIn(schedule, round) * (2 * rules.cap + 1) + first + second) * (rules.cap + 1) + first;
  const start = startingPiles(scenario);
  const reached = new Map([[keyOf(start, 1), { piles: start, round: 1, after: [] as (number | Result)[] }]]);
  for (const { piles, round, after } of reached.values()) {
    if (reached.size > mostStates) throw tooLarge();
    if (rules.maxRounds !== null && round > rules.maxRounds) continue;
    const choices = bySide((side) => habitChoice(rules, habits[side], piles[side]));
    for (const { grades } of gradings[turnIn(schedule, round)]) {
      const [first, second] = settle(scenario, piles, choices, grades);
      const next: Pair<number> = [first.after, second.after];
      const key = verdict(rules, ...next, 0) ?? keyOf(next, round + 1);
      after.push(key);
      if (typeof key === 'number' && !reached.has(key))
        reached.set(key, { piles: next, round: round + 1, after: [] });
    }
  }

  const states = [...reached].sort(([one], [another]) => one - another);
  const numbers = new Map(states.map(([key], state) => [key, state]));
  const chain = new Chain(states.length, periodOf(schedule));
  const parts = states.map(([, { round, after }]) => {
    const turn = turnIn(schedule, round);
    after.forEach((key, index) => {
      chain.add(
        typeof key === 'number' ? (numbers.get(key) as number) : states.length + endingOf(key),
        gradings[turn][index].weight / totals[turn],
      );
    });
    chain.endRow();
    return totals[turn];
  });
  const timeUp = { ...rules, maxRounds: 1 };
  const onTime = states.map(([, { piles }]) => verdict(timeUp, ...piles, 1) as Result);
  return {
    chain,
    parts,
    turns: schedule.turns.length,
    start: numbers.get(keyOf(start, 1)) as number,
    onTime,
  };
}

type Figures = Pick<Odds, Result | 'rounds' | 'lengths'>;

/** Plays all games at once, a round at a time. */
function againstTheClock({ chain, start, onTime }: HabitChain, maxRounds: number): Figures {
  const { states } = chain;
  const ended = [0, 0, 0];
  const chances = [0];
  let masses = chain.vector(start);
  let [rounds, longer] = [0, 0];
  for (let round = 1, going = 1; round <= maxRounds && going > 1e-18; round++) {
    if (round * chain.to.length > MOST_WORK / 4) throw tooLarge();
    rounds += going;
    masses = moveOn(chain, masses);
    going = 0;
    for (let state = 0; state < states; state++) {
      if (round === maxRounds) masses[states + endingOf(onTime[state])] += masses[state];
      else going += masses[state];
    }
    let ending = 0;
    for (let index = 0; index < ENDINGS; index++) {
      ended[index] += masses[states + index];
      ending += masses[states + index];
    }
    if (round <= LONGEST_LISTED) chances.push(ending);
    else longer += ending;
  }
  const [first, second, draw] = [FIRST_WINS, SECOND_WINS, DRAWN].map((ending) => Math.min(1, ended[ending]));
  return { first, second, draw, stalemate: 0, rounds, lengths: { chances, longer } };
}

/** One sweep plays a whole lap of a party's turns, so there sweeps are tried before elimination. */
function untimed({ chain, start }: HabitChain): Figures {
  return (chain.period > 1 && briskFiguresOf(chain, start)) || figuresOf(chain, start, MOST_WORK);
}

export function habitOdds(
  scenario: Capped,
  habits: Pair<WagerChoice>,
  { detail = true, fractions, maxStates, onProgress }: OddsOptions,
): Odds {
  const { maxRounds } = scenario.rules;
  const reachable = habitChain(scenario, habits, maxStates);
  const { chain, start } = reachable;
  const { lengths, ...figures }: Figures =
    maxRounds === null ? untimed(reachable) : againstTheClock(reachable, maxRounds);
  return {
    method: 'exact',
    score: scoreOf(figures),
    ...figures,
    ...(fractions && { fractions: wagerFractions(reachable, maxRounds, onProgress) }),
    ...(detail && { lengths: lengths ?? lengthsOf(chain, start, figures.stalemate) }),
    notes: [],
  };
}
