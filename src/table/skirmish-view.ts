import { bySide, type Pair, type Side } from '../core/step.js';
import { canInjure, injuriesDealt, insightInto, marginOf } from '../skirmish/attack.js';
import type { Fighter } from '../skirmish/field.js';
import type { SkirmishRules } from '../skirmish/options.js';
import { readRoll } from '../skirmish/roll.js';
import type { Sheet } from '../skirmish/setup.js';
import type { SkirmishChoice, SkirmishState } from '../skirmish/state.js';
import { actorOf, hasWaited, type Position, takesTurn, targetsOf } from '../skirmish/turns.js';
import { knowsOf } from './hidden.js';
import type { Ask } from './match.js';
import type { Role } from './seats.js';

export interface FighterView {
  readonly id: number;
  readonly name: string;
  readonly side: Side;
  readonly seat: number;
  readonly status: 'standing' | 'out' | 'dead' | 'fled' | 'surrendered';
  /** Null if they are hidden from this reader. */
  readonly numbers: {
    readonly sheet: Sheet;
    readonly offence: number;
    readonly defence: number;
    readonly initiative: number;
    readonly injuries: number;
  } | null;
}

export interface SkirmishBoard {
  readonly system: 'skirmish';
  readonly rules: SkirmishRules;
  readonly sides: Pair<{ readonly name: string; readonly stakes: string | null }>;
  readonly fighters: readonly FighterView[];
  /** The turns still to come this round, starting with the present one. */
  readonly turns: readonly {
    readonly fighter: number;
    readonly initiative: number | null;
    readonly waited: boolean;
  }[];
  /** Whom the present turn's attack is aimed at, once it is. */
  readonly target: number | null;
  /** It is a stalemate that the GM may play on from, or change. */
  readonly canPlayOn: boolean;
}

/** What an attack would do. */
export interface Prospect {
  readonly margin: number;
  readonly insight: number;
  /** The injuries from a 4 or 5, and from one 6 taken as damage. */
  readonly onHit: number;
  readonly onSix: number;
  readonly canInjure: boolean;
}

interface FighterPrompt {
  readonly id: string;
  readonly seat: number;
  readonly fighter: number;
  readonly choices: readonly SkirmishChoice[];
}

export interface TurnPrompt extends FighterPrompt {
  readonly kind: 'turn';
  /** `prospect` is null against a hidden fighter. */
  readonly targets: readonly { readonly fighter: number; readonly prospect: Prospect | null }[];
}

export interface BenefitPrompt extends FighterPrompt {
  readonly kind: 'benefit';
  readonly target: number;
  readonly faces: readonly number[];
  /** The injuries that each of `choices` would deal; null against a hidden fighter. */
  readonly injuries: readonly number[] | null;
}

function fighterView({ field, wounds }: Position, role: Role, fighter: Fighter): FighterView {
  const { id, name, side, troop, sheet, offence, defence, initiative, left } = fighter;
  const injuries = wounds.injuries[id];
  const status = injuries > field.outAt ? 'dead' : injuries === field.outAt ? 'out' : (left ?? 'standing');
  const numbers = knowsOf(role, fighter) ? { sheet, offence, defence, initiative, injuries } : null;
  return { id, name, side, seat: troop, status, numbers };
}

export function skirmishBoard(
  { scenario, position, blow, called }: SkirmishState,
  role: Role,
): SkirmishBoard {
  const { field, wounds, agenda, at, fallen, result } = position;
  const inThisStep = (initiative: number): boolean =>
    field.rules.ties === 'simultaneous' && initiative === agenda[at].initiative;
  const turns = (result ? [] : agenda.slice(at))
    .filter((slot) =>
      takesTurn(field, wounds, inThisStep(slot.initiative) ? fallen : [], field.fighters[slot.fighter]),
    )
    .map(({ fighter, initiative, waited }) => ({
      fighter,
      initiative: knowsOf(role, field.fighters[fighter]) ? initiative : null,
      waited,
    }));
  return {
    system: 'skirmish',
    rules: scenario.rules,
    sides: bySide((side) => ({ name: scenario.sides[side].name, stakes: scenario.sides[side].stakes })),
    fighters: field.fighters.map((fighter) => fighterView(position, role, fighter)),
    turns,
    target: blow?.target ?? null,
    canPlayOn: result === 'stalemate' && !called,
  };
}

export function skirmishPrompt(
  { position, blow }: SkirmishState,
  role: Role,
  ask: Ask,
): TurnPrompt | BenefitPrompt {
  const { field, wounds } = position;
  const { rules } = field;
  const actor = actorOf(position);
  const choices = ask.menu.entries.map(({ choice }) => choice as SkirmishChoice);
  const prompt: FighterPrompt = { id: ask.prompt, seat: ask.seat, fighter: actor.id, choices };
  const marginAgainst = (target: Fighter): number =>
    marginOf(rules, wounds, actor, target, hasWaited(position));

  if (blow?.faces) {
    const target = field.fighters[blow.target];
    const benefits = readRoll(rules, blow.faces);
    const injuries = choices.map((_, insights) =>
      injuriesDealt(rules, actor, marginAgainst(target), benefits - insights),
    );
    return {
      kind: 'benefit',
      ...prompt,
      target: target.id,
      faces: blow.faces,
      injuries: knowsOf(role, target) ? injuries : null,
    };
  }
  const prospectOf = (target: Fighter): Prospect => {
    const margin = marginAgainst(target);
    return {
      margin,
      insight: insightInto(rules, wounds, actor, target),
      onHit: injuriesDealt(rules, actor, margin, 0),
      onSix: injuriesDealt(rules, actor, margin, 1),
      canInjure: canInjure(rules, actor, margin),
    };
  };
  const targets = targetsOf(position).map((target) => ({
    fighter: target.id,
    prospect: knowsOf(role, target) ? prospectOf(target) : null,
  }));
  return { kind: 'turn', ...prompt, targets };
}
