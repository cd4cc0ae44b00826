import { otherSide } from '../../core/step.js';
import type { Ask, Role } from '../../core/system.js';
import { injuriesDealt } from './attack.js';
import { outcomeOf } from './blow.js';
import type { Fighter } from './fighter.js';
import { knowledgeOf, knowsOf } from './hidden.js';
import { injuriesIn } from './kernel/effects.js';
import { insightInto, isStanding, type Position } from './kernel/position.js';
import { attackOn, hasTarget, mayAttack } from './kernel/targets.js';
import { canForesee } from './knowledge.js';
import type { BenefitPrompt, Prospect, TurnPrompt } from './prompt.js';
import type { SkirmishChoice, SkirmishState } from './state.js';
import { barsKnownTo, turnsToCome } from './view.js';
import { describeSkirmishChoice } from './wording.js';

// Builds the prompt that a seat is asked with, from only what its reader may know.

function mobOrdersOf(
  state: SkirmishState,
  role: Role,
  { seat, subdue }: Ask<SkirmishChoice>,
): TurnPrompt['mobOrders'] {
  const { position } = state;
  const toAct = turnsToCome(state, role).filter(
    ({ fighter }) => position.field.fighters[fighter].troop === seat,
  ).length;
  if (toAct < 2) return [];
  const ordersTo = (habit: 'focus' | 'spread', what: string): TurnPrompt['mobOrders'][number] => ({
    label: `All ${toAct} ${what}`,
    orders: { habit, lastRound: position.round, wait: false },
  });
  if (!hasTarget(position, position.actor)) return [ordersTo('focus', 'pass, if they can’t attack')];
  const verb = subdue ? 'subdue' : 'attack';
  return [ordersTo('focus', `${verb}, focused`), ordersTo('spread', `${verb}, spread`)];
}

function prospectOf(position: Position, target: Fighter): Prospect {
  const { matchup, margin, canInjure } = attackOn(position, target.id);
  const { rules, attacker, applied, dice } = matchup;
  return {
    margin,
    insight: insightInto(position, position.actor, target),
    dice: dice.count,
    die: dice.sides,
    hitOn: dice.hitOn,
    benefitOn: dice.benefitOn,
    modifiers: applied.modifiers.map(({ name }) => name),
    onHit: injuriesDealt(rules, attacker, margin, 0, applied),
    onSix: injuriesDealt(rules, attacker, margin, 1, applied),
    canInjure,
  };
}

export function skirmishPrompt(
  state: SkirmishState,
  role: Role,
  ask: Ask<SkirmishChoice>,
): TurnPrompt | BenefitPrompt {
  const { position, blow } = state;
  const { field } = position;
  const actor = position.actor;
  const choices = ask.menu.entries.map(({ choice }) => choice);
  const labels = choices.map((choice) => describeSkirmishChoice(position, choice));
  const prompt = { id: ask.prompt, seat: ask.seat, fighter: actor.id, choices, labels };
  const knows = (id: number): boolean => knowsOf(role, field.fighters[id]);
  const isForeseen = (target: number): boolean =>
    canForesee(field.rules.modifiers, knowledgeOf(field, knows, actor.id, target));

  if (blow?.faces) {
    const attack = attackOn(position, blow.target);
    const outcome = attack.outcomes[outcomeOf(attack, blow.faces)];
    return {
      kind: 'benefit',
      ...prompt,
      target: blow.target,
      faces: knows(actor.id) ? blow.faces : [],
      die: knows(actor.id) ? attack.matchup.dice.sides : null,
      injuries: isForeseen(blow.target) ? outcome.choices.map(injuriesIn) : null,
    };
  }
  const opponents = field.sides[otherSide(actor.side)].filter((each) => isStanding(position, each));
  const isTarget = (each: Fighter): boolean => mayAttack(position, actor, each);
  return {
    kind: 'turn',
    ...prompt,
    attack: position.made + 1,
    attacks: knows(actor.id) ? actor.sheet.attacks : null,
    targets: opponents.filter(isTarget).map((target) => ({
      fighter: target.id,
      prospect: isForeseen(target.id) ? prospectOf(position, target) : null,
    })),
    barred: opponents
      .filter((each) => !isTarget(each))
      .map((each) => ({
        fighter: each.id,
        modifiers: barsKnownTo(role, position, actor, each).map(({ name }) => name),
      })),
    mobOrders: mobOrdersOf(state, role, ask),
  };
}
