import { Key } from 'selenium-webdriver';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startStaticHost } from '../browser/support/static-host.js';
import { startYard } from '../browser/support/yard.js';
import { openDevice, watchedApp } from './device.js';
import { ENGINES } from './engines.js';

const [PHONE, LAPTOP, TV] = [
  [500, 900],
  [1280, 900],
  [1920, 1160],
];
const button = (name) => ['button', name];
const region = (name) => ['region', name];
const STORY = ['log'];

async function seal(device, action: string, raises = 0) {
  await device.click(['radio', action]);
  if (raises > 0) await device.type(Key.ARROW_RIGHT.repeat(raises), ['slider', 'Bet']);
  await device.click(button(new RegExp(`^Seal: ${action}`)));
}

/** Runs in the page. A real toast is gone too soon to be sure of catching it. */
async function toastHeight() {
  dispatchEvent(new CustomEvent('tiltyard-toast', { detail: 'A passing remark.' }));
  await new Promise(requestAnimationFrame);
  return TestingLibraryDom.getByText(document.body, 'A passing remark.').offsetHeight;
}

describe.each(ENGINES)('$name', (engine) => {
  test('four devices play a whole wager and a round of a skirmish, each seeing the others’ moves', async () => {
    const yard = await startYard({ webFolder: watchedApp() });
    const gm = await openDevice(engine, 'gm', `http://${engine.host}:${yard.port}/`, LAPTOP);
    expect(await gm.driver.executeScript('return isSecureContext')).toBe(engine.host === '127.0.0.1');
    await gm.sees('bake-off');
    await gm.inspect('home');
    await gm.click(['article', /bake-off/], button('Start'));
    await gm.click(button('Invite the players'));
    const join = async (name, label, size) =>
      openDevice(engine, label, await gm.valueOf(['textbox', `Link for ${name}`]), size);
    const mirabel = await join('Mirabel', 'phone', PHONE);
    const tobb = await join('Old Tobb', 'other-phone', PHONE);
    const tv = await join('the TV', 'tv', TV);
    const everyone = [gm, mirabel, tobb, tv];
    await gm.inspect('seats');
    await gm.click(['dialog'], button('Close'));

    await mirabel.type('I fold in the crème fraîche.', ['textbox', /^What does Mirabel do/]);
    await mirabel.click(button('Tell it now'));
    await gm.sees('I fold in the crème fraîche.', STORY);
    await seal(mirabel, 'Attack', 1);
    await mirabel.sees('Sealed: Attack, bet 3');
    await tv.sees('Waiting for Old Tobb');
    expect(await tv.text()).not.toContain('Attack');
    await tobb.click(['radio', 'Defend']);
    await tobb.inspect('choosing');
    yard.load(5, 19);
    await seal(tobb, 'Attack');
    for (const device of everyone) await device.sees(/d20 5.*d20 19/s, region('The reveal'));
    for (const device of [gm, mirabel, tv]) await device.inspect('reveal');

    // A phone that reloads finds its seat again.
    await tobb.driver.navigate().refresh();
    await seal(tobb, 'Attack');
    await mirabel.click(button('On to round 2'));
    yard.load(3, 19);
    await seal(mirabel, 'Attack', 1);
    for (const device of everyone) await device.sees('Victory for Mirabel', region('The ending'));
    await gm.inspect('ending');

    await gm.click(button('Start the next conflict'));
    await gm.click(['dialog'], button(/The knight and the mob/));
    await gm.click(button('Move the table on'));
    const [knight, mob] = [mirabel, tobb];
    await knight.sees('You play Sir Aldous');
    yard.load(5, 2);
    await knight.click(button(/^Attack Peasant 2/));
    await tv.sees('4 of 5 standing', region('The mob'));
    await mob.sees('Can’t get through');
    await mob.inspect('skirmish');
    await mob.click(button(/^All 4 attack, focused/));
    for (const device of everyone) await device.sees(/round 2/i);
    await gm.sees('Peasant 5', STORY);
    for (const device of [gm, knight, tv]) await device.inspect('skirmish');
  });

  test('with no server, the lab and the computer think in workers, and a game outlasts a reload', async () => {
    const host = await startStaticHost(watchedApp());
    onTestFinished(host.stop);
    const laptop = await openDevice(engine, 'laptop', host.url.replace('127.0.0.1', engine.host), LAPTOP);
    await laptop.click(['link', 'Lab']);
    await laptop.sees(/^Solved/m);
    await laptop.inspect('lab');
    await laptop.click(['link', 'Yard']);
    await laptop.click(['article', /bake-off/], button('Play the computer'));
    await seal(laptop, 'Probe');
    await laptop.sees('Probe', region('The reveal'));
    await laptop.driver.navigate().refresh();
    await laptop.sees('Probe', STORY);
    expect(await laptop.driver.executeScript(toastHeight)).toBeLessThan(100);
    await laptop.inspect('computer');
  });
});
