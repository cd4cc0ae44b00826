import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

const TOAST = 'tiltyard-toast';
const SHOWN_MS = 6_000;

/** A passing remark, such as "Link copied". */
export function toast(text: string): void {
  dispatchEvent(new CustomEvent(TOAST, { detail: text }));
}

export function Toasts(): VNode {
  const [shown, show] = useState<{ text: string } | null>(null);
  useLayoutEffect(() => {
    const heard = (event: Event): void => show({ text: (event as CustomEvent<string>).detail });
    addEventListener(TOAST, heard);
    return () => removeEventListener(TOAST, heard);
  }, []);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Showing it afresh lifts it above any open dialog. Safari before 17 has no popovers.
    for (const open of [false, true]) holder.current?.togglePopover?.(open);
  }, [shown]);
  useEffect(() => {
    const timer = setTimeout(() => show(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div ref={holder} popover="manual" class="toasts" role="status">
      {shown && <p>{shown.text}</p>}
    </div>
  );
}
