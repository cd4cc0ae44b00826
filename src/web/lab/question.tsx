import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Segments } from '../ui/fields.js';

/** `show` is a view's measure. `x` and `y` are each PATH=VALUES, as `tiltyard sweep --vary` takes it. */
const PARTS = ['view', 'show', 'x', 'y', 'dice'] as const;

/** What the lab is asked about a scenario. It goes into the address as it is. */
export type Question = { readonly [Part in (typeof PARTS)[number]]?: string };

export function questionIn(query: URLSearchParams): Question {
  return Object.fromEntries(PARTS.map((key) => [key, query.get(key) ?? undefined]));
}

/** The question, and a way to change some parts of it. */
export const QuestionContext = createContext<[Question, (change: Question) => void]>([{}, () => {}]);

/** Which of a view's measures is on show, at first the first, and the control that picks another. */
export function useShown<T extends string>(titles: Readonly<Record<T, string>>): [T, VNode] {
  const [question, change] = useContext(QuestionContext);
  const options = (Object.keys(titles) as T[]).map((value) => ({ value, label: titles[value] }));
  const { value: shown } = options.find(({ value }) => value === question.show) ?? options[0];
  return [
    shown,
    <Segments label="Show" options={options} value={shown} onChange={(show) => change({ show })} />,
  ];
}
