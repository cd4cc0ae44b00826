import type { ComponentChildren, VNode } from 'preact';
import { titleOf } from '../../scenario/title.js';
import { useSite } from '../shell/site.js';
import { download, fileStem } from '../ui/files.js';
import { useTask } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/notice.js';
import { useTable } from './context.js';

interface ExportProps {
  readonly kind: 'markdown' | 'record';
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function ExportButton({ kind, class: look, children }: ExportProps): VNode {
  const { service } = useSite();
  const { pass, reader, view } = useTable();
  const task = useTask();
  async function save(): Promise<void> {
    const stem = fileStem(titleOf(view));
    if (kind === 'record')
      download(`${stem}.record.json`, await service.exportRecord(pass), 'application/json');
    else download(`${stem}.md`, await service.exportMarkdown(reader), 'text/markdown');
  }
  return (
    <>
      <button type="button" class={look} onClick={() => task.run(save)}>
        <Icon name="download" />
        {children}
      </button>
      <Problem>{task.problem}</Problem>
    </>
  );
}
