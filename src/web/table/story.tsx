import type { VNode } from 'preact';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { useTable } from './context.js';
import { tooLong, useDraft } from './draft.js';
import { Entries } from './entries.js';
import { ExportButton } from './export.js';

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
            <button type="button" class="small" onClick={earlier}>
              Show earlier
            </button>
          )}
          <Entries entries={log} />
        </div>
      </div>
      {view.role !== 'spectator' && !view.next && !view.stopped && <Post />}
    </section>
  );
}

function Post(): VNode {
  const { send } = useTable();
  const draft = useDraft('story');
  async function post(): Promise<void> {
    if (!draft.text.trim()) return;
    await send({ type: 'say', text: draft.text });
    draft.sent();
  }
  return (
    <Form verb="Post" onSubmit={post}>
      <TextField
        label="Add to the story"
        rows={2}
        fault={tooLong(draft)}
        value={draft.text}
        onChange={draft.set}
      />
    </Form>
  );
}
