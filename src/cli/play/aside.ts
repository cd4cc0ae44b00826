import { Back, choose, type Offer } from './prompts.js';

/** What can be asked for in place of an answer: the GM's menu, or an undo. */
export type Aside = 'gm' | 'undo';

/** A question about the game. It offers the asides too, and Escape opens the GM's menu. */
export function chooseOrAside<T>(
  message: string,
  offers: readonly Offer<T>[],
  canUndo: boolean,
): Promise<T | Aside> {
  const undo: Offer<Aside>[] = canUndo ? [{ value: 'undo', label: 'Undo' }] : [];
  return choose<T | Aside>(message, [...offers, ...undo, { value: 'gm', label: 'GM menu…' }]).catch(toGm);
}

export function toGm(error: unknown): 'gm' {
  if (error instanceof Back) return 'gm';
  throw error;
}

/** The aside that was typed in place of an answer, if any. */
export function typedAside(typed: string): Aside | undefined {
  return (['gm', 'undo'] as const).find((aside) => aside === typed.toLowerCase());
}
