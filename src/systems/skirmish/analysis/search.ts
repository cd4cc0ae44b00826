import { otherSide, type Pair, type Side, withSide } from '../../../core/step.js';
import { leadOver, type Race, race } from '../../../shared-analysis/race.js';
import { samplingRandom } from '../../../shared-analysis/random.js';
import type { OnProgress, SideAdvice } from '../../../shared-analysis/report.js';
import type { Position } from '../kernel/position.js';
import { choiceFor } from '../menu.js';
import type { SkirmishChoice } from '../state.js';
import { distinctMoves } from './moves.js';
import type { Plan } from './plans.js';
import { STYLES, type Style, USUAL_STYLE } from './rules-of-thumb.js';
import type { Hit } from './solved-policy.js';
import { SharedDice, Trials } from './trials.js';

export interface SearchOptions {
  /** In turns of a duel. With none, the rules of thumb choose. */
  readonly work: number;
  readonly seed: number;
  /** With only one move to make, play no games to find its score. */
  readonly moveOnly?: boolean;
  readonly onProgress?: OnProgress;
}

export interface Search extends SideAdvice<SkirmishChoice> {
  /** The first side's, over the games that began with the best choice. */
  readonly score: number;
  readonly games: number;
}

/** One way to go on: a first move, unless that is left to the rules of thumb, and how each side plays after it. */
interface Candidate {
  readonly move: number | null;
  readonly styles: Pair<Style>;
}

/** Past this, the error that is left is mostly that of the rules of thumb. */
const MOST_GAMES = { choice: 10_000, style: 2_000 };
/** A candidate that can't be given so many games isn't tried. */
const FEWEST_GAMES = 25;
/** The share of the work that may go on setting the rules of thumb. */
const STYLE_SHARE = 0.4;

/** The settings of the rules of thumb that could matter to each optimal side, with the chooser's last. */
function settingsOf({ start, plans }: Trials): [Side, keyof Style][] {
  const { sides, powers } = start.field;
  const chooser = start.actor.side;
  return [otherSide(chooser), chooser].flatMap((side) => {
    const { habit, wait, insight } = plans[side];
    const matters = {
      thrift: sides[side].some(({ id }) => powers.usable[id].length > 0),
      patience: wait,
      aim: sides[otherSide(side)].length > 1,
      study: insight,
    };
    const settings = Object.keys(matters) as (keyof Style)[];
    return habit
      ? []
      : settings.filter((each) => matters[each]).map((each): [Side, keyof Style] => [side, each]);
  });
}

/** Races candidates for the side that is `judge`, until the work of the trials reaches `limit`. */
function raceFor(
  trials: Trials,
  judge: Side,
  candidates: readonly Candidate[],
  limit: number,
  of: keyof typeof MOST_GAMES,
  report: () => void,
): Race {
  let games = 0;
  return race(candidates.length, (running) => {
    if (games % 500 === 0) report();
    if (games++ === MOST_GAMES[of] || (running.length === 1 && of === 'style')) return null;
    trials.dice.newGame();
    const scores: number[] = [];
    for (const each of running) {
      const score = trials.play(candidates[each].move, candidates[each].styles, limit);
      if (score === null) return null;
      scores.push(judge === 0 ? score : 1 - score);
    }
    return scores;
  });
}

/**
 * Sets each optimal side's rules of thumb to suit a fight, with a share of `work`. `affordable` is how many candidates
 * the whole of it could try.
 */
export function suitStyles(
  trials: Trials,
  work: number,
  report: () => void,
): { styles: Pair<Style>; affordable: number } {
  let styles: Pair<Style> = [USUAL_STYLE, USUAL_STYLE];
  // One game shows how many can be afforded.
  trials.play(null, styles, work / FEWEST_GAMES);
  const affordable = Math.floor(work / (FEWEST_GAMES * trials.work));
  const settings = settingsOf(trials);
  for (const [index, [judge, setting]] of affordable < 20 * settings.length ? [] : settings.entries()) {
    const candidates = STYLES[setting].map((value) => ({
      move: null,
      styles: withSide(styles, judge, { ...styles[judge], [setting]: value }),
    }));
    const limit = (work * STYLE_SHARE * (index + 1)) / settings.length;
    ({ styles } = candidates[raceFor(trials, judge, candidates, limit, 'style', report).winner]);
  }
  return { styles, affordable };
}

/** Finds a good choice by playing the fight out from each, with rules of thumb that are set to suit it. */
export function search(
  position: Position,
  hit: Hit | null,
  plans: Pair<Plan>,
  { work: allowed, seed, moveOnly, onProgress }: SearchOptions,
): Search {
  const { side } = position.actor;
  const trials = new Trials(position, hit, plans, new SharedDice(position, samplingRandom(seed)));
  const moves = distinctMoves(position, hit, plans[side], (slot) => trials.toName(slot));
  const work = moveOnly && moves.length === 1 ? 0 : allowed;
  const report = (): void =>
    onProgress?.({ stage: 'Playing it out', done: Math.min(trials.work, work), total: work });

  const { styles, affordable } = suitStyles(trials, work, report);
  const usual = trials.firstMove(styles);
  moves.sort((one, another) => Number(another.includes(usual)) - Number(one.includes(usual)));
  const tried = moves.slice(0, Math.max(1, affordable)).map(([move]) => ({ move, styles }));
  const { scores, winner } = raceFor(trials, side, tried, work, 'choice', report);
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
