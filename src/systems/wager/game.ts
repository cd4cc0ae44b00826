import { type Dice, requireFaces } from '../../core/dice.js';
import type { Menu, Outcome, Pair, Result, Step, Term } from '../../core/step.js';
import { bySide, otherSide, requirePicks } from '../../core/step.js';
import { listed } from '../../core/words.js';
import { menuFor } from './choices.js';
import { ALL_IN } from './options.js';
import { type Grader, graderOf, rollTerms, twoD20 } from './roll.js';
import { startingPiles, type WagerChoice, type WagerScenario } from './setup.js';
import type { Check, WagerEnding, WagerEvent, WagerState } from './state.js';
import { allInBet, anyAllIn, settle, verdict } from './tokens.js';
import { nextVoice, openingVoice } from './voices.js';

export type WagerOutcome = Outcome<WagerState, WagerEvent>;
export type WagerStep = Step<WagerState, WagerChoice, WagerEvent>;

export function startWager(scenario: WagerScenario): WagerOutcome {
  const piles = startingPiles(scenario);
  const state: WagerState = {
    system: 'wager',
    scenario,
    round: 1,
    piles,
    lowest: piles,
    voices: bySide((side) => openingVoice(scenario.sides[side])),
    choices: null,
    faces: null,
    result: null,
  };
  return { state, events: [{ type: 'round', round: 1, piles }] };
}

export function stepWager(state: WagerState): WagerStep {
  if (state.result) return { kind: 'over', result: state.result };
  const { rules } = state.scenario;
  const { choices } = state;
  if (choices)
    return rollStep(graderFor(state, choices).dice, (faces) => resolveRound(state, choices, faces, []));
  if (rules.order === 'roll-first' && !state.faces) {
    return rollStep(
      twoD20((_side, die) => die),
      (faces) => ({ state: { ...state, faces }, events: [{ type: 'dice', faces }] }),
    );
  }
  const menus = bySide((side) => menuFor(rules, state.piles, side));
  return {
    kind: 'choose',
    menus,
    resolve(picks: readonly WagerChoice[]): WagerOutcome {
      requirePicks(menus, picks, whyNotOffered);
      return reveal(state, [picks[0], picks[1]]);
    },
  };
}

/** Words the refusal of a choice, from the menu that lacks it. */
export function whyNotOffered(menu: Menu<WagerChoice>, choice: WagerChoice): string {
  const offered = menu.entries.map((entry) => entry.choice);
  const bets = offered.filter(({ action }) => action === choice.action).map(({ bet }) => bet);
  if (bets.length === 0) {
    const actions = listed([...new Set(offered.map(({ action }) => action))], 'or');
    return `"${choice.action}" is not on offer now. Pick ${actions}.`;
  }
  if (choice.action === ALL_IN) return 'All In takes no bet.';
  const range = bets.length === 1 ? `${bets[0]}` : `a whole number from ${bets[0]} to ${bets.at(-1)}`;
  return `The bet must be ${range}${choice.bet === undefined ? '' : `, not ${choice.bet}`}.`;
}

function rollStep(dice: Dice, resolve: (faces: Pair<number>) => WagerOutcome): WagerStep {
  return {
    kind: 'roll',
    dice,
    resolve(faces: readonly number[]): WagerOutcome {
      requireFaces(dice, faces);
      return resolve([faces[0], faces[1]]);
    },
  };
}

function reveal(state: WagerState, choices: Pair<WagerChoice>): WagerOutcome {
  const { piles } = state;
  const stakes = anyAllIn(choices)
    ? bySide((side) => allInBet(state.scenario.rules, piles[side], piles[otherSide(side)]))
    : null;
  const events: WagerEvent[] = [{ type: 'reveal', choices, stakes }];
  return state.faces
    ? resolveRound(state, choices, state.faces, events)
    : { state: { ...state, choices }, events };
}

function graderFor({ scenario, voices }: WagerState, choices: Pair<WagerChoice>): Grader {
  return graderOf(scenario.rules, voices, [choices[0].action, choices[1].action]);
}

function resolveRound(
  state: WagerState,
  choices: Pair<WagerChoice>,
  faces: Pair<number>,
  earlier: readonly WagerEvent[],
): WagerOutcome {
  const { scenario } = state;
  const { rules } = scenario;
  const grader = graderFor(state, choices);
  const grades = grader.grades(faces);
  const checks = bySide((side): Check => {
    const [die, voice] = [faces[side], state.voices[side]];
    const terms = rollTerms(rules, side, [choices[0].action, choices[1].action], voice.roleplay);
    return { die, terms, total: die + grader.modifiers[side], voice, grade: grades[side] };
  });
  const rerolled = grader.rerolls(grades);
  const events: WagerEvent[] = [...earlier, { type: 'checks', checks, rerolled }];
  if (rerolled) return { state: { ...state, choices, faces: null }, events };

  const debts = bySide((): Term[] => []);
  const movements = settle(scenario, state.piles, choices, grades, debts);
  events.push({ type: 'tokens', movements, debts });
  const piles = bySide((side) => movements[side].after);
  const settled: WagerState = { ...withPiles(state, piles), choices: null, faces: null };

  const result = verdict(rules, piles[0], piles[1], state.round);
  if (result) return finish(settled, result, piles.includes(0) ? 'tokens' : 'rounds', events);
  const round = state.round + 1;
  const voices = bySide((side) => nextVoice(scenario.sides[side], state.voices[side]));
  return { state: { ...settled, round, voices }, events: [...events, { type: 'round', round, piles }] };
}

export function withPiles(state: WagerState, piles: Pair<number>): WagerState {
  return { ...state, piles, lowest: bySide((side) => Math.min(state.lowest[side], piles[side])) };
}

export function finish(
  state: WagerState,
  result: Result,
  ending: WagerEnding,
  earlier: readonly WagerEvent[],
): WagerOutcome {
  const winner = result === 'first' ? 0 : result === 'second' ? 1 : null;
  const margin =
    winner === null ? null : { start: startingPiles(state.scenario)[winner], lowest: state.lowest[winner] };
  return { state: { ...state, result }, events: [...earlier, { type: 'end', result, ending, margin }] };
}
