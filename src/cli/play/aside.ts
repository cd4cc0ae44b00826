import type { TableView } from '../../match/view.js';
import { Back, choose, type Offer } from './prompts.js';

const ASIDES = ['gm', 'undo', 'redo'] as const;

/** What can be asked for in place of an answer to any question: the GM's menu, an undo or a redo. */
export type Aside = (typeof ASIDES)[number];

/** The part of the GM's view that says what an undo and a redo would do. */
export type Undoing = Pick<TableView, 'undo' | 'redo'>;

export function undoOffers({ undo, redo }: Undoing): Offer<'undo' | 'redo'>[] {
  return [
    ...(undo ? [{ value: 'undo', label: 'Undo', hint: undo.text } as const] : []),
    ...(redo ? [{ value: 'redo', label: 'Redo', hint: redo.text } as const] : []),
  ];
}

/** For a question that is answered by typing: a line for each aside. */
export function asideHelp(undoing: Undoing): string {
  const lines = undoOffers(undoing).map(({ value, hint }) => `${value}: ${hint}.`);
  return ['Or type:', ...lines, 'gm: Open the GM menu.']
    .map((text, index) => `\n${index ? '     ' : '   '}${text}`)
    .join('');
}

/** A question about the game. It offers the asides too, and Escape opens the GM's menu. */
export function chooseOrAside<T>(
  message: string,
  offers: readonly Offer<T>[],
  undoing: Undoing,
): Promise<T | Aside> {
  return choose<T | Aside>(message, [
    ...offers,
    ...undoOffers(undoing),
    { value: 'gm', label: 'GM menu…' },
  ]).catch(toGm);
}

export function toGm(error: unknown): 'gm' {
  if (error instanceof Back) return 'gm';
  throw error;
}

/** The aside that was typed in place of an answer, if any. */
export function typedAside(typed: string): Aside | undefined {
  return ASIDES.find((aside) => aside === typed.toLowerCase());
}
