import { render, type VNode } from 'preact';

/** Shows a dialog in the middle of some work, and gives its answer: null if it was dismissed. */
export function ask<T>(dialog: (answer: (value: T | null) => void) => VNode): Promise<T | null> {
  return new Promise((resolve) => {
    const holder = document.body.appendChild(document.createElement('div'));
    const dismiss = (): void => answer(null);
    function answer(value: T | null): void {
      resolve(value);
      removeEventListener('hashchange', dismiss);
      render(null, holder);
      holder.remove();
    }
    addEventListener('hashchange', dismiss);
    render(dialog(answer), holder);
  });
}
