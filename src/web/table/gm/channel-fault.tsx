import type { VNode } from 'preact';
import { useTable } from '../context.js';

/** Tells the GM that Discord is not getting the table's messages. Nobody else's view has it. */
export function ChannelFault(): VNode | null {
  const { notices } = useTable().view;
  if (!notices?.fault) return null;
  return (
    <p class="notice problem" role="status">
      <b>Messages are not reaching “{notices.channel}”.</b> {notices.fault}
    </p>
  );
}
