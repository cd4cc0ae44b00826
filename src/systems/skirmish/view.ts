import { bySide, type Pair, type Side } from '../../core/step.js';
import type { Ask, Role } from '../../core/system.js';
import { whyNoChange } from './amend.js';
import { canInjure, injuriesDealt, insightInto, marginOf } from './attack.js';
import type { Fighter, Slot } from './field.js';
import { knowsOf, rulesKnownTo } from './hidden.js';
import type { SkirmishRules } from './options.js';
import { readRoll } from './roll.js';
import type { Sheet } from './setup.js';
import type { SkirmishChoice, SkirmishState } from './state.js';
import { actorOf, hasWaited, type Position, takesTurn, targetsOf } from './turns.js';

export interface FighterView {
  readonly id: number;
  readonly name: string;
  readonly side: Side;
  readonly seat: number;
  readonly status: 'standing' | 'out' | 'dead' | 'fled' | 'surrendered';
  /** They fled or surrendered, and the GM can bring them back now. */
  readonly canReturn: boolean;
  /** Null if they are hidden from this reader. */
  readonly numbers: {
    readonly sheet: Sheet;
    readonly offence: number;
    readonly defence: number;
    readonly initiative: number;
    readonly injuries: number;
  } | null;
}

/** What has been learnt of one fighter's defence. */
export interface InsightView {
  readonly target: number;
  /** Who holds it: a fighter, or with null the whole of the side. */
  readonly fighter: number | null;
  readonly side: Side;
  readonly count: number;
}

export interface SkirmishBoard {
  readonly system: 'skirmish';
  readonly rules: SkirmishRules;
  readonly sides: Pair<{ readonly name: string; readonly stakes: string | null }>;
  readonly fighters: readonly FighterView[];
  /** The turns still to come this round, starting with the present one. A hidden fighter may act at any moment, so it is listed next. */
  readonly turns: readonly {
    readonly fighter: number;
    readonly initiative: number | null;
    readonly waited: boolean;
  }[];
  readonly insights: readonly InsightView[];
  /** Whom the present turn's attack is aimed at, once it is. */
  readonly target: number | null;
  /** It is a stalemate that the GM may play on from, or change. */
  readonly canPlayOn: boolean;
  /** False while dice lie on the table, and once the fight is won. */
  readonly canAmend: boolean;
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

function fighterView(state: SkirmishState, role: Role, fighter: Fighter): FighterView {
  const { field, wounds } = state.position;
  const { id, name, side, troop, sheet, offence, defence, initiative, left } = fighter;
  const injuries = wounds.injuries[id];
  const status = injuries > field.outAt ? 'dead' : injuries === field.outAt ? 'out' : (left ?? 'standing');
  const numbers = knowsOf(role, fighter) ? { sheet, offence, defence, initiative, injuries } : null;
  const canReturn = left !== null && whyNoChange(state, 'return') === null;
  return { id, name, side, seat: troop, status, canReturn, numbers };
}

function turnsToCome(
  { field, wounds, agenda, at, fallen, result }: Position,
  role: Role,
): SkirmishBoard['turns'] {
  if (result) return [];
  const knows = ({ fighter }: Slot): boolean => knowsOf(role, field.fighters[fighter]);
  const [present, ...later] = agenda.slice(at);
  const comes = (slot: Slot): boolean => {
    const inThisStep = field.rules.ties === 'simultaneous' && slot.initiative === present.initiative;
    // Striking back as it falls would tell of a tie in initiative.
    const down = inThisStep && knows(slot) && knows(present) ? fallen : [];
    return takesTurn(field, wounds, down, field.fighters[slot.fighter]);
  };
  const coming = later.filter(comes);
  const unplaced = coming
    .filter((slot) => !knows(slot))
    .sort((one, another) => one.fighter - another.fighter);
  return [present, ...unplaced, ...coming.filter(knows)].map((slot) => ({
    ...slot,
    initiative: knows(slot) ? slot.initiative : null,
  }));
}

/** A hidden fighter's insights are as secret as its dice, and so is a sum that holds them. */
function insightsKnownTo(role: Role, { field, wounds }: Position): InsightView[] {
  const shared = field.rules.insight === 'shared';
  return wounds.insights.flatMap((counts = [], holder) => {
    const holders = shared ? field.sides[holder] : [field.fighters[holder]];
    if (!holders.some(({ troop }) => troop === role) && !holders.every((each) => knowsOf(role, each)))
      return [];
    const [{ id, side }] = holders;
    return counts.flatMap((count, target) =>
      count > 0 ? [{ target, fighter: shared ? null : id, side, count }] : [],
    );
  });
}

export function skirmishBoard(state: SkirmishState, role: Role): SkirmishBoard {
  const { scenario, position, blow, called } = state;
  return {
    system: 'skirmish',
    rules: rulesKnownTo(role, state),
    sides: bySide((side) => ({ name: scenario.sides[side].name, stakes: scenario.sides[side].stakes })),
    fighters: position.field.fighters.map((fighter) => fighterView(state, role, fighter)),
    turns: turnsToCome(position, role),
    insights: insightsKnownTo(role, position),
    target: blow?.target ?? null,
    canPlayOn: position.result === 'stalemate' && !called,
    canAmend: whyNoChange(state, 'sheet') === null,
  };
}

export function skirmishPrompt(
  { position, blow }: SkirmishState,
  role: Role,
  ask: Ask<SkirmishChoice>,
): TurnPrompt | BenefitPrompt {
  const { field, wounds } = position;
  const { rules } = field;
  const actor = actorOf(position);
  const choices = ask.menu.entries.map(({ choice }) => choice);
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
