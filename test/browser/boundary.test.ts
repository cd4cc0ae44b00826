import { expect, test } from 'vitest';
import { eventually, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, region, startYard } from './support/yard.js';

const open = useBrowser();

test('a page that throws while it is drawn says so, reports the error, and gives way to the next address', async () => {
  const yard = await startYard();
  const [broken, sound] = [await yard.create(BAKE_OFF), await yard.create(BAKE_OFF)];
  const page = await open(yard.url);
  await page.evaluate(() => {
    window.reported = [];
    addEventListener('error', (event) => {
      reported.push(event.message);
      event.preventDefault();
    });
  });
  await page.route('**/events', async (route) => {
    const view = await (
      await route.fetch({
        url: route
          .request()
          .url()
          .replace(/\/events$/, ''),
      })
    ).json();
    await route.fulfill({ body: `data: ${JSON.stringify({ ...view, sides: null })}\n\n` });
  });
  await page.goto(broken.tv);
  await sees(page, 'Something went wrong');
  await page.getByRole('button', { name: 'Reload' }).waitFor();
  await eventually(() => page.evaluate(() => reported.join())).toMatch(/TypeError.*null/);
  expect(await page.evaluate(() => reported.join())).not.toContain('Illegal invocation');

  await page.unrouteAll();
  await page.goto(sound.tv);
  await region(page, 'Mirabel').waitFor();
});
