import { requireWhole, TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { otherSide, type Side, winFor, withSide } from '../../core/step.js';
import { listed } from '../../core/words.js';
import { finish, type WagerOutcome, withPiles } from './game.js';
import { sameStat } from './stat-names.js';
import type { Voice, WagerChange, WagerState } from './state.js';
import { memberVoice, sheetOf, statOnSheet } from './voices.js';

/** Why no pile, stat, speaker or bonus can be changed now, or null if they can. */
export function whyNoAmendment({ result, choices }: WagerState): string | null {
  if (result) return 'The wager is over.';
  return choices ? 'The choices are revealed. Roll the dice first, or undo.' : null;
}

/** Applies what happens out of turn. */
export function amendWager(state: WagerState, change: WagerChange): WagerOutcome {
  const refusal = whyNoAmendment(state);
  const ends = change.type === 'end' || change.type === 'concede';
  if (refusal && (state.result || !ends)) throw new TiltyardError('illegal-change', refusal);
  if (change.type === 'end') return finish(state, change.result, 'called', []);
  const { side } = change;
  if (change.type === 'concede') return finish(state, winFor(otherSide(side)), 'concession', []);

  const { rules, sides } = state.scenario;
  const voice = state.voices[side];
  switch (change.type) {
    case 'roleplay': {
      requireWhole('illegal-change', 'A role-play bonus', change.bonus, 0, rules.maxRoleplay);
      const voices = withSide(state.voices, side, { ...voice, roleplay: change.bonus });
      return { state: { ...state, voices }, events: [{ type: 'bonus', side, bonus: change.bonus }] };
    }
    case 'speaker':
      if (voice.member === null)
        throw new TiltyardError('illegal-change', `${sides[side].name} is not a party.`);
      requireWhole('illegal-change', 'The member', change.member, 0, sides[side].members.length - 1);
      return withVoice(state, side, memberVoice(sides[side], change.member, voice));
    case 'stat': {
      const [statName, stat] =
        change.stat === undefined
          ? sheetStat(state, side, change.statName ?? '')
          : [change.statName ?? null, change.stat];
      requireWhole('illegal-change', 'A stat', stat, 1, LIMITS.stat);
      return withVoice(state, side, { ...voice, statName, stat });
    }
    case 'tokens': {
      requireWhole('illegal-change', 'A pile', change.tokens, 0, rules.cap ?? LIMITS.number);
      const changed = withPiles(state, withSide(state.piles, side, change.tokens));
      const events = [{ type: 'pile', side, from: state.piles[side], to: change.tokens } as const];
      if (change.tokens === 0) return finish(changed, winFor(otherSide(side)), 'tokens', events);
      return { state: changed, events };
    }
  }
}

function withVoice(state: WagerState, side: Side, voice: Voice): WagerOutcome {
  return {
    state: { ...state, voices: withSide(state.voices, side, voice) },
    events: [{ type: 'voice', side, voice }],
  };
}

function sheetStat(state: WagerState, side: Side, statName: string): [string, number] {
  const party = state.scenario.sides[side];
  const { member } = state.voices[side];
  const found =
    statOnSheet(party, member, statName) ?? sheetOf(party, member).find(([name]) => sameStat(name, statName));
  if (found) return found;
  const names = sheetOf(party, member).map(([name]) => name);
  throw new TiltyardError('illegal-change', `"${statName}" is not on the sheet, which has ${listed(names)}.`);
}
