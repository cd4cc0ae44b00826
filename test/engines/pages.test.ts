import { describe, onTestFinished, test } from 'vitest';
import { startStaticHost } from '../browser/support/static-host.js';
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
});
