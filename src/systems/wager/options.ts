export interface Action {
  /** Added to the die. Low rolls are good, so +1 hurts. */
  readonly roll: number;
  readonly shield: number | 'all';
  readonly extra: number;
  readonly presses: boolean;
  /** A further modifier, by the opponent's action or `all-in`. */
  readonly versus: Readonly<Record<string, number>>;
}

export interface WagerRules {
  readonly system: 'wager';
  readonly tokenDivisor: number;
  readonly rounding: 'down' | 'up';
  readonly maxRoleplay: number;
  readonly minBet: number;
  readonly order: 'declare-first' | 'roll-first';
  readonly twentyFails: boolean;
  readonly critBelow: number;
  readonly critOn: 'natural' | 'modified';
  readonly success: 'below' | 'at-or-below';
  readonly extraFrom: 'bank' | 'opponent';
  readonly cap: number | null;
  readonly allIn: 'anyone' | 'trailing' | 'nobody';
  readonly allInRoll: number;
  readonly allInStake: 'matched' | 'everything';
  readonly allInTie: 'reroll' | 'lose' | 'push';
  readonly maxRounds: number | null;
  readonly actions: Readonly<Record<string, Action>>;
}

export const ALL_IN = 'all-in';
export const RAISES = 'raises';

export const PLAIN_ACTION: Action = { roll: 0, shield: 0, extra: 0, presses: false, versus: {} };

/** The original rules, with the default of each ruling. */
export const WAGER_RULES: WagerRules = {
  system: 'wager',
  tokenDivisor: 2,
  rounding: 'down',
  maxRoleplay: 2,
  minBet: 1,
  order: 'declare-first',
  twentyFails: false,
  critBelow: 3,
  critOn: 'natural',
  success: 'below',
  extraFrom: 'bank',
  cap: null,
  allIn: 'anyone',
  allInRoll: 0,
  allInStake: 'matched',
  allInTie: 'reroll',
  maxRounds: null,
  actions: {
    attack: { ...PLAIN_ACTION, roll: 1 },
    defend: { ...PLAIN_ACTION, roll: -1 },
    probe: { ...PLAIN_ACTION, shield: 'all' },
    'all-out-defence': { ...PLAIN_ACTION, roll: -1, shield: 1 },
    'all-out-attack': { ...PLAIN_ACTION, roll: 1, extra: 1 },
  },
};
