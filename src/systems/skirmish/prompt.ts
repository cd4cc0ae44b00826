import type { ChoicePrompt } from '../../core/system.js';
import type { SkirmishChoice } from './state.js';

/** What an attack would do. */
export interface Prospect {
  readonly margin: number;
  readonly insight: number;
  /** How many dice of how many faces, and the numbers that they need. */
  readonly dice: number;
  readonly die: number;
  readonly hitOn: number;
  readonly benefitOn: number;
  /** The names of the modifiers that apply. */
  readonly modifiers: readonly string[];
  /** The injuries from a plain hit, and from one with a benefit taken as damage. */
  readonly onHit: number;
  readonly onSix: number;
  readonly canInjure: boolean;
}

/** One of a fighter's abilities that take a turn. Fighters of whom the same would be said are listed together. */
export interface AbilityOffer {
  readonly name: string;
  readonly label: string;
  /** What it does, in sentences. It is empty, and the numbers are null, if the user is hidden. */
  readonly text: string;
  /** Both are null if there is no limit. */
  readonly uses: number | null;
  readonly left: number | null;
  /** How many fighters one use may take. */
  readonly most: number | null;
  /** Why it can't be used now, or null if it can. */
  readonly whyNot: string | null;
  /** Whom it can take. `hint` says what that needs and would do. `prospect` is null for help, or if it would tell a secret. */
  readonly targets: readonly {
    readonly fighters: readonly number[];
    readonly prospect: Prospect | null;
    readonly hint: string;
    /** It would do nothing, as far as this reader knows. */
    readonly isFutile: boolean;
  }[];
  /** Those whom it is aimed at but can't take. `why` is null if the reason is a secret. */
  readonly barred: readonly { readonly fighters: readonly number[]; readonly why: string | null }[];
  /** As many as it may still take, of those for whom it isn't futile, to name in one move. Null unless they are several. */
  readonly all: { readonly label: string; readonly targets: readonly number[] } | null;
}

export interface TurnPrompt extends ChoicePrompt<SkirmishChoice> {
  readonly kind: 'turn';
  readonly fighter: number;
  /** Which of the fighter's attacks this is, from 1, and how many it has. Null if the fighter is hidden. */
  readonly attack: number;
  readonly attacks: number | null;
  /** `prospect` is null if it would tell of a hidden fighter. */
  readonly targets: readonly { readonly fighter: number; readonly prospect: Prospect | null }[];
  /** The standing opponents who are no target, with the bars that this reader may know of. */
  readonly barred: readonly { readonly fighter: number; readonly modifiers: readonly string[] }[];
  /** None after the turn's first attack, and only the one in use while fighters are being named for it. */
  readonly abilities: readonly AbilityOffer[];
  /** The ability in use, whom it has taken, and how many it may take. `pass` then stops it, and nothing else is on offer. */
  readonly naming: {
    readonly ability: string;
    readonly named: readonly number[];
    readonly most: number | null;
  } | null;
  /** If several of the seat's fighters have yet to act, the orders that would play them all for this round. */
  readonly mobOrders: readonly {
    readonly label: string;
    readonly orders: {
      readonly habit: 'focus' | 'spread';
      readonly lastRound: number;
      readonly wait: false;
      readonly spend: boolean;
    };
  }[];
}

export interface BenefitPrompt extends ChoicePrompt<SkirmishChoice> {
  readonly kind: 'benefit';
  readonly fighter: number;
  readonly target: number;
  /** What was rolled, and on a die of how many faces. Empty and null if the attacker is hidden. */
  readonly faces: readonly number[];
  readonly die: number | null;
  /** The injuries that each of `choices` would deal. Null if that would tell of a hidden fighter. */
  readonly injuries: readonly number[] | null;
}
