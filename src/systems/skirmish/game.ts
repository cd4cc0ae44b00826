import { requireFaces } from '../../core/dice.js';
import type { Menu, MenuEntry, Outcome, Side, Step } from '../../core/step.js';
import { menuOf, requirePicks } from '../../core/step.js';
import { isStanding } from './attack.js';
import { turnsLost } from './bars.js';
import { attackOf, benefitsIn, insightsOnOffer, landBlow } from './blow.js';
import { equip, type Fighter, waitingSlot, withFighters } from './field.js';
import { afterLosses, breaks, MORALE_DICE, rout } from './morale.js';
import { diceOf } from './roll.js';
import type { SkirmishScenario } from './setup.js';
import type { Blow, SkirmishChoice, SkirmishEvent, SkirmishState } from './state.js';
import {
  actorOf,
  afterAttacking,
  afterTesting,
  afterWaiting,
  mayWait,
  nextTurn,
  openingPosition,
  type Position,
  targetsOf,
} from './turns.js';

export type SkirmishOutcome = Outcome<SkirmishState, SkirmishEvent>;
export type SkirmishStep = Step<SkirmishState, SkirmishChoice, SkirmishEvent>;

export function startSkirmish(scenario: SkirmishScenario): SkirmishOutcome {
  const position = openingPosition(scenario);
  const state: SkirmishState = { system: 'skirmish', scenario, position, blow: null, called: false };
  return { state, events: arrival({ ...position, round: 0, agenda: [] }, position) };
}

export function stepSkirmish(state: SkirmishState): SkirmishStep {
  const { position, blow } = state;
  if (position.result) return { kind: 'over', result: position.result };
  if (position.morale.testing !== null) return moraleTest(state, position.morale.testing);
  const { side } = actorOf(position);
  if (blow && !blow.faces) {
    const dice = diceOf(attackOf(position, blow).dice);
    return {
      kind: 'roll',
      dice,
      resolve(faces: readonly number[]): SkirmishOutcome {
        requireFaces(dice, faces);
        const rolled: Blow = { ...blow, faces };
        if (mostInsights(position, rolled) > 0) return { state: { ...state, blow: rolled }, events: [] };
        return land(state, rolled, 0);
      },
    };
  }
  const menus = [menuOf(side, blow ? benefitMenu(position, blow) : turnMenu(position))];
  return {
    kind: 'choose',
    menus,
    resolve(picks: readonly SkirmishChoice[]): SkirmishOutcome {
      requirePicks(menus, picks, whyNotOffered);
      return take(state, picks[0]);
    },
  };
}

function moraleTest(state: SkirmishState, side: Side): SkirmishStep {
  const { position } = state;
  return {
    kind: 'roll',
    dice: MORALE_DICE,
    resolve(faces: readonly number[]): SkirmishOutcome {
      requireFaces(MORALE_DICE, faces);
      const flees = breaks(position.field, side, faces);
      const morale = position.field.morale[side];
      return moveTo(state, afterTesting(position, flees), { type: 'morale', side, faces, morale, flees });
    },
  };
}

/** Words the refusal of a choice, from the menu that lacks it. */
export function whyNotOffered(menu: Menu<SkirmishChoice>, choice: SkirmishChoice): string {
  const actions = [...new Set(menu.entries.map((entry) => entry.choice.action))];
  if (!actions.includes(choice.action))
    return `"${choice.action}" is not on offer now. Pick from: ${actions.join(', ')}.`;
  const target = 'The target must be a standing opponent, and one that no house rule bars.';
  const needs: Partial<Record<SkirmishChoice['action'], string>> = {
    attack: target,
    subdue: target,
    'change-weapon': 'The new weapon must be another from these rules.',
    benefit: `Take from 0 to ${menu.entries.length - 1} insights.`,
  };
  return needs[choice.action] ?? `"${choice.action}" takes nothing else.`;
}

