import { mkdirSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

/** A name that Chromium is told is loopback. Like an address on a LAN, it is not a secure context. */
export const INSECURE_HOST = 'yard.test';
export const OFF_THE_NETWORK = [
  '--disable-quic',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
];
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const TV = { viewport: { width: 1920, height: 1080 } };

/** Only there to catch a hang, so it is long enough for a loaded machine. */
const PATIENCE = 30_000;

/**
 * Call once in a test file. Each page that it opens is a device of its own, closed when the test ends. The test
 * fails if a page throws, breaks the content security policy or asks another host for anything.
 */
export function useBrowser() {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: ['--disable-gpu', ...OFF_THE_NETWORK],
    });
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') {
      for (const page of contexts.flatMap((context) => context.pages()))
        console.error(`${page.url()}\n${await page.innerText('body')}`);
    }
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async function open(url: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({
      ...LAPTOP,
      reducedMotion: 'reduce',
      locale: 'en-GB',
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE);
    context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack}`));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Asked for ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** `await eventually(() => page.title()).toBe(…)` */
export function eventually<T>(read: () => T | Promise<T>) {
  return expect.poll(read, { timeout: PATIENCE, interval: 50 });
}

/** Waits until this text is on show. */
export function sees(within: Page | Locator, text: string | RegExp) {
  return within.getByText(text).filter({ visible: true }).first().waitFor();
}

export function press(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true }).click();
}

/**
 * Fails on a serious axe finding or on sideways scrolling. With SCREENSHOTS set to a folder, it saves a picture
 * there. With EVERY_LOOK set, it does all that in light and dark, on a phone, a laptop and a TV.
 */
export async function inspect(page: Page, name: string) {
  if (!process.env.EVERY_LOOK) return inspectAsItIs(page, name);
  const size = page.viewportSize() ?? LAPTOP.viewport;
  const dark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  for (const { viewport } of [PHONE, LAPTOP, TV]) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await inspectAsItIs(page, `${name}-${viewport.width}-${colorScheme}`);
    }
  }
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
}

async function inspectAsItIs(page: Page, name: string) {
  await page.evaluate(() => document.fonts.ready);
  const folder = process.env.SCREENSHOTS;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    const fullPage = (await page.getByRole('dialog').count()) === 0;
    if (fullPage) await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({
      path: `${folder}/${name}.png`,
      fullPage,
    });
  }
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  expect(serious, name).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, `${name} scrolls sideways`).toBe(0);
}
