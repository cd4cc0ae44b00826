import { bySide, otherSide, type Pair, SIDES, type Side } from '../../core/step.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { AuditedChoice } from '../../shared-analysis/audit-subject.js';
import { ifItFits } from '../../shared-analysis/budget.js';
import type { Odds, OddsOptions } from '../../shared-analysis/report.js';
import { withOptimal } from '../../shared-analysis/tactics.js';
import { oddsByHabit, withHabits } from '../habits.js';
import { analysisOf } from '../systems.js';
import { findingsOf, habitFindings, trialsFinding } from './findings.js';
import { auditModifiers, errorBetween, modifierFindings, type Play } from './modifiers.js';
import type { Audit, StandIns } from './report.js';

export type { Audit, AuditedChoice };

export type AuditOptions = Pick<OddsOptions, 'maxStates' | 'onProgress' | 'detail'>;

/** A worth below this is none. */
const NOTHING = 1e-6;

/** Past so many simulated fights, an audit takes longer in place of growing rougher. */
const MOST_SHARING = 12;
const SIMULATED_TURNS = 12_000_000;

function middle([low, high]: Pair<number>): number {
  return (low + high) / 2;
}

/**
 * Finds what each choice and each modifier is worth. It is the rules that are on trial, so both sides play optimally,
 * whatever their tactics. A skirmish that is too large for that is played by its habits, and its choices are
 * weighed by simulation.
 */
export function audit(given: Scenario, options: AuditOptions = {}): Audit {
  const solved = solvedIfItFits(given, options);
  return solved ? withModifiers(given, solved, 'optimal', options) : auditByHabits(given, options);
}

/** Null if it is too large, in a system that has something to fall back on. */
function solvedIfItFits(given: Scenario, options: AuditOptions): Audit | null {
  const solve = (): Audit => auditChoices(given, options);
  return analysisOf(given).habitsStandIn ? ifItFits(solve) : solve();
}

/** The choices, and how they were weighed. If they were solved, it is a whole audit but for the modifiers. */
export type WeighedChoices =
  Audit | (Pick<Audit, 'choices' | 'worthError' | 'games' | 'seed' | 'notes'> & { method: 'simulated' });

export function weighChoices(given: Scenario, options: OddsOptions): WeighedChoices {
  const solved = solvedIfItFits(given, options);
  if (solved) return solved;
  const { trials, ...weighed } = choicesByTrial(given, options);
  const notes = trials ? [trialsFinding(given, trials)] : [];
  return { ...weighed, method: 'simulated', games: trials?.games, seed: trials?.seed, notes };
}

function choicesByTrial(
  given: Scenario,
  options: OddsOptions,
): Pick<Audit, 'choices' | 'worthError' | 'trials'> {
  const found = analysisOf(given).simulatedChoices?.(given, options) ?? { choices: [] };
  return { ...found, worthError: Math.max(0, ...found.choices.map(({ error = 0 }) => error)) };
}

function withModifiers(given: Scenario, found: Audit, play: Play, options: OddsOptions): Audit {
  const modifiers = auditModifiers(given, oddsIn(found), play, options);
  const findings = [...modifierFindings(given, modifiers), ...found.findings];
  return { ...found, play, ...(modifiers.length > 0 && { modifiers }), findings };
}

function oddsIn(found: Audit): Odds {
  const { choices, trials, standIns, worthError, firstEdge, strikingEdge, findings, ...figures } = found;
  return figures;
}

/** The fight as it is, with the sides swapped, and without each modifier, all share `SIMULATED_TURNS`. */
function sharingTurns(given: Scenario, options: OddsOptions): OddsOptions {
  const modifiers = analysisOf(given).modifiersOf(given);
  const fights = 2 + modifiers.filter(({ applies }) => applies).length;
  return { turns: SIMULATED_TURNS / Math.min(fights, MOST_SHARING), ...options };
}

