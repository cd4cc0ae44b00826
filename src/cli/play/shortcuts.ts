import type { TableView } from '../../match/view.js';
import { Back, choose, type MenuItem } from './prompts.js';

const SHORTCUTS = ['gm', 'undo', 'redo'] as const;

/** What can be asked for in place of an answer to any question: the GM's menu, an undo or a redo. */
export type Shortcut = (typeof SHORTCUTS)[number];

/** The part of the GM's view that says what an undo and a redo would do. */
export type UndoAndRedo = Pick<TableView, 'undo' | 'redo'>;

export function undoOffers({ undo, redo }: UndoAndRedo): MenuItem<'undo' | 'redo'>[] {
  return [
    ...(undo ? [{ value: 'undo', label: 'Undo', hint: undo.text } as const] : []),
    ...(redo ? [{ value: 'redo', label: 'Redo', hint: redo.text } as const] : []),
  ];
}

/** For a question that is answered by typing: a line for each shortcut. */
export function shortcutHelp(undoAndRedo: UndoAndRedo): string {
  const lines = undoOffers(undoAndRedo).map(({ value, hint }) => `${value}: ${hint}.`);
  return ['Or type:', ...lines, 'gm: Open the GM menu.']
    .map((text, index) => `\n${index ? '     ' : '   '}${text}`)
    .join('');
}

/** A question about the game. It offers the shortcuts too, and Escape opens the GM's menu. */
export function chooseOrShortcut<T>(
  message: string,
  offers: readonly MenuItem<T>[],
  undoAndRedo: UndoAndRedo,
): Promise<T | Shortcut> {
  return choose<T | Shortcut>(message, [
    ...offers,
    ...undoOffers(undoAndRedo),
    { value: 'gm', label: 'GM menu…' },
  ]).catch(toGm);
}

export function toGm(error: unknown): 'gm' {
  if (error instanceof Back) return 'gm';
  throw error;
}

/** The shortcut that was typed in place of an answer, if any. */
export function typedShortcut(typed: string): Shortcut | undefined {
  return SHORTCUTS.find((shortcut) => shortcut === typed.toLowerCase());
}
