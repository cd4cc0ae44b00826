import { type Dice, requireFaces } from '../../core/dice.js';
import type { Outcome, Side, Step } from '../../core/step.js';
import { menuOf, requirePicks } from '../../core/step.js';
import type { TableTerms } from '../../core/system.js';
import { tableFor } from './bars.js';
import { actionOf, attackOf, landBlow, outcomeOf } from './blow.js';
import { withFighters } from './field.js';
import { equip, type Fighter } from './fighter.js';
import { type Action, PASS, RECOVER, TEST_MORALE, WAIT } from './kernel/action.js';
import { outcomes } from './kernel/actions.js';
import { advance, type TurnListener } from './kernel/advance.js';
import { apply, countFall } from './kernel/apply.js';
import { MORALE_DICE, routResult, testOutcome } from './kernel/morale.js';
import { openingPosition } from './kernel/opening.js';
import { copyOf, type Position } from './kernel/position.js';
import { copyOnto } from './kernel/refit.js';
import { isRecoveryDue, recoverer, recoveryBit } from './kernel/statuses.js';
import { recoveryEndsOn } from './kernel/step-end.js';
import { attackOn, hasAbilityOnOffer, hasTarget, mayNameAnother } from './kernel/targets.js';
import { isNaming, menuEntries, whyNotOffered } from './menu.js';
import { asTold, useEvents } from './outcome-events.js';
import { diceOf } from './roll.js';
import type { SkirmishScenario } from './setup.js';
import { withShown } from './shown.js';
import type { Blow, SkirmishChoice, SkirmishEvent, SkirmishState } from './state.js';
import { RECOVERY_DIE } from './statuses.js';

// The rules as a pure state machine. Each step plays the kernel on a copy of the position, and tells what happened.

export type SkirmishOutcome = Outcome<SkirmishState, SkirmishEvent>;
export type SkirmishStep = Step<SkirmishState, SkirmishChoice, SkirmishEvent>;

export function startSkirmish(scenario: SkirmishScenario, table: TableTerms | null = null): SkirmishOutcome {
  const events: SkirmishEvent[] = [];
  const position = openingPosition(scenario, tableFor(table, events));
  return outcomeFrom(
    { system: 'skirmish', scenario, position, blow: null, shown: {}, called: false, table },
    events,
  );
}

export function stepSkirmish(state: SkirmishState): SkirmishStep {
  const { position, blow } = state;
  if (position.result) return { kind: 'over', result: position.result };
  if (position.testing !== null) return moraleTest(state, position.testing);
  if (isRecoveryDue(position)) return recovery(state);
  if (blow && !blow.faces) return attackRoll(state, blow);
  const menus = [menuOf(position.actor.side, menuEntries(state))];
  return {
    kind: 'choose',
    menus,
    resolve(picks: readonly SkirmishChoice[]): SkirmishOutcome {
      requirePicks(menus, picks, whyNotOffered);
      return take(state, picks[0]);
    },
  };
}

function attackRoll(state: SkirmishState, blow: Blow): SkirmishStep {
  const attack = attackOf(state.position, blow);
  const dice = diceOf(attack.matchup.dice);
  return {
    kind: 'roll',
    dice,
    resolve(faces: readonly number[]): SkirmishOutcome {
      requireFaces(dice, faces);
      const rolled: Blow = { ...blow, faces };
      const hasChoice = attack.outcomes[outcomeOf(attack, faces)].choices.length > 1;
      return hasChoice ? { state: { ...state, blow: rolled }, events: [] } : land(state, rolled, 0);
    },
  };
}

function moraleTest(state: SkirmishState, side: Side): SkirmishStep {
  const morale = state.position.field.morale[side] as number;
  return {
    kind: 'roll',
    dice: MORALE_DICE,
    resolve(faces: readonly number[]): SkirmishOutcome {
      requireFaces(MORALE_DICE, faces);
      const outcome = testOutcome(morale, faces);
      return play(state, TEST_MORALE, outcome, { type: 'morale', side, faces, morale, flees: outcome > 0 });
    },
  };
}

function recovery(state: SkirmishState): SkirmishStep {
  const { position } = state;
  const endsOn = recoveryEndsOn(position);
  const classes = [
    { faces: [1], weight: endsOn - 1 },
    { faces: [RECOVERY_DIE], weight: RECOVERY_DIE + 1 - endsOn },
  ];
  const dice: Dice = { count: 1, sides: RECOVERY_DIE, classes: () => classes };
  return {
    kind: 'roll',
    dice,
    resolve(faces: readonly number[]): SkirmishOutcome {
      requireFaces(dice, faces);
      const [fighter, status] = [
        recoverer(position).id,
        position.field.powers.statuses[recoveryBit(position)],
      ];
      const ends = faces[0] >= endsOn;
      return play(state, RECOVER, Number(ends), { type: 'recovery', fighter, status, faces, endsOn, ends });
    },
  };
}

