import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** Which of a view's measures is on show. It is held by the page, so that a link has it too. */
export const ShownContext = createContext<[string | undefined, (shown: string) => void]>([
  undefined,
  () => {},
]);

/** The first is shown until another is picked. */
export function useShown<T extends string>(measures: readonly T[]): [T, (measure: T) => void] {
  const [shown, show] = useContext(ShownContext);
  return [measures.find((measure) => measure === shown) ?? measures[0], show];
}
