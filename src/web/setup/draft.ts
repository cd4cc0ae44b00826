import { bySide } from '../../core/step.js';
import { faultsIn, resolveScenario } from '../../scenario/resolve.js';
import { fieldOf } from '../../scenario/rules.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { NO_ARMOUR, type SkirmishRules, UNARMED } from '../../systems/skirmish/options.js';
import { PLAIN_SHEET, type SkirmishScenario, type Troop } from '../../systems/skirmish/setup.js';
import { ALL_IN, RAISES, type WagerRules } from '../../systems/wager/options.js';
import type { WagerScenario, WagerSide } from '../../systems/wager/setup.js';
import { fullest, type Hurt, recounted } from '../roster/health.js';
import type { Fault } from '../ui/faults.js';
import { presetsFor } from './presets.js';
import { PLAIN_SIDE } from './written.js';

/** A scenario as it stands in a form: its names may be empty, and its numbers out of range or NaN. */
export type Draft = Scenario;

/** In a draft, a fighter also remembers the injuries that a short health track can't show. */
export type DraftTroop = Troop & { readonly hurt?: Hurt };

export interface Checked {
  /** Null while there is a fault. */
  readonly scenario: Scenario | null;
  readonly faults: readonly Fault[];
}

export const BLANK_WAGER_SIDE: WagerSide = { ...PLAIN_SIDE, stat: 12, tactics: 'optimal' };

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

/** A fighter who has `hurt`, on a health track of this many steps. */
export function onTrack(troop: Troop, hurt: Hurt, steps: number): DraftTroop {
  return { ...troop, injuries: recounted(hurt, steps), hurt: hurt.injuries > 0 ? hurt : undefined };
}

/** Gear that someone carries stays in the rules, and a change of health track neither fells nor heals. */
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
  const steps = draft.rules.health.length;
  const sides = bySide((side) => ({
    ...draft.sides[side],
    fighters: draft.sides[side].fighters.map((troop: DraftTroop) =>
      onTrack(troop, fullest({ injuries: troop.injuries, steps }, troop.hurt), rules.health.length),
    ),
  }));
  return { ...draft, rules: { ...rules, weapons, armour }, sides };
}

/** The form holds no rules: what a file may say, it may say. */
export function check(draft: Draft): Checked {
  const sides = draft.sides.map((side) =>
    'fighters' in side
      ? { ...side, fighters: side.fighters.map(({ hurt: _, ...troop }: DraftTroop) => troop) }
      : side,
  );
  const typed = { ...draft, sides } as unknown as Scenario;
  const faults = faultsIn(typed);
  return { scenario: faults.length > 0 ? null : resolveScenario(typed), faults };
}

/** A scenario with only the names that `data` gave it. A made-up one, such as "Red", would pass for a typed one. */
export function asDraft(scenario: Scenario, data: unknown): Draft {
  const unnamed = (made: object, given: unknown): object => {
    const lists = ['sides', 'fighters', 'members'].flatMap((key) => {
      const items: object[] | undefined = Reflect.get(made, key);
      return items
        ? [[key, items.map((item, index) => unnamed(item, Object(fieldOf(given, key))[index]))]]
        : [];
    });
    const nameless = 'name' in made && !`${fieldOf(given, 'name') ?? ''}`.trim();
    return { ...made, ...Object.fromEntries(lists), ...(nameless && { name: '' }) };
  };
  return unnamed(scenario, data) as Draft;
}
