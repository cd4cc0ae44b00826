import { useLayoutEffect, useState } from 'preact/hooks';
import { toast } from './toast.js';

// What is being typed, valid or not, kept for as long as the tab is open.

/** A new shape of anything kept here takes a new prefix. */
const PREFIX = 'tiltyard.form.';
/** JSON would turn NaN, which is an emptied number, into null. */
const EMPTIED = { emptiedNumber: true };

let warned = false;

export function readKept<T>(name: string): T | null {
  try {
    const text = sessionStorage.getItem(PREFIX + name) ?? 'null';
    return JSON.parse(text, (_, value) => (value?.emptiedNumber === true ? Number.NaN : value));
  } catch {
    return null;
  }
}

export function writeKept(name: string, value: unknown): void {
  try {
    const text = JSON.stringify(value ?? null, (_, part) => (Number.isNaN(part) ? EMPTIED : part));
    sessionStorage.setItem(PREFIX + name, text);
  } catch {
    if (!warned) toast('This browser’s storage is full or switched off, so a reload may lose what you type.');
    warned = true;
  }
}

/** `crypto.randomUUID` is missing over plain HTTP on a LAN. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Names the present step of the tab's history. The name outlasts a reload, and comes back with Back. */
function historyStep(): string {
  if (!history.state?.step) history.replaceState({ step: randomId() }, '');
  return history.state.step;
}

/** State that a reload, Back or Forward finds as it was left. A link to the same page starts afresh. */
export function useKept<T>(name: string, initial: T): [T, (value: T | ((before: T) => T)) => void] {
  const [value, setValue] = useState(() => readKept<T>(`${historyStep()}.${name}`) ?? initial);
  useLayoutEffect(() => writeKept(`${historyStep()}.${name}`, value), [value]);
  return [value, setValue];
}
