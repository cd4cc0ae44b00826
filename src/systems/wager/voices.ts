import type { WagerSide } from './setup.js';
import type { Voice } from './state.js';

/** The stats that a speaker may pick from: a member's own, or else the side's starting one. */
export function sheetOf(side: WagerSide, member: number | null): [string, number][] {
  return member === null
    ? [[side.statName ?? 'stat', side.stat]]
    : Object.entries(side.members[member].stats);
}

/** The stat of that name, in any letter case. */
export function statOnSheet(
  side: WagerSide,
  member: number | null,
  statName: string | null,
): [string, number] | undefined {
  return sheetOf(side, member).find(([name]) => name.toLowerCase() === statName?.trim().toLowerCase());
}

/** A member takes the floor with the stat in use if they have it, or else with their best. */
export function memberVoice(side: WagerSide, member: number, previous: Voice): Voice {
  const best = sheetOf(side, member).sort((one, another) => another[1] - one[1])[0];
  const [statName, stat] = statOnSheet(side, member, previous.statName) ?? best;
  return { ...previous, member, statName, stat };
}

export function openingVoice(side: WagerSide): Voice {
  const voice: Voice = { member: null, stat: side.stat, statName: side.statName, roleplay: side.roleplay };
  return side.members.length > 0 ? memberVoice(side, 0, voice) : voice;
}

/** A granted bonus lasts one round. A change of stat lasts, and a party takes turns. */
export function nextVoice(side: WagerSide, previous: Voice): Voice {
  const voice: Voice = { ...previous, roleplay: side.roleplay };
  return voice.member === null ? voice : memberVoice(side, (voice.member + 1) % side.members.length, voice);
}
