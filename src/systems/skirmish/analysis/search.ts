import { otherSide, type Pair, type Side, withSide } from '../../../core/step.js';
import { leadOver, type Race, race } from '../../../figures/race.js';
import { seededRandom } from '../../../figures/random.js';
import { type OnProgress, type SideAdvice, wilsonInterval } from '../../../figures/report.js';
import { attackOn, insightsOnOffer } from '../blow.js';
import type { Fighter } from '../field.js';
import type { SkirmishChoice } from '../state.js';
import { actorOf, mayWait, type Position, targetsOf } from '../turns.js';
import type { Plan } from './plans.js';
import type { Hit } from './policy.js';
import { STYLES, type Style, USUAL_STYLE } from './rules-of-thumb.js';
import { Trials } from './trials.js';

export interface SearchOptions {
  /** In turns of a duel. With none, the rules of thumb choose. */
  readonly work: number;
  readonly seed: number;
  readonly onProgress?: OnProgress;
}

export interface Search extends SideAdvice<SkirmishChoice> {
  /** The first side's, over the games that began with the best choice, and its 95% interval. */
  readonly score: number;
  readonly bounds: Pair<number>;
  readonly games: number;
}

/** One way to go on: a first choice, and how each side plays after it. */
interface Candidate {
  readonly choice: SkirmishChoice;
  readonly styles: Pair<Style>;
}

/** Past this, the error that is left is mostly that of the rules of thumb. */
const MOST_GAMES = { choice: 10_000, style: 2_000 };
/** A candidate that can't be given so many games isn't tried. */
const FEWEST_GAMES = 25;
/** The share of the work that may go on setting the rules of thumb. */
const STYLE_SHARE = 0.4;

/** The choices on offer. Those that come to the same thing, such as attacks on alike fighters, are in one list. */
export function distinctChoices(position: Position, hit: Hit | null, plan: Plan): SkirmishChoice[][] {
  const { field, wounds, agenda, at } = position;
  if (hit) {
    const attack = attackOn(position, field.fighters[hit.target]);
    const most = plan.insight ? insightsOnOffer(attack, hit.benefits) : 0;
    return Array.from({ length: most + 1 }, (_, insights) => [{ action: 'benefit', insights }]);
  }
  const sheets = field.fighters.map(({ sheet }) => sheet);
  const toCome = new Map(agenda.slice(at).map(({ fighter, waited }) => [fighter, waited]));
  const likeness = ({ id, sheet }: Fighter): string =>
    [
      sheets.indexOf(sheet),
      wounds.injuries[id],
      toCome.get(id),
      wounds.insights.map((row) => row?.[id] ?? 0),
      field.rules.insight === 'personal' && wounds.insights[id],
    ].join(';');
  const attacks = new Map<string, SkirmishChoice[]>();
  for (const target of targetsOf(position)) {
    const key = likeness(target);
    attacks.set(key, [...(attacks.get(key) ?? []), { action: 'attack', target: target.id }]);
  }
  return plan.wait && mayWait(position) ? [...attacks.values(), [{ action: 'wait' }]] : [...attacks.values()];
}

/** The settings of the rules of thumb that could matter to each optimal side, with the chooser's last. */
function settingsOf(position: Position, plans: Pair<Plan>): [Side, keyof Style][] {
  const chooser = actorOf(position).side;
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
  const { side } = actorOf(position);
  const trials = new Trials(position, hit, plans, seededRandom(seed));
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
        const score = trials.play(candidates[each].choice, candidates[each].styles, limit);
        if (score === null) return null;
        scores.push(judge === 0 ? score : 1 - score);
      }
      return scores;
    });
  };
  const following = (styles: Pair<Style>): Candidate => ({ choice: trials.firstChoice(styles), styles });

  let usual = following([USUAL_STYLE, USUAL_STYLE]);
  // One game shows how many can be afforded.
  trials.play(usual.choice, usual.styles, work / FEWEST_GAMES);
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

  const isUsual = (choice: SkirmishChoice): boolean =>
    JSON.stringify(choice) === JSON.stringify(usual.choice);
  const choices = distinctChoices(position, hit, plans[side]).sort(
    (one, another) => Number(another.some(isUsual)) - Number(one.some(isUsual)),
  );
  const tried = choices.slice(0, Math.max(1, affordable)).map(([choice]) => ({ ...usual, choice }));
  const { scores, winner } = raceFor(side, tried, work, 'choice');
  const mix = choices.flatMap((alike, index) => {
    const { lead, error } =
      index === winner ? { lead: 0, error: 0 } : leadOver(scores[winner], scores[index] ?? []);
    return alike.map((choice, place) => ({
      choice,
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
  if (games === 0) return { side, mix, games, score: 0.5, bounds: [0, 1] };
  const own = scores[winner].reduce((sum, score) => sum + score, 0) / games;
  const score = side === 0 ? own : 1 - own;
  return { side, mix, games, score, bounds: wilsonInterval(score, games) };
}
