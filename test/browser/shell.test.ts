import { afterAll, expect, test } from 'vitest';
import { inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { startStaticHost } from './support/static-host.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

test('an unknown address leads back to the yard, and the choice of dark outlasts a reload', async () => {
  const page = await open(`${host.url}#/constructor`, PHONE);
  await sees(page, 'No such page');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('button', { name: 'Switch to light' }).waitFor();
  await page.emulateMedia({ colorScheme: 'light' });
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await ground();
  await press(page, 'Switch to dark');
  await page.reload();
  await sees(page, 'No such page');
  expect(await ground()).not.toBe(light);
  await inspect(page, 'no-such-page');
  await page.getByRole('link', { name: 'Back to the yard' }).click();
  await sees(page, "The duke's bake-off");
});
