import { bySide, type Pair, SIDES } from '../../../core/step.js';
import { listed } from '../../../core/words.js';
import type { Finding } from '../../../shared-analysis/report.js';
import type { Rolling } from '../roll.js';
import type { WagerScenario } from '../setup.js';
import type { Voice, WagerState } from '../state.js';
import { nextVoice, openingVoice } from '../voices.js';
import { wagerWarnings } from '../warnings.js';

/** A wager from its start, or with `voices`, from a round that has these speakers. */
export interface Wager extends WagerScenario {
  readonly voices?: Pair<Voice>;
}

/** What is left of a wager, as one of its own. */
export function remainderOf({ scenario, piles, round, voices }: WagerState): Wager {
  const { rules, sides } = scenario;
  return {
    ...scenario,
    rules: { ...rules, maxRounds: rules.maxRounds === null ? null : rules.maxRounds - round + 1 },
    sides: bySide((side) => ({ ...sides[side], tokens: piles[side] })),
    voices,
  };
}

/** The same without any bonus granted for its first round, which `adviseRound` can allow for at far less cost. */
export function withUsualBonuses(wager: Wager): Wager {
  const { sides, voices } = wager;
  return {
    ...wager,
    voices: voices && bySide((side) => ({ ...voices[side], roleplay: sides[side].roleplay })),
  };
}

/** What the sides roll against in each round, if nobody steps in. After the last turn comes the one at `loop`. */
export interface Schedule {
  readonly turns: readonly Pair<Rolling>[];
  readonly loop: number;
}

export function turnIn({ turns, loop }: Schedule, round: number): number {
  return round <= turns.length ? round - 1 : loop + ((round - 1 - loop) % (turns.length - loop));
}

function rollingIn(schedule: Schedule, round: number): Pair<Rolling> {
  return schedule.turns[turnIn(schedule, round)];
}

/** How many turns are in the part of the schedule that repeats. */
export function periodOf({ turns, loop }: Schedule): number {
  return turns.length - loop;
}

export function rollAlike(one: Pair<Rolling>, another: Pair<Rolling>): boolean {
  return SIDES.every(
    (side) => one[side].stat === another[side].stat && one[side].roleplay === another[side].roleplay,
  );
}

/** Whether a schedule goes on from `round` just as another does from its start, for the rounds that are left. */
export function goesOnAs(schedule: Schedule, round: number, other: Schedule, left: number | null): boolean {
  // Two repeating sequences that agree for as long as both their lengths agree for ever.
  const enough = schedule.turns.length + other.turns.length;
  for (let ahead = 0; ahead < Math.min(enough, left ?? enough); ahead++)
    if (!rollAlike(rollingIn(schedule, round + ahead), rollingIn(other, 1 + ahead))) return false;
  return true;
}

/** Follows the rules' own voices until they repeat, or time runs out. Speakers who roll alike share a turn. */
export function scheduleOf({ rules, sides, voices: first }: Wager): Schedule {
  const turns: Pair<Voice>[] = [];
  const seen = new Map<string, number>();
  let voices = first ?? bySide((side) => openingVoice(sides[side]));
  for (;;) {
    const key = JSON.stringify(voices);
    const loop = seen.get(key) ?? (turns.length === rules.maxRounds ? turns.length - 1 : undefined);
    if (loop !== undefined) return shortest({ turns, loop });
    seen.set(key, turns.push(voices) - 1);
    const previous = voices;
    voices = bySide((side) => nextVoice(sides[side], previous[side]));
  }
}

function shortest(schedule: Schedule): Schedule {
  const { turns } = schedule;
  const cycle = turns.slice(schedule.loop);
  let period = 1;
  while (!cycle.every((turn, index) => rollAlike(turn, cycle[(index + period) % cycle.length]))) period++;
  let { loop } = schedule;
  while (loop > 0 && rollAlike(turns[loop - 1], turns[loop - 1 + period])) loop--;
  return { turns: turns.slice(0, loop + period), loop };
}

/** Any warnings about the scenario, and what every figure for a party assumes. */
export function scenarioNotes(scenario: WagerScenario): Finding[] {
  const warnings = wagerWarnings(scenario).map(({ code, text }) => ({ code, text }));
  const parties = scenario.sides.filter(({ members }) => members.length > 0).map(({ name }) => name);
  const text = `This assumes that the members of ${listed(parties, 'and')} speak in listed order, one a round. Each keeps the stat in use if they have it, and otherwise takes their best.`;
  return parties.length > 0 ? [...warnings, { code: 'party', text }] : warnings;
}