function turnMenu(position: Position): MenuEntry<SkirmishChoice>[] {
  const { field, wounds } = position;
  const actor = actorOf(position);
  const targets = targetsOf(position);
  const counted: SkirmishChoice[] = targets.map(({ id }) => ({ action: 'attack', target: id }));
  if (mayWait(position)) counted.push({ action: 'wait' });
  const atTable: SkirmishChoice[] = targets.map(({ id }) => ({ action: 'subdue', target: id }));
  atTable.push({ action: 'pass' });
  // These take a whole turn.
  if (position.made === 0 && isStanding(wounds, actor)) {
    atTable.push({ action: 'flee' }, { action: 'surrender' });
    for (const weapon of Object.keys(field.rules.weapons)) {
      if (weapon !== actor.sheet.weapon) atTable.push({ action: 'change-weapon', weapon });
    }
  }
  return [
    ...counted.map((choice) => ({ choice, tableOnly: false })),
    ...atTable.map((choice) => ({ choice, tableOnly: true })),
  ];
}

function mostInsights(position: Position, blow: Blow): number {
  const attack = attackOf(position, blow);
  return insightsOnOffer(attack, benefitsIn(attack, blow.faces ?? []));
}

function benefitMenu(position: Position, blow: Blow): MenuEntry<SkirmishChoice>[] {
  return Array.from({ length: mostInsights(position, blow) + 1 }, (_, insights) => ({
    choice: { action: 'benefit', insights },
    tableOnly: false,
  }));
}

function take(state: SkirmishState, choice: SkirmishChoice): SkirmishOutcome {
  const { position } = state;
  const { field, wounds, fallen } = position;
  const actor = actorOf(position);
  const fighter = actor.id;
  const changedTo = (changed: Fighter): Position => ({ ...position, field: withFighters(field, [changed]) });
  switch (choice.action) {
    case 'attack':
    case 'subdue': {
      const blow: Blow = { target: choice.target, subdue: choice.action === 'subdue', faces: null };
      return { state: { ...state, blow }, events: [] };
    }
    case 'benefit':
      return land(state, state.blow as Blow, choice.insights);
    case 'wait': {
      const { initiative } = waitingSlot(field.rules, position.agenda[position.at]);
      return moveTo(state, afterWaiting(position), { type: 'wait', fighter, initiative });
    }
    case 'pass':
      return moveTo(state, nextTurn(position), { type: 'pass', fighter, attacksMade: position.made });
    case 'change-weapon': {
      const { weapon } = choice;
      const armed = changedTo(equip(field.rules, actor, { ...actor.sheet, weapon }));
      return moveTo(state, nextTurn(armed), { type: 'weapon', fighter, weapon });
    }
    case 'flee':
    case 'surrender': {
      const how = choice.action === 'flee' ? 'fled' : 'surrendered';
      const gone = changedTo({ ...actor, left: how });
      const morale = afterLosses(position.morale, gone.field, wounds, actor.side, 1);
      const next = nextTurn(gone, wounds, [...fallen, fighter], morale);
      return moveTo(state, next, { type: 'leave', fighters: [fighter], how });
    }
  }
}

function land(state: SkirmishState, blow: Blow, insights: number): SkirmishOutcome {
  const { position } = state;
  const { wounds, event } = landBlow(position, blow, blow.faces ?? [], insights);
  return moveTo(state, afterAttacking(position, position.field.fighters[blow.target], wounds), event);
}

/** Goes to the start of a turn, telling of any lost turn, new round or ending. */
export function moveTo(state: SkirmishState, position: Position, event: SkirmishEvent): SkirmishOutcome {
  return {
    state: { ...state, position, blow: null },
    events: [event, ...arrival(state.position, position)],
  };
}

function arrival(from: Position, to: Position): SkirmishEvent[] {
  const { result, morale } = to;
  const events: SkirmishEvent[] = [];
  for (let round = from.round; round <= to.round; round++) {
    if (round > from.round) events.push({ type: 'round', round });
    if (round > 0) events.push(...turnsLost(from, to, round));
  }
  if (result) events.push({ type: 'end', result, called: false, ...(rout(morale) && { fled: true }) });
  return events;
}
