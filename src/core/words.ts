import type { Term } from './step.js';

/** One line of the story, and the arithmetic behind it. */
export interface Line {
  readonly text: string;
  readonly detail: readonly string[];
}

export function line(text: string, ...detail: string[]): Line {
  return { text, detail };
}

/** With a true minus sign. */
export function number(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

/** "10,000". Asking a locale would add a tenth to a command's start-up. */
export function grouped(whole: number): string {
  return `${whole}`.replace(/\B(?=(\d{3})+$)/g, ',');
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : number(value);
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** "− 1 defend − 2 role-play": terms that follow a first number. */
export function addends(terms: readonly Term[]): string {
  return terms.map(({ value, label }) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)} ${label}`).join('');
}

/** "3 bet − 1 shield" */
export function sum([first, ...rest]: readonly Term[]): string {
  return `${number(first.value)} ${first.label}${addends(rest)}`;
}

/** "riot-gear" as "riot gear". */
export function spaced(name: string): string {
  return name.replaceAll('-', ' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** After one subject, and in the past. */
const VERBS = {
  win: ['wins', 'won'],
  lose: ['loses', 'lost'],
  gain: ['gains', 'gained'],
  have: ['has', 'got'],
  concede: ['concedes', 'conceded'],
  succeed: ['succeeds', 'succeeded'],
  fail: ['fails', 'failed'],
  crit: ['crits', 'critted'],
} as const;

/**
 * A side's name and its verb: "Mirabel wins", "The pirates win". "Orcs" and "Silas" can't be told apart, so they take the
 * past tense, which suits both.
 */
export function agreeing(name: string, verb: keyof typeof VERBS): string {
  const [head] = name.split(/ (?:of|from|in|at|with) |,| \(/);
  if (/ (?:and|&) .| \p{Ll}*(?:[^\P{Ll}sui]s|folk)$| (?:men|women|people|children)$/u.test(head))
    return `${name} ${verb}`;
  const [singular, past] = VERBS[verb];
  return `${name} ${/(?:[^s]s|men|folk|people|children)$/i.test(head) ? past : singular}`;
}
