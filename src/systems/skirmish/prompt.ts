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
  /** If several of the seat's fighters have yet to act, the orders that would play them all for this round. */
  readonly mobOrders: readonly {
    readonly label: string;
    readonly orders: { readonly habit: 'focus' | 'spread'; readonly lastRound: number; readonly wait: false };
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