/** An ability against a foe waits for its dice. Help needs none. */
function use(state: SkirmishState, ability: string, target: number): SkirmishOutcome {
  const { position } = state;
  const blow: Blow = { target, subdue: false, ability, faces: null };
  const action = actionOf(position, blow);
  const attack = attackOn(position, action);
  if (attack.matchup.ability?.aim === 'foes') return { state: { ...state, blow }, events: [] };
  const next = copyOf(position);
  apply(next, attack.outcomes[0].choices[0], action);
  // From here on the ability counts as in use, which the kernel notes only as it advances.
  next.made = 1;
  return after(state, next, action, ...(mayNameAnother(next) ? [] : useEvents(next)));
}

function take(state: SkirmishState, choice: SkirmishChoice): SkirmishOutcome {
  const { position } = state;
  const { field } = position;
  const actor = position.actor;
  const fighter = actor.id;
  switch (choice.action) {
    case 'attack':
    case 'subdue': {
      const blow: Blow = {
        target: choice.target,
        subdue: choice.action === 'subdue',
        ability: null,
        faces: null,
      };
      return { state: { ...state, blow }, events: [] };
    }
    case 'use':
      return use(state, choice.ability, choice.target);
    case 'benefit':
      return land(state, state.blow as Blow, choice.insights);
    case 'wait': {
      const initiative = position.agenda[position.at].initiative - field.rules.waitCost;
      return play(state, WAIT, 0, { type: 'wait', fighter, initiative });
    }
    case 'pass':
      if (isNaming(position)) return after(state, copyOf(position), PASS, ...useEvents(position));
      if (
        position.made > 0 ||
        hasTarget(position, actor) ||
        hasAbilityOnOffer(position) ||
        !state.table?.automatic.includes(actor.troop)
      )
        return play(state, PASS, 0, { type: 'pass', fighter, attacksMade: position.made });
      // Nobody chose this, so it is told with any other turns that are lost to a bar.
      return moveOn(state, copyOf(position), [], (next, table) => {
        table.offersTurn(next, actor);
        advance(next, PASS, table);
      });
    case 'change-weapon': {
      const { weapon } = choice;
      const written = state.table?.firstRulings ? { ...actor.written, weapon } : actor.written;
      const armed = withActor(position, equip(field.rules, actor, written, weapon));
      return after(state, armed, PASS, { type: 'weapon', fighter, weapon });
    }
    case 'flee':
    case 'surrender': {
      const how = choice.action === 'flee' ? 'fled' : 'surrendered';
      const gone = withActor(position, { ...actor, left: how });
      countFall(gone, fighter, actor.side);
      return after(state, gone, PASS, { type: 'leave', fighters: [fighter], how });
    }
  }
}

/** A copy in which the fighter whose turn it is has changed. Conditions see that only when the step ends. */
function withActor(position: Position, changed: Fighter): Position {
  const next = copyOnto(withFighters(position.field, [changed]), position);
  const isRead = [next.field, next.stepField].some(
    ({ inForce, powers }) => inForce.modifiers.length > 0 || powers.inUse,
  );
  if (isRead) next.unsettled = true;
  else next.stepField = next.field;
  return next;
}

function land(state: SkirmishState, blow: Blow, insights: number): SkirmishOutcome {
  const next = copyOf(state.position);
  return after(state, next, actionOf(next, blow), landBlow(next, blow, insights));
}

/** For an action whose outcome leaves no choice. */
function play(state: SkirmishState, action: Action, outcome: number, event: SkirmishEvent): SkirmishOutcome {
  const next = copyOf(state.position);
  apply(next, outcomes(next, action).outcomes[outcome].choices[0], action);
  return after(state, next, action, event);
}

function after(
  state: SkirmishState,
  next: Position,
  action: Action,
  ...events: SkirmishEvent[]
): SkirmishOutcome {
  return moveOn(state, next, events, (position, table) => advance(position, action, table));
}

/** Has the kernel move a new position on, and adds any lost turn, new round or ending to `events`. */
export function moveOn(
  state: SkirmishState,
  next: Position,
  events: SkirmishEvent[],
  move: (position: Position, table: TurnListener) => void,
): SkirmishOutcome {
  move(next, tableFor(state.table, events));
  // Every past state is kept for undo, and most moves change no number.
  const { cells } = state.position;
  const isSame = next.cells.length === cells.length && next.cells.every((cell, at) => cell === cells[at]);
  const position = isSame ? copyOf(next, cells) : next;
  return outcomeFrom({ ...state, position, blow: null }, events);
}

/** A new state and the events that led to it, with what they have shown, and any ending. */
function outcomeFrom(reached: SkirmishState, events: readonly SkirmishEvent[]): SkirmishOutcome {
  const state = withShown(reached, events);
  return { state, events: [...asTold(state, events), ...ending(state.position)] };
}

function ending(position: Position): SkirmishEvent[] {
  const { result } = position;
  return result ? [{ type: 'end', result, called: false, ...(routResult(position) && { fled: true }) }] : [];
}
