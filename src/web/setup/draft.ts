import { TiltyardError } from '../../core/errors.js';
import { bySide } from '../../core/step.js';
import { describeFault } from '../../scenario/places.js';
import { resolveScenario } from '../../scenario/resolve.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { NO_ARMOUR, type SkirmishRules, UNARMED } from '../../skirmish/options.js';
import { PLAIN_SHEET, type SkirmishScenario, type Troop } from '../../skirmish/setup.js';
import { ALL_IN, RAISES, type WagerRules } from '../../wager/options.js';
import type { WagerScenario, WagerSide } from '../../wager/setup.js';
import { presetsFor } from './presets.js';
import { PLAIN_SIDE } from './written.js';

/** A scenario as it stands in a form: its names may be empty, and its numbers out of range. */
export type Draft = Scenario;

export type Checked =
  { readonly scenario: Scenario; readonly fault: null } | { readonly scenario: null; readonly fault: string };

export const BLANK_WAGER_SIDE: WagerSide = { ...PLAIN_SIDE, name: '', stat: 12, tactics: 'optimal' };

export function blankTroop({ weapons, armour }: SkirmishRules): Troop {
  const held = (gear: object, usual: string): string =>
    Object.hasOwn(gear, usual) ? usual : Object.keys(gear)[0];
  return {
    name: '',
    count: 1,
    injuries: 0,
    ...PLAIN_SHEET,
    weapon: held(weapons, UNARMED),
    armour: held(armour, NO_ARMOUR),
  };
}

export function blankDraft(system: Rules['system']): Draft {
  const { rules } = presetsFor(system)[0];
  if (rules.system === 'wager')
    return { system: 'wager', title: null, rules, sides: bySide(() => BLANK_WAGER_SIDE) };
  const fighters = [blankTroop(rules)];
  const sides = bySide(() => ({ name: '', stakes: null, fighters, tactics: 'focus' as const, deny: [] }));
  return { system: 'skirmish', title: null, rules, sides };
}

/** Under other rules of the same system. */
export function withRules(draft: Draft, rules: Rules): Draft {
  return draft.system === 'wager'
    ? withWagerRules(draft, rules as WagerRules)
    : withSkirmishRules(draft, rules as SkirmishRules);
}

/** A habit or a denial goes when its action does. */
function withWagerRules(draft: WagerScenario, rules: WagerRules): WagerScenario {
  const inForce = (name: string): boolean => Object.hasOwn(rules.actions, name);
  const sides = bySide((index): WagerSide => {
    const side = draft.sides[index];
    const habit = side.tactics === 'optimal' ? null : side.tactics.action;
    const kept = habit === null || inForce(habit) || (habit === ALL_IN && rules.allIn === 'anyone');
    const deny = side.deny.filter((name) => inForce(name) || name === ALL_IN || name === RAISES);
    return { ...side, tactics: kept ? side.tactics : 'optimal', deny };
  });
  return { ...draft, rules, sides };
}

/** Gear that someone carries stays in the rules. */
function withSkirmishRules(draft: SkirmishScenario, rules: SkirmishRules): SkirmishScenario {
  const troops = draft.sides.flatMap(({ fighters }) => fighters);
  const keeping = <T>(
    gear: Record<string, T>,
    old: Record<string, T>,
    carried: string[],
  ): Record<string, T> => ({
    ...gear,
    ...Object.fromEntries(
      carried.filter((name) => !Object.hasOwn(gear, name)).map((name) => [name, old[name]]),
    ),
  });
  const weapons = keeping(
    rules.weapons,
    draft.rules.weapons,
    troops.map(({ weapon }) => weapon),
  );
  const armour = keeping(
    rules.armour,
    draft.rules.armour,
    troops.map((troop) => troop.armour),
  );
  return { ...draft, rules: { ...rules, weapons, armour } };
}

/** The form holds no rules: what a file may say, it may say. */
export function check(draft: Draft): Checked {
  try {
    return { scenario: resolveScenario(draft), fault: null };
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    return { scenario: null, fault: describeFault(draft, error) };
  }
}
