import { LIMITS } from '../../../core/limits.js';
import { bySide, type Pair, type Side } from '../../../core/step.js';
import { areAlike, type Subject } from '../../../shared-analysis/audit-subject.js';
import type { Odds, OddsOptions } from '../../../shared-analysis/report.js';
import { withOptimal } from '../../../shared-analysis/tactics.js';
import { RECOVER, TEST_MORALE, WAIT } from '../kernel/action.js';
import { workingOpening } from '../kernel/opening.js';
import { describeModifier } from '../modifiers.js';
import { obstacleTo, startersOf } from '../reach.js';
import type { SkirmishScenario } from '../setup.js';
import { markedChoice, OPENS_OUTCOME, sideAt } from './graph.js';
import { withWarnings } from './notes.js';
import { type SkirmishStudy, skirmishOdds, studySkirmish } from './odds.js';
import { plansOf } from './plans.js';
import { playedChances } from './solve.js';

/** More than any speed, initiative and waiting can make up. */
const HEAD_START = 10 * LIMITS.number;

export function skirmishSubject(scenario: SkirmishScenario, options: OddsOptions): Subject {
  const { rules, sides } = scenario;
  const study = studySkirmish(scenario, options, workingOpening(scenario));
  const oddsOf = (other: SkirmishScenario): Odds => skirmishOdds(other, { ...options, detail: false });
  const scoreWith = (lead: number): number => {
    const fighters = sides[0].fighters.map((troop) => ({ ...troop, initiative: troop.initiative + lead }));
    return oddsOf({ ...scenario, sides: [{ ...sides[0], fighters }, sides[1]] }).score;
  };
  return {
    odds: withWarnings(scenario, study.odds),
    // Even within one step, the second side sees what the first has done.
    mirrored: areAlike(sides) && !rules.wait && rules.insight === 'off',
    shares: bySide((side) => sharesOf(scenario, study, side)),
    denied: (side: Side, names: readonly string[]) =>
      oddsOf(withOptimal(scenario, [side], names)).bounds as Pair<number>,
    swapped: () => oddsOf({ ...scenario, sides: [sides[1], sides[0]] }).bounds as Pair<number>,
    striking: () => [scoreWith(HEAD_START), scoreWith(-HEAD_START)],
    title: (name: string) => (name === 'wait' ? 'Waiting' : 'Insight'),
    accompanies: () => false,
    whyUseless(name: string, side: Side): string | null {
      const opponents = workingOpening(scenario).field.sides[side === 0 ? 1 : 0];
      return name === 'insight' && opponents.every(({ defence }) => defence === 0)
        ? 'no opponent has any defence to lower'
        : null;
    },
  };
}

export function modifiersOf(
  scenario: SkirmishScenario,
): { name: string; text: string; applies: boolean; without: SkirmishScenario }[] {
  const { modifiers } = scenario.rules;
  const starters = startersOf(scenario);
  return Object.entries(modifiers).map(([name, modifier]) => {
    const { [name]: _, ...others } = modifiers;
    return {
      name,
      text: describeModifier(modifier),
      applies: obstacleTo(modifier, starters) === null,
      without: { ...scenario, rules: { ...scenario.rules, modifiers: others } },
    };
  });
}

/** A side decides on each turn, and again after each roll that offers insight. */
function sharesOf(scenario: SkirmishScenario, { play }: SkirmishStudy, side: Side): Map<string, number> {
  const uses = { insight: 0, wait: 0 };
  let decisions = 0;
  if (play) {
    const { graph } = play.solution;
    const { states, starts, marks, actions } = graph;
    const chances = playedChances(play.solution);
    for (let turn = 0; turn < states; turn++) {
      if (sideAt(graph, turn) !== side || [TEST_MORALE, RECOVER].includes(actions[starts[turn]])) continue;
      decisions += play.visits[turn];
      for (let edge = starts[turn], end = starts[turn + 1]; edge < end; edge++) {
        const mass = play.visits[turn] * chances[edge];
        if (actions[edge] === WAIT) uses.wait += mass;
        if (markedChoice(marks[edge]) > 0) uses.insight += mass;
        if (!(marks[edge] & OPENS_OUTCOME) || (edge + 1 < end && !(marks[edge + 1] & OPENS_OUTCOME)))
          decisions += mass;
      }
    }
  }
  const plan = plansOf(scenario)[side];
  return new Map(
    (['insight', 'wait'] as const)
      .filter((name) => plan[name])
      .map((name) => [name, uses[name] / (decisions || 1)]),
  );
}
