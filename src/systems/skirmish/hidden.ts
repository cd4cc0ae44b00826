import { bySide, type Menu, menuOf, otherSide, type Side } from '../../core/step.js';
import type { Role } from '../../core/system.js';
import { spaced } from '../../core/words.js';
import type { Field } from './field.js';
import type { Fighter } from './fighter.js';
import { type Knowledge, readsOnlyKnown } from './knowledge.js';
import { withKnownGear } from './known-gear.js';
import { NATURAL, type SkirmishRules } from './options.js';
import type { AttackEvent, SkirmishChoice, SkirmishEvent, SkirmishState, Working } from './state.js';

/** Whether this role may be told a fighter's numbers. */
export function knowsOf(role: Role, fighter: Fighter): boolean {
  return !fighter.sheet.hidden || role === 'gm' || role === fighter.troop;
}

export function hiddenFrom({ position }: SkirmishState, role: Role): number[] {
  return [
    ...new Set(position.field.fighters.filter((each) => !knowsOf(role, each)).map(({ troop }) => troop)),
  ];
}

/** The rules, less the gear that this role may not know of. */
export function rulesKnownTo(role: Role, state: SkirmishState): SkirmishRules {
  const { scenario, position } = state;
  if (hiddenFrom(state, role).length === 0) return position.field.rules;
  const known = position.field.fighters.filter((fighter) => knowsOf(role, fighter));
  // What a fighter began with stays known, so that they can take it up again.
  const troops = scenario.sides.flatMap(({ fighters }) => fighters);
  const began = troops.filter(
    ({ hidden }, seat) => role === seat || (!hidden && known.some(({ troop }) => troop === seat)),
  );
  return withKnownGear(scenario.rules, [
    ...known.flatMap(({ sheet, written }) => [sheet, written]),
    ...began,
  ]);
}

/** A menu, less any weapon that this role may not know of. */
export function menuKnownTo(
  state: SkirmishState,
  role: Role,
  menu: Menu<SkirmishChoice>,
): Menu<SkirmishChoice> {
  const rules = rulesKnownTo(role, state);
  if (rules === state.position.field.rules) return menu;
  const actor = state.position.actor;
  const offered = new Set(menu.entries.flatMap(({ choice }) => ('weapon' in choice ? choice.weapon : [])));
  // A gap in the list would tell which weapon a hidden fighter holds.
  const isOffered = (weapon: string): boolean =>
    knowsOf(role, actor)
      ? offered.has(weapon)
      : offered.size > 0 && !rules.weapons[weapon].tags?.includes(NATURAL);
  return menuOf(menu.side, [
    ...menu.entries.filter(({ choice }) => !('weapon' in choice)),
    ...Object.keys(rules.weapons)
      .filter(isOffered)
      .map((weapon) => ({ choice: { action: 'change-weapon', weapon } as const, tableOnly: true })),
  ]);
}

type Knows = (fighter: number) => boolean;

function knowsSide(field: Field, knows: Knows, side: Side): boolean {
  return field.sides[side].every(({ id }) => knows(id));
}

/** A side is looked over only if a modifier reads its allies, as it may be hundreds strong. */
export function knowledgeOf(field: Field, knows: Knows, attacker: number, target: number): Knowledge {
  return {
    attacker: knows(attacker),
    target: knows(target),
    get attackerSide() {
      return knowsSide(field, knows, field.fighters[attacker].side);
    },
    get targetSide() {
      return knowsSide(field, knows, field.fighters[target].side);
    },
  };
}

/** Of the bars that left these fighters no target, those that read nothing hidden of anyone. */
function barsKnown(
  field: Field,
  knows: Knows,
  fighters: readonly number[],
  bars: readonly string[],
): string[] {
  const everyone = bySide((side) => knowsSide(field, knows, side));
  return bars.filter((name) =>
    fighters.every((id) => {
      const { side } = field.fighters[id];
      const opponents = everyone[otherSide(side)];
      const known = {
        attacker: knows(id),
        attackerSide: everyone[side],
        target: opponents,
        targetSide: opponents,
      };
      return field.inForce.modifiers.every(
        (each) => each.name !== name || readsOnlyKnown(each.modifier, known),
      );
    }),
  );
}

