import type { VNode } from 'preact';
import { titleOf } from '../../scenario/title.js';
import type { ConflictView } from '../service/service.js';
import { tableHref } from '../shell/keys.js';
import { useSite } from '../shell/site.js';
import { type Loaded, useLoad } from '../ui/hooks.js';

export interface Previous {
  readonly view: ConflictView;
  /** When its story began. */
  readonly began: number;
}

/** The latest conflict at the table that a GM's key opens. */
export function usePrevious(key: string | undefined): Loaded<Previous | null> {
  const { service } = useSite();
  return useLoad(async () => {
    if (!key) return null;
    const pass = { key, id: (await service.table(key)).current };
    const [view, [first]] = await Promise.all([service.view(pass), service.log(pass, 2)]);
    return { view, began: first?.at ?? 0 };
  }, [key]);
}

export function ComesNext({ after, previous }: { after: string; previous: Previous }): VNode {
  return (
    <p class="notice">
      This comes next at the table of <a href={tableHref(after)}>{titleOf(previous.view)}</a>. Everyone keeps
      their link.
    </p>
  );
}
