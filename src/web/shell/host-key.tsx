import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasCode } from '../service/service.js';
import { ask } from '../ui/ask.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { useTask } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { readStored, writeStored } from '../ui/stored.js';

const HOST_KEY = 'host-key';

/** Does work that a club's server keeps behind its host key, asking for that when need be. Null if the GM gives up. */
export async function withHostKey<T>(
  work: (hostKey?: string) => Promise<T>,
  instead?: { label: string; work: () => Promise<T> },
): Promise<T | null> {
  try {
    return await work(readStored<string | undefined>(HOST_KEY, undefined));
  } catch (error) {
    if (!hasCode(error, 'wrong-host-key')) throw error;
  }
  return ask<T>((answer) => (
    <HostKeyDialog
      onClose={() => answer(null)}
      instead={instead && { label: instead.label, work: async () => answer(await instead.work()) }}
      onKey={async (hostKey) => {
        const done = await work(hostKey);
        writeStored(HOST_KEY, hostKey);
        answer(done);
      }}
    />
  ));
}

interface HostKeyProps {
  readonly onKey: (key: string) => unknown;
  /** A way on for someone who has no host key. */
  readonly instead?: { label: string; work: () => unknown };
  readonly onClose: () => void;
}

function HostKeyDialog({ onKey, instead, onClose }: HostKeyProps): VNode {
  const [key, setKey] = useState('');
  const task = useTask();
  const also = instead && <Button onClick={() => task.run(instead.work)}>{instead.label}</Button>;
  return (
    <Dialog title="This server has a host key" onClose={onClose}>
      <Form verb="Continue" also={also} onSubmit={() => onKey(key.trim())}>
        <TextField
          label="Host key"
          hint="Whoever runs the server has it. This browser will remember it. Players never need it."
          secret
          required
          value={key}
          onChange={setKey}
        />
      </Form>
      <Problem>{task.problem}</Problem>
    </Dialog>
  );
}