/** As much of an audit as needs no solving. */
export function auditByHabits(given: Scenario, budget: OddsOptions): Audit {
  const scenario = withHabits(given);
  const shared = sharingTurns(given, budget);
  const found = oddsByHabit(scenario, shared);
  // Beside a simulated score, an exact one adds little, so no time goes on trying for it.
  const options = found.method === 'simulated' ? { ...shared, maxStates: 1 } : shared;
  const sides = bySide((side) => scenario.sides[otherSide(side)]);
  const swapped = oddsByHabit({ ...scenario, sides } as Scenario, { ...options, detail: false });
  const edge = found.score - (1 - swapped.score);
  const error = errorBetween(found, swapped);
  const figures = {
    ...found,
    ...choicesByTrial(given, budget),
    standIns: [],
    firstEdge: Math.abs(edge) < NOTHING + error ? 0 : edge,
  };
  return withModifiers(
    given,
    { ...figures, findings: habitFindings(scenario, figures, error) },
    'habits',
    options,
  );
}

/** The part of an audit that needs optimal play. Past the budget it throws `too-large`. */
function auditChoices(given: Scenario, { maxStates, onProgress, detail }: AuditOptions): Audit {
  const scenario = withOptimal(given, SIDES);
  let [stage, done, total] = ['Solving', 0, null as number | null];
  const options: OddsOptions = {
    maxStates,
    detail,
    onProgress: () => onProgress?.({ stage, done, total }),
  };
  const subject = analysisOf(scenario).auditSubject(scenario, options);
  const { odds, shares, mirrored } = subject;
  const bounds = odds.bounds as Pair<number>;
  let worthError = bounds[1] - bounds[0];

  const worthOf = (side: Side, names: readonly string[]): number | null => {
    const denied = subject.denied(side, names);
    if (!denied) return null;
    const error = (denied[1] - denied[0] + bounds[1] - bounds[0]) / 2;
    const worth = (side === 0 ? 1 : -1) * (middle(bounds) - middle(denied));
    worthError = Math.max(worthError, error, worth < NOTHING ? worth + error : 0);
    return worth < NOTHING ? 0 : worth;
  };
  const forEachSide = <T>(find: (side: Side) => T): Pair<T> => {
    const first = find(0);
    return [first, mirrored ? first : find(1)];
  };

  [stage, total] = ['Denying each choice', shares[0].size + (mirrored ? 0 : shares[1].size)];
  const worths = forEachSide((side) => {
    const found = new Map<string, number | null>();
    for (const name of shares[side].keys()) {
      found.set(name, worthOf(side, [name]));
      done++;
    }
    return found;
  });
  [stage, done, total] = ['Looking for stand-ins', 0, null];
  const groups = forEachSide((side) => {
    const idle = [...worths[side].keys()].filter((name) => worths[side].get(name) === 0);
    const leastUsedFirst = idle.toSorted(
      (one, another) => (shares[side].get(one) ?? 0) - (shares[side].get(another) ?? 0),
    );
    return standInsAmong(leastUsedFirst, (names) => worthOf(side, names)).map(({ names, worth }) => ({
      names: idle.filter((name) => names.includes(name)),
      worth,
    }));
  });

  stage = 'Trading places';
  const firstEdge = middle(bounds) - (1 - middle(mirrored ? bounds : subject.swapped()));
  const striking = subject.striking?.();
  const choices = bySide((side) =>
    [...shares[side]].map(
      ([name, share]): AuditedChoice => ({
        side,
        name,
        title: subject.title(name),
        share,
        worth: worths[side].get(name) ?? null,
      }),
    ),
  );
  const figures: Omit<Audit, 'findings'> = {
    ...odds,
    choices: choices.flat(),
    standIns: SIDES.flatMap((side) => groups[side].map((group) => ({ side, ...group }))),
    worthError,
    firstEdge: Math.abs(firstEdge) < NOTHING + worthError ? 0 : firstEdge,
    ...(striking && { strikingEdge: striking[0] - striking[1] }),
  };
  return { ...figures, findings: findingsOf(given, subject, figures) };
}

/** Denies all the worthless choices at once, and if that costs something, gives back each that makes no difference. */
function standInsAmong(
  idle: readonly string[],
  worthOf: (names: readonly string[]) => number | null,
): Omit<StandIns, 'side'>[] {
  let names = idle;
  let worth = idle.length > 1 ? worthOf(idle) : 0;
  if (worth === 0) return [];
  for (const name of idle) {
    const fewer = names.filter((other) => other !== name);
    const left = fewer.length > 1 ? worthOf(fewer) : 0;
    if (left !== 0) [names, worth] = [fewer, left];
  }
  const rest = standInsAmong(
    idle.filter((name) => !names.includes(name)),
    worthOf,
  );
  return worth === null ? rest : [{ names, worth }, ...rest];
}
