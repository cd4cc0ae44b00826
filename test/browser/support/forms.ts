import type { Locator, Page } from 'playwright-core';
import { inspect, PHONE } from './browser.js';

/** Inspects a screen as it is, and then in the dark on a phone. */
export async function inspectBoth(page: Page, name: string) {
  const size = page.viewportSize() ?? PHONE.viewport;
  await inspect(page, name);
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: 'dark' });
  await inspect(page, `${name}-phone`);
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: 'light' });
}

export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });

export function choose(within: Page | Locator, label: string, option: string) {
  return within.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
}

export function follow(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('link', { name, exact: true }).click();
}

export function unfold(within: Page | Locator, summary: string) {
  return within.locator('summary', { hasText: new RegExp(`^${summary}`) }).click();
}

export function upload(page: Page, label: string, name: string, text: string | Buffer) {
  return field(page, label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}
