import type { VNode } from 'preact';
import { hrefOf } from '../shell/route.js';
import { Loading, Problem } from '../ui/notice.js';
import { useCurrentCampaign } from './current.js';

/** Says so while the open campaign is loading, or can't be reached. Otherwise it draws nothing. */
export function Unreachable(): VNode | null {
  const campaign = useCurrentCampaign();
  if (!campaign?.problem) return campaign && !campaign.isLoaded ? <Loading /> : null;
  return (
    <Problem>
      {campaign.isLoaded ? 'What is shown may be out of date.' : 'The campaign did not open.'}{' '}
      {campaign.problem.message} <a href={hrefOf('campaign/all')}>Switch campaigns</a>
    </Problem>
  );
}
