import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Segments, SelectField } from '../ui/fields.js';

/** Each is PATH=VALUES, as `tiltyard sweep --vary` takes it. */
export const AXES = ['x', 'y', 'z', 'w'] as const;
/** `show` is a view's measure. */
const PARTS = ['view', 'show', ...AXES, 'dice'] as const;

/** What the lab is asked about a scenario. It goes into the address as it is. */
export type Question = { readonly [Part in (typeof PARTS)[number]]?: string };

export function questionIn(query: URLSearchParams): Question {
  return Object.fromEntries(PARTS.map((key) => [key, query.get(key) ?? undefined]));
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
