import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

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
  useEffect(() => {
    const timer = setTimeout(() => show(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toasts" role="status">
      {shown && <p>{shown.text}</p>}
    </div>
  );
}
