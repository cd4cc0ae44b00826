import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ServiceError } from '../service/service.js';
import { ask } from '../ui/ask.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { readStored, writeStored } from '../ui/stored.js';

const HOST_KEY = 'host-key';

/** Does work that a club's server keeps behind its host key, asking for that when need be. Null if the GM gives up. */
export async function withHostKey<T>(work: (hostKey?: string) => Promise<T>): Promise<T | null> {
  try {
    return await work(readStored<string | undefined>(HOST_KEY, undefined));
  } catch (error) {
    if (!(error instanceof ServiceError && error.code === 'wrong-host-key')) throw error;
  }
  return ask<T>((answer) => (
    <HostKeyDialog
      onClose={() => answer(null)}
      onKey={async (hostKey) => {
        const done = await work(hostKey);
        writeStored(HOST_KEY, hostKey);
        answer(done);
      }}
    />
  ));
}

function HostKeyDialog({ onKey, onClose }: { onKey: (key: string) => unknown; onClose: () => void }): VNode {
  const [key, setKey] = useState('');
  return (
    <Dialog title="This server has a host key" onClose={onClose}>
      <Form verb="Continue" onSubmit={() => onKey(key.trim())}>
        <TextField
          label="Host key"
          hint="Whoever runs the server has it. This browser will remember it. Players never need it."
          secret
          required
          value={key}
          onChange={setKey}
        />
      </Form>
    </Dialog>
  );
}
