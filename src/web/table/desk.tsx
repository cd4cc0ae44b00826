import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Where this reader acts. When a move takes away the button that made it, the keyboard's focus stays here. */
export function Desk({ children }: { children: ComponentChildren }): VNode {
  const desk = useRef<HTMLElement>(null);
  const hadFocus = desk.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) desk.current?.focus({ preventScroll: true });
  });
  return (
    <section ref={desk} class="desk stack" aria-label="Your desk" tabIndex={-1}>
      {children}
    </section>
  );
}

/** On most screens the reveal pushes the cards out of sight. */
export function goToDesk(): void {
  const desk = document.querySelector<HTMLElement>('.desk');
  desk?.focus({ preventScroll: true });
  desk?.scrollIntoView();
}
