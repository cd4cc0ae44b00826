import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
// The built server, since its workers run built files.
import { startServer } from '../../../dist/server/server.js';
import type { ServerOptions } from '../../../src/server/server.js';
import type { Links } from '../../../src/table-service/answers/table.js';
import { INSECURE_HOST, press } from './browser.js';

export function example(name: string) {
  return readFileSync(`examples/${name}.yaml`, 'utf8');
}

export const BAKE_OFF = {
  rules: 'wager',
  sides: [
    { name: 'Mirabel', stat: 14 },
    { name: 'Old Tobb', stat: 12 },
  ],
};

/** A real server for one test, on loopback, with loaded dice. Once they run out, a d20 shows 10 and a d6 shows 1. */
export async function startYard(options: Partial<ServerOptions> = {}) {
  const data = mkdtempSync(join(tmpdir(), 'tiltyard-'));
  const dice: number[] = [];
  const random = (bound: number) =>
    bound === 20 || bound === 6 ? (dice.shift() ?? (bound === 20 ? 10 : 1)) - 1 : 0;
  const start = (port: number) =>
    startServer({
      data,
      port,
      random,
      warn: console.error,
      address: () => null,
      hosts: [INSECURE_HOST],
      ...options,
    });
  let server = await start(0);
  const { port } = server;
  const url = `http://127.0.0.1:${port}/`;
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true });
  });

  async function post(path: string, body: unknown, key?: string) {
    const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
    const answer = await fetch(`${url}api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
  }

  return {
    url,
    port,
    load: (...faces: number[]) => dice.push(...faces),
    tick: () => server.tick(),
    async restart(meanwhile: () => Promise<unknown>) {
      await server.close();
      try {
        await meanwhile();
      } finally {
        server = await start(port);
      }
    },
    /** Starts a conflict without the home page, and gives its links. */
    async create(scenario: unknown, more: object = {}) {
      const links: Links = await post('conflicts', { scenario, ...more });
      const link = (key: string) => `${url}#/table/${key}`;
      return {
        gm: link(links.gmKey),
        tv: link(links.spectatorKey),
        seats: links.seats.map(({ key }) => link(key)),
        id: links.id,
        next: (following: unknown, more: object = {}) =>
          post(`conflicts/${links.id}/next`, { scenario: following, ...more }, links.gmKey),
        command: (command: object) => post(`conflicts/${links.id}/commands`, command, links.gmKey),
      };
    },
  };
}

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const story = (page: Page) => page.getByRole('log');
export const dialog = (page: Page) => page.getByRole('dialog').last();

export function pick(page: Page | Locator, name: string) {
  return page.getByRole('radio', { name, exact: true }).click();
}

/** With no bet, it leaves the least. */
export async function seal(page: Page, action: string, bet?: number) {
  await pick(page, action);
  if (bet) await page.getByRole('slider', { name: 'Bet' }).fill(`${bet}`);
  await press(page, new RegExp(`^Seal: ${action}${bet ? `, bet ${bet}$` : ''}`));
}

/** Presses a button that asks first, and says yes. */
export async function confirm(page: Page, name: string, within: Page | Locator = page) {
  await press(within, name);
  await press(page.getByRole('dialog', { name: /\?$/ }), name);
}

export async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}