function redactAttack(event: AttackEvent, field: Field, knows: Knows): AttackEvent {
  const known = knowledgeOf(field, knows, event.attacker, event.target);
  const { attacker, target } = known;
  const { modifiers } = field.rules;
  const telling = Object.keys(modifiers).filter((name) => !readsOnlyKnown(modifiers[name], known));
  // Whether a bound or a change to the injuries came into play depends on the margin.
  const isNamed = (name: string): boolean => {
    const { dice, hitOn, benefitOn, offence } = modifiers[name];
    return (
      !telling.includes(name) &&
      Boolean((attacker && target) || dice || hitOn || (event.hit && (benefitOn || offence)))
    );
  };
  const unnamed = telling.map(spaced);
  const shown = (working: Working | null): Working | null =>
    attacker && target && working
      ? {
          ...working,
          terms: working.terms.map((term) =>
            term.owner === null && unnamed.includes(term.label) ? { ...term, label: 'house rule' } : term,
          ),
        }
      : null;
  return {
    ...event,
    usesLeft: attacker ? event.usesLeft : null,
    statuses: event.statuses.filter(({ bearer }) => knows(bearer)),
    attacks: attacker ? event.attacks : null,
    faces: attacker ? event.faces : null,
    die: attacker ? event.die : null,
    hitOn: attacker && !telling.some((name) => modifiers[name].hitOn) ? event.hitOn : null,
    insights: attacker ? event.insights : null,
    // A miss has shown nothing of the margin.
    margin: event.hit || !telling.some((name) => modifiers[name].offence) ? shown(event.margin) : null,
    dealt: shown(event.dealt),
    modifiers: event.modifiers.filter(isNamed),
    injuries: target ? event.injuries : null,
    health: target ? event.health : null,
  };
}

/** Drops from an event the numbers of any fighter that its reader doesn't know, and every sum that holds one. */
function redact(event: SkirmishEvent, field: Field, knows: Knows): SkirmishEvent {
  switch (event.type) {
    case 'attack':
      return redactAttack(event, field, knows);
    case 'roll':
      return knows(event.attacker) ? event : { ...event, faces: null, die: null };
    case 'morale':
      return knowsSide(field, knows, event.side) ? event : { ...event, faces: null, morale: null };
    case 'no-turn':
      return { ...event, modifiers: barsKnown(field, knows, event.fighters, event.modifiers) };
    case 'wait':
      return knows(event.fighter) ? event : { ...event, initiative: null };
    case 'weapon':
      return knows(event.fighter) ? event : { ...event, weapon: null };
    case 'injuries':
      return knows(event.fighter) ? event : { ...event, injuries: null };
    case 'sheet':
      return event.fighters.every(knows) ? event : { ...event, sheet: null };
    case 'use':
      return knows(event.fighter) ? event : { ...event, usesLeft: null };
    case 'help':
      return knows(event.target) ? event : { ...event, healed: null, injuries: null, health: null };
    case 'status-injuries': {
      const statuses = event.statuses.map(({ name }) => ({ name, injuries: null }));
      return knows(event.fighter)
        ? event
        : { ...event, statuses, change: null, injuries: null, health: null };
    }
    case 'recovery':
      return knows(event.fighter) ? event : { ...event, faces: null, endsOn: null };
    case 'status':
      return event.fighters.every(knows) ? event : { ...event, status: null };
    case 'uses':
      return knows(event.fighter) ? event : { ...event, ability: null, left: null };
    case 'idle':
    case 'round':
    case 'pass':
    case 'leave':
    case 'return':
    case 'reinforce':
    case 'play-on':
    case 'end':
      return event;
  }
}

/** Hiding a fighter covers its past too, and showing it uncovers only what follows. */
export function eventKnownTo(
  then: SkirmishState,
  now: SkirmishState,
  role: Role,
  event: SkirmishEvent,
): SkirmishEvent {
  return redact(event, then.position.field, (id) =>
    [then, now].every(({ position: { field } }) => !field.fighters[id] || knowsOf(role, field.fighters[id])),
  );
}
