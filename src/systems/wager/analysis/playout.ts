import type { Random } from '../../../core/dice.js';
import { bySide, type Pair, type Side } from '../../../core/step.js';
import type { Game, Playout, Simulation } from '../../../figures/playout.js';
import { drawFrom } from '../../../figures/random.js';
import type { OddsOptions } from '../../../figures/report.js';
import { hasOptimalSide } from '../../../figures/tactics.js';
import { habitChoice } from '../choices.js';
import { FAILURE, type Grade, gradeCounts, gradeDie, isTie, rerollsTies, rollModifier } from '../roll.js';
import { startingPile, type WagerChoice } from '../setup.js';
import { anyAllIn, settle, verdict } from '../tokens.js';
import { studyWager } from './odds.js';
import { partyNotes, scheduleOf, turnIn, type Wager } from './schedule.js';
import type { WagerSolution } from './solve.js';

export function wagerSimulation(wager: Wager, options: OddsOptions): Simulation {
  const { odds, solution } = hasOptimalSide(wager) ? studyWager(wager, { ...options, detail: false }) : {};
  return {
    playout: wagerPlayout(wager, solution),
    turnsPerRound: 2,
    notes: odds?.notes ?? partyNotes(wager),
    ...(odds?.workingCap && { cap: { workingCap: odds.workingCap, capSettled: odds.capSettled } }),
  };
}

/** Plays with real dice. An optimal side needs the `solution`, and then the game is held to its cap. */
function wagerPlayout(given: Wager, solution?: WagerSolution): Playout {
  const scenario = solution?.game.scenario ?? given;
  const { rules, sides } = scenario;
  const start = bySide((side) => startingPile(rules, sides[side]));
  const schedule = scheduleOf(scenario);
  const known = schedule.turns.map(() => new Map<string, Pair<number>>());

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
  const modifiersOf = (choices: Pair<WagerChoice>, turn: number): Pair<number> => {
    const actions = bySide((side) => choices[side].action);
    const key = actions.join('\n');
    if (!known[turn].has(key))
      known[turn].set(
        key,
        bySide((side) => rollModifier(rules, side, actions, schedule.turns[turn][side].roleplay)),
      );
    return known[turn].get(key) as Pair<number>;
  };
  const gradesOf = (
    choices: Pair<WagerChoice>,
    turn: number,
    faces: Pair<number>,
    random: Random,
  ): Pair<Grade> => {
    const modifiers = modifiersOf(choices, turn);
    const voices = schedule.turns[turn];
    const grades = bySide((side) => gradeDie(rules, faces[side], modifiers[side], voices[side].stat));
    const again =
      anyAllIn(choices) &&
      isTie(...grades) &&
      rerollsTies(
        rules,
        bySide((side) => gradeCounts(rules, modifiers[side], voices[side].stat)[FAILURE]),
      );
    return again ? gradesOf(choices, turn, [random(20) + 1, random(20) + 1], random) : grades;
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
      const grades = gradesOf(choices, turnIn(schedule, round), faces, random);
      const [first, second] = settle(scenario, piles, choices, grades);
      piles = [first.after, second.after];
      const result = verdict(rules, first.after, second.after, round);
      if (result) return { result, rounds: round, cutOff: false };
    }
    return { result: 'stalemate', rounds: maxRounds, cutOff: true };
  };
}
