import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useTemporary, useWindowEvent } from './hooks.js';

const TOAST = 'tiltyard-toast';
const SHOWN_MS = 6_000;

/** Shows a message for a few seconds, such as "Link copied". */
export function toast(text: string): void {
  dispatchEvent(new CustomEvent(TOAST, { detail: text }));
}

export function Toasts(): VNode {
  const [shown, show] = useTemporary<{ text: string }>(SHOWN_MS);
  useWindowEvent(TOAST, (text: string) => show({ text }));
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Showing it afresh lifts it above any open dialog. Safari before 17 has no popovers.
    for (const open of [false, true]) holder.current?.togglePopover?.(open);
  }, [shown]);
  return (
    <div ref={holder} popover="manual" class="toasts" role="status">
      {shown && <p>{shown.text}</p>}
    </div>
  );
}
