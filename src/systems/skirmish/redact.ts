import { bySide, otherSide, type Term } from '../../core/step.js';
import type { Role } from '../../core/system.js';
import { spaced } from '../../core/words.js';
import type { Field } from './field.js';
import { knowsOf } from './hidden.js';
import { type Knows, knowledgeOf, knowsSide, readsOnlyKnown } from './knowledge.js';
import type { Effects } from './modifiers.js';
import { shownOf } from './shown.js';
import type { AttackEvent, Helped, SkirmishEvent, SkirmishState, Working } from './state.js';

// Takes out of an event whatever its reader may not know.

interface Reader {
  readonly knows: Knows;
  /** Whether it may be told that a fighter has this status. */
  sees(fighter: number, status: string): boolean;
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

/** The number that an attack needed, as a reader would work it out who knows of only these statuses. */
function hitOnWith(
  { rules, fighters }: Field,
  event: AttackEvent,
  statuses: AttackEvent['statuses'],
): number {
  const changes = [
    fighters[event.attacker].abilities.find(({ name }) => name === event.ability),
    ...event.modifiers.map((name) => rules.modifiers[name]),
    ...statuses.map(
      ({ name, bearer }) => rules.statuses[name][bearer === event.attacker ? 'attacking' : 'attacked'],
    ),
  ];
  return Math.max(
    1,
    changes.reduce((sum, change) => sum + (change?.hitOn ?? 0), rules.hitOn),
  );
}

function redactAttack(event: AttackEvent, field: Field, { knows, sees }: Reader): AttackEvent {
  const known = knowledgeOf(field, knows, event.attacker, event.target);
  const { attacker, target } = known;
  const { modifiers, statuses: allStatuses } = field.rules;
  const telling = Object.keys(modifiers).filter((name) => !readsOnlyKnown(modifiers[name], known));
  const tellingStatuses = field.powers.statuses.filter(
    (name) => !readsOnlyKnown({ unless: allStatuses[name].unless }, known),
  );
  // Whether a bound or a change to the injuries came into play depends on the margin.
  const isPlain = ({ dice, hitOn, benefitOn, offence }: Effects = {}): boolean =>
    Boolean((attacker && target) || dice || hitOn || (event.hit && (benefitOn || offence)));
  const statuses = event.statuses.filter(
    ({ name, bearer }) =>
      sees(bearer, name) &&
      !tellingStatuses.includes(name) &&
      isPlain(allStatuses[name][bearer === event.attacker ? 'attacking' : 'attacked']),
  );
  const isTelling = ({ owner, label }: Term): boolean =>
    (owner === null ? telling : tellingStatuses).some((name) => spaced(name) === label);
  const shown = (working: Working | null): Working | null =>
    attacker && target && working
      ? {
          ...working,
          terms: working.terms.map((term) =>
            isTelling(term) ? { ...term, label: 'house rule', owner: null } : term,
          ),
        }
      : null;
  // A miss has shown nothing of the margin.
  const hasSecretMargin =
    telling.some((name) => modifiers[name].offence) || event.margin?.terms.some(isTelling);
  // A miss that a secret status caused is told with no number, or the story would contradict itself.
  const hitOn = statuses.length === event.statuses.length ? event.hitOn : hitOnWith(field, event, statuses);
  const isBorneOut = Math.max(...(event.faces ?? [])) >= (hitOn as number) === event.hit;
  const removes = event.removes.filter((name) => sees(event.target, name));
  const isSeen = (rider: string): boolean =>
    field.fighters[event.attacker].abilities.some(
      (each) =>
        each.name === rider &&
        (event.gives.includes(each.gives as string) || removes.includes(each.removes as string)),
    );
  return {
    ...event,
    usesLeft: attacker ? event.usesLeft : null,
    attacks: attacker ? event.attacks : null,
    faces: attacker ? event.faces : null,
    die: attacker ? event.die : null,
    hitOn: attacker && isBorneOut && !telling.some((name) => modifiers[name].hitOn) ? hitOn : null,
    insights: attacker ? event.insights : null,
    margin: event.hit || !hasSecretMargin ? shown(event.margin) : null,
    dealt: shown(event.dealt),
    modifiers: event.modifiers.filter((name) => !telling.includes(name) && isPlain(modifiers[name])),
    statuses,
    riders: event.riders.filter(isSeen),
    removes,
    injuries: target ? event.injuries : null,
    health: target ? event.health : null,
  };
}

function redactHelped(helped: Helped, { knows, sees }: Reader): Helped {
  const removes = helped.removes.filter((name) => sees(helped.fighter, name));
  return knows(helped.fighter) ? helped : { ...helped, healed: null, injuries: null, removes };
}

/** Drops from an event the numbers of any fighter that its reader doesn't know, and every sum that holds one. */
function redact(event: SkirmishEvent, field: Field, reader: Reader): SkirmishEvent {
  const { knows, sees } = reader;
  switch (event.type) {
    case 'attack':
      return redactAttack(event, field, reader);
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
      return { ...event, targets: event.targets.map((helped) => redactHelped(helped, reader)) };
    case 'status-injuries': {
      if (knows(event.fighter)) return event;
      const statuses = event.statuses.map(({ name }) => ({ name, injuries: null }));
      return { ...event, statuses, change: null, injuries: null, health: null };
    }
    case 'recovery':
      if (knows(event.fighter)) return event;
      return sees(event.fighter, event.status as string)
        ? { ...event, faces: null }
        : { ...event, status: null, faces: null, endsOn: null, ends: null };
    // To say what kind of change it was would tell that the fighter has statuses or abilities.
    case 'status':
      return event.fighters.every((id) => sees(id, event.status))
        ? event
        : { type: 'sheet', fighters: event.fighters, sheet: null };
    case 'uses':
      return knows(event.fighter) ? event : { type: 'sheet', fighters: [event.fighter], sheet: null };
    case 'idle':
    case 'expiry':
    case 'revive':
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
  const knows: Knows = (id) =>
    [then, now].every(({ position: { field } }) => !field.fighters[id] || knowsOf(role, field.fighters[id]));
  const sees = (id: number, status: string): boolean =>
    knows(id) || shownOf(then, id).statuses.includes(status);
  return redact(event, then.position.field, { knows, sees });
}
