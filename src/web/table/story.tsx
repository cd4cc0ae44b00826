import type { VNode } from 'preact';
import { Button } from '../ui/button.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { takesCommands, useTable } from './context.js';
import { Entries } from './entries.js';
import { ExportButton } from './export.js';
import { useUnsentText } from './unsent.js';

export function Story({ earlier }: { earlier: (() => void) | null }): VNode {
  const { log, view } = useTable();
  return (
    <section class="panel stack tight story" aria-label="The story">
      <div class="row apart">
        <h2>The story</h2>
        <ExportButton kind="markdown" class="small quiet">
          Markdown
        </ExportButton>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="scroll" role="log" aria-label="What has happened" tabIndex={0}>
        <div class="stack tight">
          {earlier && (
            <Button class="small" onClick={earlier}>
              Show earlier
            </Button>
          )}
          <Entries entries={log} />
        </div>
      </div>
      {view.role !== 'spectator' && takesCommands(view) && <Post />}
    </section>
  );
}

function Post(): VNode {
  const { send } = useTable();
  const draft = useUnsentText('story');
  async function post(): Promise<void> {
    if (!draft.text.trim()) return;
    await send({ type: 'say', text: draft.text });
    draft.sent();
  }
  return (
    <Form verb="Post" onSubmit={post}>
      <TextField label="Add to the story" {...draft.field} />
    </Form>
  );
}
