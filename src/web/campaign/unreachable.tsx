import type { VNode } from 'preact';
import { hrefOf } from '../shell/route.js';
import { Loading, Problem } from '../ui/notice.js';
import { useCampaign } from './current.js';

/** Says so while the open campaign is loading, or can't be reached. Otherwise it draws nothing. */
export function Unreachable(): VNode | null {
  const { isLoaded, problem } = useCampaign();
  if (!problem) return isLoaded ? null : <Loading />;
  return (
    <Problem>
      {isLoaded ? 'What is shown may be out of date.' : 'The campaign did not open.'} {problem.message}{' '}
      <a href={hrefOf('campaign/all')}>Switch campaigns</a>
    </Problem>
  );
}
