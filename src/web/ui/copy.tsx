import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './icon.js';

/** A link to copy. `navigator.clipboard` is missing over plain HTTP on a LAN, so it copies the selection. */
export function CopyLink({ label, link }: { label: string; link: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(null), 3_000);
    return () => clearTimeout(timer);
  }, [outcome]);
  function copy(): void {
    input.current?.select();
    setOutcome(document.execCommand('copy') ? 'Copied' : 'Selected');
  }
  return (
    <div class="copy">
      <input
        ref={input}
        type="text"
        readOnly
        value={link}
        aria-label={label}
        onFocus={() => input.current?.select()}
      />
      <button type="button" onClick={copy}>
        <Icon name={outcome ? 'check' : 'copy'} />
        <span aria-live="polite">{outcome ?? 'Copy'}</span>
      </button>
    </div>
  );
}
