import { TiltyardError } from '../core/errors.js';
import { bySide, otherSide, SIDES, type Side } from '../core/step.js';
import type { Finding, Odds, OddsOptions, SideAdvice } from '../figures/report.js';
import { withOptimal } from '../figures/tactics.js';
import type { Scenario } from '../scenario/scenario.js';
import { plansOf } from '../systems/skirmish/analysis/plans.js';
import { hitOf } from '../systems/skirmish/analysis/player.js';
import { OptimalPolicy } from '../systems/skirmish/analysis/policy.js';
import { startSkirmish } from '../systems/skirmish/game.js';
import type { SkirmishChoice, SkirmishState } from '../systems/skirmish/state.js';
import { actorOf } from '../systems/skirmish/turns.js';
import { describeSkirmishChoice } from '../systems/skirmish/wording.js';
import { adviseRound } from '../systems/wager/analysis/advice.js';
import { studyWager, type WagerStudy } from '../systems/wager/analysis/odds.js';
import { remainderOf, withUsualBonuses } from '../systems/wager/analysis/schedule.js';
import type { WagerSolution } from '../systems/wager/analysis/solve.js';
import { startWager } from '../systems/wager/game.js';
import type { WagerChoice } from '../systems/wager/setup.js';
import type { WagerState } from '../systems/wager/state.js';
import { describeWagerChoice } from '../systems/wager/wording.js';

type Choice = WagerChoice | SkirmishChoice;
export type AdviseOptions = Pick<OddsOptions, 'maxStates' | 'quick' | 'onProgress'>;

export interface Advice extends Pick<Odds, 'method' | 'bounds' | 'workingCap' | 'capSettled' | 'notes'> {
  /** For each side that has a choice to make. `label` is the choice in words. */
  readonly choices: readonly {
    readonly side: Side;
    readonly mix: readonly (SideAdvice<Choice>['mix'][number] & { readonly label: string })[];
  }[];
}

/** Best play at the start of a scenario, or in a state of its game. A side is advised against the other's tactics. */
export function advise(subject: Scenario | WagerState | SkirmishState, options: AdviseOptions = {}): Advice {
  const state =
    'scenario' in subject
      ? subject
      : subject.system === 'wager'
        ? startWager(subject).state
        : startSkirmish(subject).state;
  if (state.system === 'wager' ? state.result : state.position.result)
    refuse('The conflict is over, so there is nothing to choose.');
  if (state.system === 'wager' ? state.choices : state.blow && !state.blow.faces)
    refuse('Dice are due next, so there is nothing to choose yet.');
  return state.system === 'wager' ? adviseWager(state, options) : adviseSkirmish(state, options);
}

function refuse(message: string): never {
  throw new TiltyardError('bad-input', message);
}

function adviseWager(state: WagerState, options: AdviseOptions): Advice {
  if (state.scenario.rules.order === 'roll-first' && !state.faces)
    refuse(
      'Under roll-first the best choice depends on the dice. Ask again with a record in which they are rolled.',
    );
  const left = withUsualBonuses(remainderOf(state));
  const studyFor = (side: Side): WagerStudy =>
    studyWager(withOptimal(left, [side]), { ...options, detail: false });
  const shared = left.sides.every(({ tactics }) => tactics === 'optimal') ? studyFor(0) : null;
  const studies = bySide((side) => shared ?? studyFor(side));
  const choices = SIDES.map((side) => {
    const { mix } = adviseRound(studies[side].solution as WagerSolution, { ...state, round: 1 })[side];
    return { side, mix: mix.map((entry) => ({ ...entry, label: describeWagerChoice(entry.choice) })) };
  });
  const { method, bounds, workingCap, capSettled, notes } =
    studies[left.sides[0].tactics === 'optimal' ? 0 : 1].odds;
  const against = SIDES.map((side) => againstNote(left, side, `The advice for ${left.sides[side].name}`));
  return { choices, method, bounds, workingCap, capSettled, notes: [...notes, ...against] };
}

/** Whose tactics a side's advice rests on. */
function againstNote({ sides }: Scenario, side: Side, advice: string): Finding {
  const { name, tactics } = sides[otherSide(side)];
  const plays =
    typeof tactics !== 'string'
      ? `always plays ${describeWagerChoice(tactics)}`
      : `plays ${tactics === 'optimal' ? 'optimally' : tactics}`;
  const code = tactics === 'optimal' ? 'against-optimal' : 'against-habit';
  return { code, text: `${advice} takes it that ${name} ${plays}.`, side };
}

function adviseSkirmish(state: SkirmishState, options: AdviseOptions): Advice {
  const { position, scenario } = state;
  const { side } = actorOf(position);
  const policy = new OptimalPolicy(plansOf(withOptimal(scenario, [side])), options);
  const mix = policy
    .advise(position, hitOf(state))
    .mix.map((entry) => ({ ...entry, label: describeSkirmishChoice(position, entry.choice) }));
  const notes = [againstNote(scenario, side, 'This')];
  return { choices: [{ side, mix }], method: 'solved', bounds: policy.find(position)[0].bounds, notes };
}
