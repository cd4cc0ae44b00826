import type { Random } from '../../../core/dice.js';
import { TiltyardError } from '../../../core/errors.js';
import { otherSide, type Side } from '../../../core/step.js';
import type { Player, PlayerOptions } from '../../../figures/playout.js';
import type { Advice, AdviseOptions } from '../../../figures/report.js';
import { againstNote, withOptimal } from '../../../figures/tactics.js';
import { isStanding } from '../attack.js';
import { attackOf, benefitsIn } from '../blow.js';
import type { SkirmishChoice, SkirmishState } from '../state.js';
import { habitChoices, tacticalChoices } from '../tactics.js';
import { actorOf, targetsOf } from '../turns.js';
import { describeSkirmishChoice } from '../wording.js';
import { fieldKey } from './keys.js';
import { plansOf } from './plans.js';
import { type Hit, OptimalPolicy } from './policy.js';

function hitOf({ position, blow }: SkirmishState): Hit | null {
  return blow?.faces
    ? { target: blow.target, benefits: benefitsIn(attackOf(position, blow), blow.faces) }
    : null;
}

export function adviseSkirmish(state: SkirmishState, options: AdviseOptions): Advice<SkirmishChoice> {
  const { position, scenario } = state;
  const { side } = actorOf(position);
  const policy = new OptimalPolicy(plansOf(withOptimal(scenario, [side])), options);
  const mix = policy
    .advise(position, hitOf(state))
    .mix.map((entry) => ({ ...entry, label: describeSkirmishChoice(position, entry.choice) }));
  const { name, tactics } = scenario.sides[otherSide(side)];
  const notes = [againstNote('This', side, name, tactics === 'optimal' ? null : `plays ${tactics}`)];
  return { choices: [{ side, mix }], method: 'solved', bounds: policy.find(position)[0].bounds, notes };
}

/** While a fight is too large to solve, it plays `focus` and says so. */
export class SkirmishPlayer implements Player<SkirmishState, SkirmishChoice> {
  private readonly policies = new Map<string, OptimalPolicy>();
  /** The fewest standing with which each field has proved too large. */
  private readonly tooMany = new Map<string, number>();

  constructor(private readonly options: PlayerOptions) {}

  pick(state: SkirmishState, side: Side, random: Random): SkirmishChoice {
    const { scenario, position } = state;
    const { field, wounds } = position;
    const habitual = tacticalChoices(state);
    if (habitual) return habitual[habitual.length > 1 ? random(habitual.length) : 0];

    const plans = plansOf(scenario);
    const key = JSON.stringify(plans);
    const policy = this.policies.get(key) ?? new OptimalPolicy(plans, { ...this.options, quick: true });
    this.policies.set(key, policy);
    const standing = field.fighters.filter((fighter) => isStanding(wounds, fighter)).length;
    if (standing < (this.tooMany.get(fieldKey(field)) ?? Number.POSITIVE_INFINITY)) {
      try {
        return policy.advise(position, hitOf(state)).mix[0].choice;
      } catch (error) {
        if (!(error instanceof TiltyardError)) throw error;
        this.tooMany.set(fieldKey(field), standing);
        this.options.onNote?.(
          'This fight is past the solver’s budget, so the computer plays focus until it is smaller.',
        );
      }
    }
    const [choice] = habitChoices(state, 'focus');
    if (choice.action === 'benefit' && !plans[side].insight) return { action: 'benefit', insights: 0 };
    return choice.action === 'wait' && !plans[side].wait
      ? { action: 'attack', target: targetsOf(position)[0].id }
      : choice;
  }
}

/** Attacks anyone, never waits, and takes insight only half the times that it should. */
export function carelessMove(state: SkirmishState, _side: Side, random: Random): SkirmishChoice {
  if (hitOf(state))
    return random(2) === 0 ? habitChoices(state, 'focus')[0] : { action: 'benefit', insights: 0 };
  const targets = targetsOf(state.position);
  return { action: 'attack', target: targets[random(targets.length)].id };
}
