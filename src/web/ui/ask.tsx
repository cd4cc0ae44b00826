import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWindowEvent } from './hooks.js';

const ASKED = 'tiltyard-asked';

function show(dialog: VNode | null): void {
  dispatchEvent(new CustomEvent(ASKED, { detail: dialog }));
}

/** Shows a dialog in the middle of some work, and gives its answer: null if it was dismissed. */
export function ask<T>(dialog: (answer: (value: T | null) => void) => VNode): Promise<T | null> {
  return new Promise((resolve) => {
    let answered = false;
    const dismiss = (): void => answer(null);
    function answer(value: T | null): void {
      // A dialog reports its closing late, by when the next question may be up.
      if (answered) return;
      answered = true;
      removeEventListener('hashchange', dismiss);
      show(null);
      resolve(value);
    }
    addEventListener('hashchange', dismiss);
    show(dialog(answer));
  });
}

/** Draws what `ask` asks. It is inside the app's own tree, since a second root would repeat its ids. */
export function PendingQuestion(): VNode | null {
  const [dialog, setDialog] = useState<VNode | null>(null);
  useWindowEvent(ASKED, setDialog);
  return dialog;
}
