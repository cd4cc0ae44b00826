import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CampaignLists } from '../../campaign/line-up.js';
import { titleOf } from '../../scenario/title.js';
import { useCampaign } from '../campaign/current.js';
import { tableHref } from '../shell/keys.js';
import { listsAfter, type Previous, previousAt } from '../shell/previous.js';
import { useSite } from '../shell/site.js';
import { useLoad } from '../ui/hooks.js';

/** The latest conflict at the table that a GM's key opens, if one is given, and the campaign as the next will find it. */
export function usePrevious(key: string | undefined): {
  previous?: Previous | null;
  error?: unknown;
  lists: CampaignLists;
} {
  const { service } = useSite();
  const { lists } = useCampaign();
  const { value: previous, error } = useLoad(
    async () => (key ? previousAt(service, key) : null),
    [key, lists],
  );
  return { previous, error, lists: useMemo(() => listsAfter(lists, previous), [lists, previous]) };
}

export function ComesNext({ previous: { credentials, view } }: { previous: Previous }): VNode {
  return (
    <p class="notice">
      This comes next at the table of <a href={tableHref(credentials.key)}>{titleOf(view)}</a>. Everyone keeps
      their link.
    </p>
  );
}
