import type { Key } from 'node:readline';
import { isCancel, log, password, type SelectOptions, select, text, updateSettings } from '@clack/prompts';
import { TiltyardError } from '../../core/errors.js';
import { clearProgress, plain } from '../output.js';

// Otherwise Ctrl-D would close the input and leave the prompt unanswered.
updateSettings({ aliases: { '\x04': 'cancel' } });

/** Thrown by a prompt on Escape. */
export class Back extends Error {}
/** Thrown by a prompt on Ctrl-C or Ctrl-D. */
export class Leave extends Error {}

export interface MenuItem<T> {
  readonly label: string;
  readonly value: T;
  readonly hint?: string;
}

export function requireTerminal(): void {
  if (process.stdin.isTTY) return;
  throw new TiltyardError(
    'bad-input',
    'Playing needs a terminal to ask questions on. Run it in one, or add --auto to let the computer play.',
  );
}

/** Clack cancels alike on Escape and Ctrl-C, so the keys are watched here. */
async function asked<T>(prompt: () => Promise<T | symbol>): Promise<T> {
  requireTerminal();
  clearProgress();
  let leaving = false;
  const watch = (_: unknown, { ctrl, name }: Key): void => {
    if (ctrl && (name === 'c' || name === 'd')) leaving = true;
  };
  process.stdin.on('keypress', watch);
  const answer = await prompt().finally(() => process.stdin.off('keypress', watch));
  if (isCancel(answer)) throw leaving ? new Leave() : new Back();
  return answer as T;
}

/** One of a list. `current` is where the cursor starts. */
export async function choose<T>(message: string, offers: readonly MenuItem<T>[], current?: T): Promise<T> {
  const options: SelectOptions<number>['options'] = offers.map(({ label, hint }, index) => ({
    value: index,
    label: plain(label),
    hint: hint && plain(hint),
  }));
  const initialValue = offers.findIndex(({ value }) => value === current);
  const index = await asked<number>(() =>
    select({ message: plain(message), options, initialValue, showInstructions: false }),
  );
  return offers[index].value;
}

/** The same, without asking if there is only one. */
export async function chooseIfAny<T>(message: string, offers: readonly MenuItem<T>[]): Promise<T> {
  return offers.length === 1 ? offers[0].value : choose(message, offers);
}

/** Goes back unless `action` is picked, which Enter alone does not do. */
export async function confirm(message: string, action: string): Promise<void> {
  const offers = [
    { value: false, label: 'Go back' },
    { value: true, label: action },
  ];
  if (!(await choose(message, offers))) throw new Back();
}

/** Enter alone gives `defaultValue`. `initialValue` is there as if already typed. */
export async function askText(
  message: string,
  placeholder?: string,
  defaultValue?: string,
  initialValue?: string,
): Promise<string> {
  const typed = await asked<string | undefined>(() =>
    text({
      message: plain(message),
      placeholder: placeholder && plain(placeholder),
      defaultValue,
      initialValue,
    }),
  );
  return typed?.trim() ?? '';
}

/** Shows nothing of what is typed, not even its length. */
export async function askUnseen(message: string): Promise<string> {
  const typed = await asked<string | undefined>(() => password({ message: plain(message), mask: '' }));
  return typed?.trim() ?? '';
}

/** A whole number in the range, or null for Enter alone. */
export async function askWholeOrBlank(
  message: string,
  least: number,
  most: number,
  ask: (question: string) => Promise<string>,
): Promise<number | null> {
  for (;;) {
    const typed = await ask(`${message} (${least} to ${most})`);
    if (typed === '') return null;
    const value = /^[+-]?\d+$/.test(typed) ? Number(typed) : Number.NaN;
    if (value >= least && value <= most) return value;
    warn(`Give a whole number from ${least} to ${most}.`);
  }
}

/** The same, where Enter alone gives `usual`. */
export async function askWhole(message: string, least: number, most: number, usual: number): Promise<number> {
  const ask = (question: string): Promise<string> => askText(question, `${usual}`, `${usual}`);
  return (await askWholeOrBlank(message, least, most, ask)) ?? usual;
}

export function warn(message: string): void {
  log.warn(plain(message));
}
