import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.js';
import { useTemporary } from './hooks.js';

/** A link to copy. `navigator.clipboard` is missing over plain HTTP on a LAN, so it copies the selection. */
export function CopyLink({ label, link }: { label: string; link: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useTemporary<string>(3_000);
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
      <Button icon={outcome ? 'check' : 'copy'} onClick={copy}>
        <span aria-live="polite">{outcome ?? 'Copy'}</span>
      </Button>
    </div>
  );
}
