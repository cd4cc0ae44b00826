import { otherSide, type Pair, type Side, withSide } from '../../../core/step.js';
import { leadOver, type Race, race } from '../../../shared-analysis/race.js';
import { samplingRandom } from '../../../shared-analysis/random.js';
import type { OnProgress, SideAdvice } from '../../../shared-analysis/report.js';
import { type Action, isUse } from '../kernel/action.js';
import { outcomes } from '../kernel/actions.js';
import { hasTurnIn } from '../kernel/advance.js';
import { injuriesOf, insightInto, type Position } from '../kernel/position.js';
import { choiceFor } from '../menu.js';
import type { SkirmishChoice } from '../state.js';
import { allowedActions, type Plan } from './plans.js';
import { STYLES, type Style, USUAL_STYLE } from './rules-of-thumb.js';
import type { Hit } from './solved-policy.js';
import { Trials } from './trials.js';

export interface SearchOptions {
  /** In turns of a duel. With none, the rules of thumb choose. */
  readonly work: number;
  readonly seed: number;
  readonly onProgress?: OnProgress;
}

export interface Search extends SideAdvice<SkirmishChoice> {
  /** The first side's, over the games that began with the best choice. */
  readonly score: number;
  readonly games: number;
}

/** One way to go on: a first move, and how each side plays after it. */
interface Candidate {
  readonly move: number;
  readonly styles: Pair<Style>;
}

/** Past this, the error that is left is mostly that of the rules of thumb. */
const MOST_GAMES = { choice: 10_000, style: 2_000 };
/** A candidate that can't be given so many games isn't tried. */
const FEWEST_GAMES = 25;
/** The share of the work that may go on setting the rules of thumb. */
const STYLE_SHARE = 0.4;

/** The first moves on offer, as `Trials` takes them. Those that come to the same, such as attacks on alike fighters, are in one list. */
export function distinctMoves(position: Position, hit: Hit | null, plan: Plan): number[][] {
  const { field, agenda, at, insights } = position;
  if (hit) {
    const { choices } = outcomes(position, hit.target).outcomes[hit.outcome];
    return choices.slice(0, plan.insight ? undefined : 1).map((_, choice) => [choice]);
  }
  const sheets = field.fighters.map(({ sheet }) => sheet);
  const allies = field.sides[position.actor.side];
  const turns = agenda.slice(at).filter((slot) => hasTurnIn(position, slot));
  const toCome = new Map(turns.map(({ fighter, waited }) => [fighter, waited]));
  const likeness = (id: number): string =>
    [
      sheets.indexOf(field.fighters[id].sheet),
      injuriesOf(position, id),
      toCome.get(id),
      insights.length > 0 && allies.map((ally) => insightInto(position, ally, field.fighters[id])),
      field.rules.insight === 'personal' && insights[id],
    ].join(';');
  const actions: Action[] = [];
  actions.length = allowedActions(position, plan, actions);
  const alike = new Map<string | Action, Action[]>();
  for (const action of actions) {
    const key = action >= 0 && !isUse(action) ? likeness(action) : action;
    alike.set(key, [...(alike.get(key) ?? []), action]);
  }
  return [...alike.values()];
}

/** The settings of the rules of thumb that could matter to each optimal side, with the chooser's last. */
function settingsOf(position: Position, plans: Pair<Plan>): [Side, keyof Style][] {
  const chooser = position.actor.side;
  return [otherSide(chooser), chooser].flatMap((side) => {
    const { habit, wait, insight } = plans[side];
    const matters = { patience: wait, aim: position.field.sides[otherSide(side)].length > 1, study: insight };
    const settings = Object.keys(matters) as (keyof Style)[];
    return habit
      ? []
      : settings.filter((each) => matters[each]).map((each): [Side, keyof Style] => [side, each]);
  });
}

/**
 * Finds a good choice by playing the fight out. Races first set each optimal side's rules of thumb to suit this fight,
 * and a last one compares the choices.
 */
export function search(
  position: Position,
  hit: Hit | null,
  plans: Pair<Plan>,
  options: SearchOptions,
): Search {
  const { work, seed, onProgress } = options;
  const { side } = position.actor;
  const trials = new Trials(position, hit, plans, samplingRandom(seed));
  const raceFor = (
    judge: Side,
    candidates: readonly Candidate[],
    limit: number,
    of: 'choice' | 'style',
  ): Race => {
    let games = 0;
    return race(candidates.length, (running) => {
      if (games % 500 === 0)
        onProgress?.({ stage: 'Playing it out', done: Math.min(trials.work, work), total: work });
      if (games++ === MOST_GAMES[of] || (running.length === 1 && of === 'style')) return null;
      trials.newGame();
      const scores: number[] = [];
      for (const each of running) {
        const score = trials.play(candidates[each].move, candidates[each].styles, limit);
        if (score === null) return null;
        scores.push(judge === 0 ? score : 1 - score);
      }
      return scores;
    });
  };
  const following = (styles: Pair<Style>): Candidate => ({ move: trials.firstMove(styles), styles });

  let usual = following([USUAL_STYLE, USUAL_STYLE]);
  // One game shows how many can be afforded.
  trials.play(usual.move, usual.styles, work / FEWEST_GAMES);
  const affordable = Math.floor(work / (FEWEST_GAMES * trials.work));
  const settings = settingsOf(position, plans);
  for (const [index, [judge, setting]] of affordable < 20 * settings.length ? [] : settings.entries()) {
    const { styles } = usual;
    const candidates = STYLES[setting].map((value) =>
      following(withSide(styles, judge, { ...styles[judge], [setting]: value })),
    );
    usual =
      candidates[
        raceFor(judge, candidates, (work * STYLE_SHARE * (index + 1)) / settings.length, 'style').winner
      ];
  }

  const moves = distinctMoves(position, hit, plans[side]).sort(
    (one, another) => Number(another.includes(usual.move)) - Number(one.includes(usual.move)),
  );
  const tried = moves.slice(0, Math.max(1, affordable)).map(([move]) => ({ ...usual, move }));
  const { scores, winner } = raceFor(side, tried, work, 'choice');
  const mix = moves.flatMap((alike, index) => {
    const { lead, error } =
      index === winner ? { lead: 0, error: 0 } : leadOver(scores[winner], scores[index] ?? []);
    return alike.map((move, place) => ({
      choice: hit ? ({ action: 'benefit', insights: move } as const) : choiceFor(position, move),
      probability: Number(index === winner && place === 0),
      cost: Math.max(0, lead),
      error,
    }));
  });
  mix.sort(
    (one, another) =>
      another.probability - one.probability || one.cost - another.cost || one.error - another.error,
  );

  const games = scores[winner].length;
  const own = games === 0 ? 0.5 : scores[winner].reduce((sum, score) => sum + score, 0) / games;
  return { side, mix, games, score: side === 0 ? own : 1 - own };
}
