import { bySide, type Pair } from '../../core/step.js';
import type { Ask, ChoicePrompt } from '../../core/system.js';
import { whyNoAmendment } from './amend.js';
import type { WagerRules } from './options.js';
import { seatDue } from './seats.js';
import { startingPile, type WagerChoice } from './setup.js';
import type { WagerState } from './state.js';
import { sheetOf } from './voices.js';
import { describeWagerChoice } from './wording.js';

export interface WagerSideView {
  readonly name: string;
  readonly stakes: string | null;
  readonly tokens: number;
  readonly start: number;
  readonly lowest: number;
  readonly offence: number;
  readonly defence: number;
  /** The seat that speaks this round, what it rolls against, and the stats that it may pick from. */
  readonly speaker: number;
  readonly stat: number;
  readonly statName: string | null;
  readonly sheet: readonly { readonly name: string; readonly stat: number }[];
  readonly roleplay: number;
  /** This round's choice, once it is revealed or declared in the open. */
  readonly choice: WagerChoice | null;
  /** Its die, while that lies on the table under `roll-first`. */
  readonly die: number | null;
}

export interface WagerBoard {
  readonly system: 'wager';
  readonly rules: WagerRules;
  readonly sides: Pair<WagerSideView>;
  /** False once the choices are revealed, or it is over. A side can still concede until the end. */
  readonly canAmend: boolean;
}

export interface BetPrompt extends ChoicePrompt<WagerChoice> {
  readonly kind: 'bet';
}

export function wagerBoard(state: WagerState, declared: Pair<WagerChoice | null>): WagerBoard {
  const { rules, sides } = state.scenario;
  const sideView = bySide((side): WagerSideView => {
    const { name, stakes, offence, defence } = sides[side];
    const { member, stat, statName, roleplay } = state.voices[side];
    return {
      name,
      stakes,
      tokens: state.piles[side],
      start: startingPile(rules, sides[side]),
      lowest: state.lowest[side],
      offence,
      defence,
      speaker: seatDue(state, side),
      stat,
      statName,
      sheet: sheetOf(sides[side], member).map(([label, value]) => ({ name: label, stat: value })),
      roleplay,
      choice: state.choices?.[side] ?? declared[side],
      die: state.faces?.[side] ?? null,
    };
  });
  return { system: 'wager', rules, sides: sideView, canAmend: whyNoAmendment(state) === null };
}

export function betPrompt({ prompt, seat, menu }: Ask<WagerChoice>): BetPrompt {
  const choices = menu.entries.map(({ choice }) => choice);
  return { kind: 'bet', id: prompt, seat, choices, labels: choices.map(describeWagerChoice) };
}
