import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Where this reader acts. When a move takes away the button that made it, the keyboard's focus stays here. */
export function Controls({ children }: { children: ComponentChildren }): VNode {
  const section = useRef<HTMLElement>(null);
  const hadFocus = section.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  });
  return (
    <section ref={section} class="controls stack" aria-label="Your desk" tabIndex={-1}>
      {children}
    </section>
  );
}

/** Scrolls down to the reader's controls, which a reveal pushes out of sight on most screens. */
export function goToControls(): void {
  const section = document.querySelector<HTMLElement>('.controls');
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}
