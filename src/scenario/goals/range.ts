import { quoted } from '../../parsing/names.js';
import { type Place, refuse } from '../../parsing/source.js';
import type { Range } from './goals.js';

const END = String.raw`\s*(?:([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)\s*(%)?)?\s*`;
const RANGE = new RegExp(`^${END}(?:\\.{2,3}|…)${END}$`, 'i');

/** Rounds away the floating-point error that dividing or multiplying by 100 leaves. */
export function tidy(value: number): number {
  return Number(value.toPrecision(15));
}

/** Reads LOW..HIGH. `fraction` is whether the measure lies from 0 to 1. */
export function readRange(typed: unknown, fraction: boolean, place: Place): Range {
  const text = typeof typed === 'string' ? typed.replace(/\s+/g, ' ').replace(/−/g, '-') : '';
  const [, from, fromMark, to, toMark] = RANGE.exec(text) ?? [];
  if (from === undefined && to === undefined) {
    const fault = /^[\s.…]*$/.test(String(typed ?? ''))
      ? 'This range is empty'
      : `${quoted(typed)} is not a range`;
    const examples = fraction ? '40%..60%, 0.6.. or ..20%' : '4..9, 4.. or ..9';
    refuse(place, `${fault}. Write LOW..HIGH with two dots, as in ${examples}.`);
  }
  if (!fraction && (fromMark || toMark)) refuse(place, 'This is a plain number, so it takes no % sign.');

  const [low, high] = [
    [from, fromMark, toMark],
    [to, toMark, fromMark],
  ].map(([digits, mark, otherMark]): number | null => {
    if (digits === undefined) return null;
    const value = Number(digits);
    if (!Number.isFinite(value)) refuse(place, `${quoted(digits)} is too large a number.`);
    // "40..60%" can only mean 40%, but "0.4..60%" could mean either.
    if (!mark && otherMark && value > 0 && value <= 1)
      refuse(place, `Is ${digits} a percentage? Put % on both ends of ${quoted(typed)}, or on neither.`);
    if (mark || otherMark) return tidy(value / 100);
    if (fraction && value > 2)
      refuse(place, `This lies from 0 to 1, so ${digits} is too large. Did you mean ${digits}%?`);
    return value;
  });
  if (low !== null && high !== null && low > high)
    refuse(place, `The range ${quoted(typed)} is empty, since its low end is above its high end.`);
  return { low, high };
}

/** A range as a goals file gives it. */
export function writtenRange({ low, high }: Range, fraction: boolean): string {
  return [low, high]
    .map((end) => (end === null ? '' : fraction ? `${tidy(end * 100)}%` : `${end}`))
    .join('..');
}
