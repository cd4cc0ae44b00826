import type { Route } from '../shell/route.js';
import type { OpenCampaign } from './open.js';

/** What each tab of the campaign's page is given. The tabs are listed in page.tsx. */
export interface TabProps {
  /** The campaign is stored and has loaded, and the tab is drawn again whenever it changes. */
  readonly campaign: OpenCampaign;
  /** `#/campaign/TAB/…`. The parts after the first, and the query, are the tab's own. */
  readonly route: Route;
}
