import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Scenario } from '../../scenario/scenario.js';
import { Segments, SelectField } from '../ui/fields.js';
import { variablesOf } from './axes.js';

/** Each is PATH=VALUES, as `tiltyard sweep --vary` takes it. */
export const AXES = ['x', 'y', 'z', 'w'] as const;
/** `view` is the open tab, `show` the measure that it draws, and `dice` the dice in the armour comparison. */
const PARTS = ['view', 'show', ...AXES, 'dice'] as const;

/** What the lab is asked about a scenario. It goes into the address as it is. */
export type Question = { readonly [Part in (typeof PARTS)[number]]?: string };

/**
 * What the address asks, or else what was `last` asked. A scenario that has just been `opened` shows its odds first,
 * and keeps the last sweep only if it has all that was varied.
 */
export function firstQuestion(query: URLSearchParams, last: Question, opened: Scenario | null): Question {
  if (PARTS.some((part) => query.has(part)))
    return Object.fromEntries(PARTS.map((part) => [part, query.get(part) ?? undefined]));
  if (!opened) return last;
  const paths = variablesOf(opened).map(({ path }) => path);
  const fits = AXES.flatMap((axis) => last[axis] ?? []).every((axis) => paths.includes(axis.split('=')[0]));
  return fits ? { ...last, view: undefined, show: undefined } : {};
}

/** The question, and a way to change some parts of it. */
export const QuestionContext = createContext<[Question, (change: Question) => void]>([{}, () => {}]);

/** More than this don't fit side by side on a phone. */
const MOST_SEGMENTS = 3;

/** Which of a view's measures is on show, at first the first, and the control that picks another. */
export function useShown<T extends string>(titles: Readonly<Record<T, string>>): [T, VNode] {
  const [question, change] = useContext(QuestionContext);
  const options = (Object.keys(titles) as T[]).map((value) => ({ value, label: titles[value] }));
  const { value: shown } = options.find(({ value }) => value === question.show) ?? options[0];
  const Picker = options.length > MOST_SEGMENTS ? SelectField : Segments;
  return [
    shown,
    <Picker label="Show" options={options} value={shown} onChange={(show) => change({ show })} />,
  ];
}
