import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { sees, useBrowser } from './support/browser.js';
import { follow } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { downloaded } from './support/yard.js';

const SAMPLES = 'test/fixtures/evenings';
const open = useBrowser();

test.each(readdirSync(SAMPLES))(
  'the campaign that release %s kept in Chromium opens whole',
  async (release) => {
    const { storage, campaign, underWay, finished } = JSON.parse(
      readFileSync(`${SAMPLES}/${release}/chromium.json`, 'utf8'),
    );
    const host = await startStaticHost();
    onTestFinished(host.stop);
    const origins = [{ origin: new URL(host.url).origin, ...storage }];
    const page = await open(`${host.url}#/campaign/fights`, { storageState: { cookies: [], origins } });
    const fight = (title) => page.getByRole('listitem').filter({ hasText: title });
    await sees(fight(finished), 'Ended');
    await sees(fight(underWay), 'Under way');
    await follow(page.getByRole('navigation', { name: 'Campaign' }), 'Settings');
    const { entries } = JSON.parse((await downloaded(page, 'Export the campaign')).text);
    for (const entry of campaign.entries)
      expect(entries.find(({ id }) => id === entry.id)).toMatchObject(entry);
    await page.goBack();
    await follow(fight(underWay), 'Go to the table');
    await sees(page, 'Wolf');
  },
);
