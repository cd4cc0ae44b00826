export interface Weapon {
  readonly tier: number;
  readonly speed: number;
  readonly heft: number;
}

export interface SkirmishRules {
  readonly system: 'skirmish';
  readonly ties: 'simultaneous' | 'listed';
  readonly insight: 'off' | 'personal' | 'shared';
  readonly extraSixes: boolean;
  readonly heft: boolean;
  readonly wait: boolean;
  readonly waitCost: number;
  /** One step an injury. A fighter on the last step is out. */
  readonly health: readonly string[];
  readonly weapons: Readonly<Record<string, Weapon>>;
  /** The tier of each armour. */
  readonly armour: Readonly<Record<string, number>>;
}

export const UNARMED = 'unarmed';
export const NO_ARMOUR = 'none';

/** The original rules, with every option off. */
export const SKIRMISH_RULES: SkirmishRules = {
  system: 'skirmish',
  ties: 'simultaneous',
  insight: 'off',
  extraSixes: false,
  heft: false,
  wait: false,
  waitCost: 2,
  health: ['healthy', 'bruised', 'battered', 'bloodied', 'broken'],
  weapons: {
    unarmed: { tier: 0, speed: 5, heft: -1 },
    dagger: { tier: 1, speed: 5, heft: -1 },
    club: { tier: 1, speed: 3, heft: 1 },
    staff: { tier: 1, speed: 4, heft: 0 },
    shortsword: { tier: 2, speed: 4, heft: -1 },
    axe: { tier: 2, speed: 2, heft: 1 },
    spear: { tier: 2, speed: 3, heft: 0 },
    longsword: { tier: 3, speed: 2, heft: 0 },
    polearm: { tier: 3, speed: 1, heft: 1 },
    trident: { tier: 3, speed: 2, heft: 0 },
  },
  armour: { none: 0, padded: 1, leather: 1, mail: 2, plate: 3 },
};
