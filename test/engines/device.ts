// One person's browser. Testing Library finds things by role and name, and WebDriver clicks and types.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { alteredApp } from '../browser/support/altered-app.js';

const PATIENCE = { timeout: 45_000, interval: 100 };

function collectFaults() {
  window.faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) =>
    faults.push(`${event.violatedDirective} ${event.blockedURI}`),
  );
}

/** The built app, with what these tests need in its page. */
export function watchedApp() {
  const library = readFileSync(
    'node_modules/@testing-library/dom/dist/@testing-library/dom.umd.min.js',
    'utf8',
  );
  return alteredApp(`${library}\n;(${collectFaults})(); window.locate = ${locate};`);
}

/** Runs in the page. Each step is a role and a name, looked for inside the last. */
function locate(steps) {
  return steps.reduce((within, [role, name]) => {
    const options = { name: name?.pattern ? new RegExp(name.pattern) : (name ?? undefined) };
    return within && (TestingLibraryDom.queryAllByRole(within, role, options)[0] ?? null);
  }, document.body);
}

/** Runs in the page, and waits until what it holds is on the screen. */
async function drawn() {
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

export async function openDevice(engine, label: string, url: string, [width, height]: number[]) {
  const driver = await engine.start();
  await driver.manage().window().setRect({ width, height });
  await driver.get(url);

  async function find(...steps) {
    const plain = steps.map(([role, name]) => [
      role,
      name instanceof RegExp ? { pattern: name.source } : name,
    ]);
    const element = await driver.executeScript('return window.locate(arguments[0])', plain);
    if (!element) throw new Error(`The ${label} has no ${steps.join(' > ')}`);
    return element;
  }
  const text = async (...steps) =>
    driver.executeScript(
      'return arguments[0].innerText',
      await find(...(steps.length > 0 ? steps : [['main']])),
    );
  const patiently = (work) => vi.waitFor(work, PATIENCE);

  async function screenshot(name: string) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${engine.name}-${name}-${label}.png`, await driver.takeScreenshot(), 'base64');
  }

  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') {
      console.error(`The ${label} shows:\n${await driver.executeScript('return document.body.innerText')}`);
      await screenshot('failed');
    }
    expect(await driver.executeScript('return window.faults'), `errors on the ${label}`).toEqual([]);
  });

  return {
    driver,
    text,
    sees: (words: string | RegExp, ...steps) =>
      patiently(async () => expect(await text(...steps), `the ${label}`).toMatch(words)),
    valueOf: (...steps) => patiently(async () => (await find(...steps)).getProperty('value')),
    type: (keys: string, ...steps) => patiently(async () => (await find(...steps)).sendKeys(keys)),
    click: (...steps) =>
      patiently(async () => {
        const element = await find(...steps);
        // A busy button ignores a click, and WebDriver does not wait for it.
        expect(await element.getDomAttribute('aria-disabled')).not.toBe('true');
        expect(await element.isEnabled()).toBe(true);
        await driver.executeScript(
          'arguments[0].scrollIntoView({ block: "center", behavior: "instant" })',
          element,
        );
        await element.click();
      }),
    /** Fails on sideways scrolling. With SCREENSHOTS set to a folder, it saves a picture there. */
    async inspect(name: string) {
      await driver.executeScript(drawn);
      await screenshot(name);
      const overflow =
        'const { scrollWidth, clientWidth } = document.documentElement; return scrollWidth - clientWidth';
      expect(await driver.executeScript(overflow), `${name} scrolls sideways on the ${label}`).toBe(0);
    },
  };
}
