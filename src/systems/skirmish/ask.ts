import { otherSide } from '../../core/step.js';
import type { Ask, Role } from '../../core/system.js';
import { abilityOffers } from './ability-offers.js';
import { outcomeOf } from './blow.js';
import type { Fighter } from './fighter.js';
import { knowsOf } from './hidden.js';
import { injuriesIn } from './kernel/effects.js';
import { isStanding } from './kernel/position.js';
import { attackOn, hasTarget, mayAttack } from './kernel/targets.js';
import { isNaming } from './menu.js';
import { namedBy } from './outcome-events.js';
import type { AbilityOffer, BenefitPrompt, TurnPrompt } from './prompt.js';
import { isForeseen, prospectOf } from './prospect.js';
import type { SkirmishChoice, SkirmishState } from './state.js';
import { barsKnownTo, turnsToCome } from './view.js';
import { describeSkirmishChoice } from './wording.js';

// Builds the prompt that a seat is asked with, from only what its reader may know.

function mobOrdersOf(
  state: SkirmishState,
  role: Role,
  { seat, subdue }: Ask<SkirmishChoice>,
  abilities: readonly AbilityOffer[],
): TurnPrompt['mobOrders'] {
  const { position } = state;
  const toAct = turnsToCome(state, role).filter(
    ({ fighter }) => position.field.fighters[fighter].troop === seat,
  ).length;
  if (toAct < 2) return [];
  const ordersTo = (
    habit: 'focus' | 'spread',
    what: string,
    spend: boolean = false,
  ): TurnPrompt['mobOrders'][number] => ({
    label: `All ${toAct} ${what}`,
    orders: { habit, lastRound: position.round, wait: false, spend },
  });
  const verb = subdue ? 'subdue' : 'attack';
  const attacking = hasTarget(position, position.actor)
    ? [ordersTo('focus', `${verb}, focused`), ordersTo('spread', `${verb}, spread`)]
    : [ordersTo('focus', 'pass, if they can’t attack')];
  const canSpend = abilities.some(({ uses, whyNot }) => uses !== null && whyNot === null);
  return canSpend ? [...attacking, ordersTo('focus', 'use abilities where they help', true)] : attacking;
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

  if (blow?.faces) {
    const attack = attackOn(position, blow.target);
    const outcome = attack.outcomes[outcomeOf(attack, blow.faces)];
    return {
      kind: 'benefit',
      ...prompt,
      target: blow.target,
      faces: knows(actor.id) ? blow.faces : [],
      die: knows(actor.id) ? attack.matchup.dice.sides : null,
      injuries: isForeseen(role, position, field.fighters[blow.target])
        ? outcome.choices.map(injuriesIn)
        : null,
    };
  }
  const abilities = abilityOffers(role, state);
  if (isNaming(position)) {
    const [{ name: ability, most }] = abilities;
    const naming = { ability, named: namedBy(position, actor.id), most };
    const noAttack = { attack: 1, attacks: null, targets: [], barred: [], mobOrders: [] };
    return { kind: 'turn', ...prompt, ...noAttack, abilities, naming };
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
      prospect: prospectOf(role, position, target.id),
    })),
    barred: opponents
      .filter((each) => !isTarget(each))
      .map((each) => ({
        fighter: each.id,
        modifiers: barsKnownTo(role, position, actor, each).map(({ name }) => name),
      })),
    abilities,
    naming: null,
    mobOrders: mobOrdersOf(state, role, ask, abilities),
  };
}
