import { SIDES } from '../../core/step.js';
import { listed } from '../../core/words.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Removable } from '../../shared-analysis/audit-subject.js';
import { ifItFits } from '../../shared-analysis/budget.js';
import type { Finding, Odds, OddsOptions } from '../../shared-analysis/report.js';
import { withOptimal } from '../../shared-analysis/tactics.js';
import { oddsByHabit } from '../habits.js';
import { cellOf, type LossMeasure, lossesShown } from '../measures.js';
import { odds } from '../odds.js';
import { analysisOf } from '../systems.js';

/** How the sides are taken to play: both optimally, or by the scenario's habits. */
export type Play = 'optimal' | 'habits';

/** The odds with one modifier, rider or starting status and without it, while all the others stay. */
export interface AuditedModifier extends Omit<Removable<never>, 'without'> {
  readonly play: Play;
  readonly with: Odds;
  readonly without: Odds;
  /** The first side's score with it, less its score without. */
  readonly change: number;
  /** How far off that may be: proved if solved, and at 95% if simulated. */
  readonly changeError: number;
}

function reachOf({ score, bounds = [score, score] }: Odds): number {
  return Math.max(score - bounds[0], bounds[1] - score);
}

/** How far off the difference of two scores may be. */
export function errorBetween(one: Odds, another: Odds): number {
  const sampled = one.method === 'simulated' && another.method === 'simulated';
  return sampled ? Math.hypot(reachOf(one), reachOf(another)) : reachOf(one) + reachOf(another);
}

/** `found` are the odds with every modifier, under `play`. */
export function auditModifiers(
  given: Scenario,
  found: Odds,
  play: Play,
  { maxStates, quick, turns, onProgress }: OddsOptions,
): AuditedModifier[] {
  const modifiers = analysisOf(given).modifiersOf(given);
  const headline = ({ lengths: _, fighters: _fates, ...figures }: Odds): Odds => ({ ...figures, notes: [] });
  let byHabit = play === 'habits' ? found : null;
  return modifiers.map(({ without: lacking, ...modifier }, done): AuditedModifier => {
    const report = (): void =>
      onProgress?.({ stage: 'Taking out each modifier', done, total: modifiers.length });
    const options: OddsOptions = { maxStates, quick, turns, terse: true, detail: false, onProgress: report };
    const compared = (under: Play, having: Odds, without: Odds): AuditedModifier => ({
      ...modifier,
      play: under,
      with: headline(having),
      without: headline(without),
      change: having.score - without.score,
      changeError: modifier.applies ? errorBetween(having, without) : 0,
    });
    if (!modifier.applies) return compared(play, found, found);
    // Without a bar there are more choices, so this may not fit although the whole did.
    const solved = play === 'optimal' && ifItFits(() => odds(withOptimal(lacking, SIDES), options));
    if (solved) return compared(play, found, solved);
    byHabit ??= oddsByHabit(given, options);
    return compared('habits', byHabit, oddsByHabit(lacking, options));
  });
}

const UNSEEN = 0.00005;

/** "+0.0312", or "+0.0312 ± 0.0040". */
function describeChange({ change, changeError }: AuditedModifier): string {
  const size = Math.abs(change);
  const figure = size < UNSEEN ? '0.0000' : `${change > 0 ? '+' : '−'}${size.toFixed(4)}`;
  return changeError >= UNSEEN ? `${figure} ± ${changeError.toFixed(4)}` : figure;
}

/** "shields", or for what one side has, "venom (The spiders)". `names` are the sides'. */
export function modifierLabel({ name, side }: AuditedModifier, names: readonly string[]): string {
  return side === undefined ? name : `${name} (${names[side]})`;
}

/** What a list of these is called. */
export function modifiersTitle(modifiers: readonly AuditedModifier[]): string {
  const kinds = { 'house rule': undefined, rider: 'rider', 'starting status': 'status' };
  const present = Object.entries(kinds).filter(([, kind]) => modifiers.some((each) => each.kind === kind));
  return `each ${listed(present.map(([noun]) => noun))}`;
}

export interface ModifierRow {
  readonly label: string;
  readonly score: string;
  readonly change: string;
  readonly losses: readonly string[];
  readonly method: string;
}

/** A row for the rules as they are, and one without each modifier that applies. `change` is what that one adds. */
export function modifierTable(
  modifiers: readonly AuditedModifier[],
  names: readonly string[],
): {
  measures: LossMeasure[];
  rows: ModifierRow[];
} {
  const applying = modifiers.filter(({ applies }) => applies);
  const all = applying.flatMap((modifier) => [modifier.with, modifier.without]);
  const measures = SIDES.flatMap((side) => lossesShown(all, side));
  const rowOf = (label: string, figures: Odds, play: Play, change: string): ModifierRow => ({
    label,
    score: cellOf(figures, 'score'),
    change,
    losses: measures.map((measure) => cellOf(figures, measure)),
    method: `${figures.method}, ${play === 'optimal' ? 'optimal play' : 'by habit'}`,
  });
  const rows = (['optimal', 'habits'] as const).flatMap((play) =>
    applying
      .filter((modifier) => modifier.play === play)
      .flatMap((modifier, index) => [
        ...(index === 0 ? [rowOf('With every rule', modifier.with, play, '')] : []),
        rowOf(`Without ${modifierLabel(modifier, names)}`, modifier.without, play, describeChange(modifier)),
      ]),
  );
  return { measures, rows };
}

export const ABOUT_EFFECT = 'A rule’s effect is the first side’s score with it, less the score without it.';

export function modifierFindings(scenario: Scenario, modifiers: readonly AuditedModifier[]): Finding[] {
  return modifiers
    .filter(({ applies }) => applies)
    .map(({ name, kind, side, change, changeError, with: having }): Finding => {
      const whose = side === undefined ? '' : ` of ${scenario.sides[side].name}`;
      const rule = `The ${kind === 'status' ? 'starting status' : (kind ?? 'house rule')} "${name}"${whose}`;
      if (Math.abs(change) > Math.max(changeError, UNSEEN)) {
        const text = `${rule} is worth ${Math.abs(change).toFixed(4)} of the score to ${scenario.sides[change > 0 ? 0 : 1].name}.`;
        return { code: 'modifier-effect', text };
      }
      const doubt = having.method === 'simulated' || changeError > UNSEEN;
      const text = `${rule} moves the score by ${doubt ? 'less than these figures can tell' : 'less than 0.0001'}.`;
      return { code: 'modifier-no-effect', text };
    });
}
