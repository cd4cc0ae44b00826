import type { ComponentChildren, VNode } from 'preact';
import { titleOf } from '../../scenario/title.js';
import { useSite } from '../shell/site.js';
import { Button } from '../ui/button.js';
import { download, fileStem } from '../ui/files.js';
import { useTask } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { useTable } from './context.js';

interface ExportProps {
  readonly kind: 'markdown' | 'record';
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function ExportButton({ kind, class: look, children }: ExportProps): VNode {
  const { service } = useSite();
  const { credentials, reader, view } = useTable();
  const task = useTask();
  async function save(): Promise<void> {
    const stem = fileStem(titleOf(view));
    if (kind === 'record')
      download(`${stem}.record.json`, await service.exportRecord(credentials), 'application/json');
    else download(`${stem}.md`, await service.exportMarkdown(reader), 'text/markdown');
  }
  return (
    <>
      <Button class={look} onClick={() => task.run(save)} icon="download">
        {children}
      </Button>
      <Problem>{task.problem}</Problem>
    </>
  );
}
