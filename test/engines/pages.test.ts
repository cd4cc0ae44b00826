import { describe, onTestFinished, test } from 'vitest';
import { startStaticHost } from '../browser/support/static-host.js';
import { startYard } from '../browser/support/yard.js';
import { openDevice, watchedApp } from './device.js';
import { ENGINES } from './engines.js';

const LAPTOP = [1280, 900];
const button = (name) => ['button', name];
const link = (name) => ['link', name];

describe.each(ENGINES)('$name', (engine) => {
  test('a search answers goals, and they outlast set-up and a reload', async () => {
    const host = await startStaticHost(watchedApp());
    onTestFinished(host.stop);
    const url = `${host.url.replace('127.0.0.1', engine.host)}#/lab?blank=skirmish&view=goals`;
    const laptop = await openDevice(engine, 'laptop', url, LAPTOP);
    await laptop.click(button('How many peasants make a hard fight?'));
    await laptop.sees(/missed/i);
    await laptop.click(button('Search'));
    await laptop.sees('The search is complete');
    await laptop.sees('Change the number of Peasant (The mob) to 6.');
    await laptop.click(button('Adopt'));
    await laptop.sees('Adopted. Take it back');
    await laptop.inspect('goals');

    await laptop.click(button('Add stakes and players'));
    await laptop.click(button('See the odds'));
    await laptop.sees('1 of 1 goal met');
    await laptop.driver.navigate().refresh();
    await laptop.sees('1 of 1 goal met');
    await laptop.sees('Exact: computed, not sampled.');
  });

  test.each(['a server', 'no server'])(
    'with %s, a campaign’s encounter is built, weighed and fought',
    async (place) => {
      const folder = watchedApp();
      const host =
        place === 'a server' ? await startYard({ webFolder: folder }) : await startStaticHost(folder);
      if ('stop' in host) onTestFinished(host.stop);
      const url = `${host.url.replace('127.0.0.1', engine.host)}#/roster`;
      const gm = await openDevice(engine, place.replace(' ', '-'), url, LAPTOP);
      const tab = (name) => gm.click(['navigation', 'Campaign'], link(name));
      await gm.click(button('New character'));
      await gm.type('Hask', ['dialog'], ['textbox', 'Name']);
      await gm.click(['dialog'], button('Save'));
      await gm.sees('Healthy', ['listitem', 'Hask']);

      await gm.click(link('Campaign'));
      await tab('Bestiary');
      await gm.click(link('Paste or import'));
      await gm.type('Rat (AC 9, HD 1, D 1d3)', ['textbox', 'Stat blocks']);
      await gm.click(button('Save 1 creature'));
      await gm.sees('Rat', ['listitem', 'Rat']);
      await tab('Encounters');
      await gm.click(link('New encounter'));
      await gm.click(button('Add Rat'));
      await gm.sees(/%.*exact/is, ['status', 'The chances']);
      await gm.inspect('builder');
      await gm.click(button('Save and start'));
      await gm.sees(/Skirmish, round 1/i);

      await gm.click(link('Campaign'));
      await gm.driver.navigate().refresh();
      await gm.sees('Rat');
      await gm.inspect('campaign');
    },
  );
});
