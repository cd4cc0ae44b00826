import type { VNode } from 'preact';
import { useSite } from '../shell/site.js';

/** Warns that a campaign's links won't open on another device, if that is so. */
export function Reach({ isLocal }: { isLocal: boolean }): VNode | null {
  const { shared } = useSite().facts;
  if (isLocal)
    return (
      <p class="notice">
        This campaign is kept in this browser, so its links open only here. To share it, export it, and import
        it on a Tiltyard server.
      </p>
    );
  return shared ? null : (
    <p class="notice">
      Only this machine can reach the server. For other devices in the room, start it with <code>--lan</code>.
    </p>
  );
}
