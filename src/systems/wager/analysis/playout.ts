import type { Random } from '../../../core/dice.js';
import type { Pair, Side } from '../../../core/step.js';
import type { Game, Playout, Simulation } from '../../../shared-analysis/playout.js';
import { drawFrom } from '../../../shared-analysis/random.js';
import type { OddsOptions } from '../../../shared-analysis/report.js';
import { hasOptimalSide } from '../../../shared-analysis/tactics.js';
import { habitChoice } from '../choices.js';
import { type Grader, graderOf } from '../roll.js';
import { startingPiles, type WagerChoice } from '../setup.js';
import { settle, verdict } from '../tokens.js';
import { studyWager } from './odds.js';
import { scenarioNotes, scheduleOf, turnIn, type Wager } from './schedule.js';
import type { WagerSolution } from './solve.js';

export function wagerSimulation(wager: Wager, options: OddsOptions): Simulation {
  const { odds, solution } = hasOptimalSide(wager) ? studyWager(wager, { ...options, detail: false }) : {};
  return {
    playout: wagerPlayout(wager, solution?.()),
    turnsPerRound: 2,
    notes: odds?.notes ?? scenarioNotes(wager),
    ...(odds?.workingCap && {
      cap: { workingCap: odds.workingCap, capSettled: odds.capSettled, capExact: odds.capExact },
    }),
  };
}

/** Plays with real dice. An optimal side needs the `solution`, and then the game is held to its cap. */
function wagerPlayout(given: Wager, solution?: WagerSolution): Playout {
  const scenario = solution?.game.scenario ?? given;
  const { rules, sides } = scenario;
  const start = startingPiles(scenario);
  const schedule = scheduleOf(scenario);
  const known = schedule.turns.map(() => new Map<string, Grader>());

  const choiceOf = (
    side: Side,
    piles: Pair<number>,
    round: number,
    faces: Pair<number>,
    random: Random,
  ): WagerChoice => {
    const { tactics } = sides[side];
    if (tactics !== 'optimal') return habitChoice(rules, tactics, piles[side]);
    const { game, profile } = solution as WagerSolution;
    const { choices, chances } =
      profile[side][game.stateOf(piles, round) * game.deals.length + game.dealOf(faces, round)];
    return game.choiceOf(choices[drawFrom(chances, random)]);
  };
  const graderFor = ([first, second]: Pair<WagerChoice>, turn: number): Grader => {
    const key = `${first.action}\n${second.action}`;
    if (!known[turn].has(key))
      known[turn].set(key, graderOf(rules, schedule.turns[turn], [first.action, second.action]));
    return known[turn].get(key) as Grader;
  };

  return (random: Random, maxRounds: number): Game => {
    let piles: Pair<number> = start;
    for (let round = 1; round <= maxRounds; round++) {
      // Unless they come first, the dice are all one deal, and so tell a side nothing.
      const faces: Pair<number> = [random(20) + 1, random(20) + 1];
      const choices: Pair<WagerChoice> = [
        choiceOf(0, piles, round, faces, random),
        choiceOf(1, piles, round, faces, random),
      ];
      const grader = graderFor(choices, turnIn(schedule, round));
      let grades = grader.grades(faces);
      while (grader.rerolls(grades)) grades = grader.grades([random(20) + 1, random(20) + 1]);
      const [first, second] = settle(scenario, piles, choices, grades);
      piles = [first.after, second.after];
      const result = verdict(rules, first.after, second.after, round);
      if (result) return { result, rounds: round, cutOff: false };
    }
    return { result: 'stalemate', rounds: maxRounds, cutOff: true };
  };
}
