// Times the encounter builder in Chromium, from the edit that makes it six orcs to the figures on the screen.
// Usage: node bench/first-figure.js [runs], with CHROMIUM set to the browser's path if it is not Debian's.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { kitOf, NEWCOMER } from '../dist/campaign/character.js';
import { resolveRules } from '../dist/scenario/rules.js';
import { inScratchFolder, launch } from './server/process.js';

const RULES = 'skirmish-osr';
const SPELLS = [
  [],
  [{ name: 'cure', uses: 2 }, { name: 'bless' }],
  [],
  [{ name: 'sleep' }, { name: 'magic-missile' }],
];

/** With `powers`, the party has a cleric and a magic-user, and the orcs have venom. */
function entriesOf(powers) {
  const party = [11, 8, 6, 6].map((endurance, place) => {
    const abilities = powers ? SPELLS[place] : [];
    const sheet = { ...NEWCOMER.sheet, weapon: 'longsword', armour: 'leather', endurance, abilities };
    const data = { ...NEWCOMER, name: `Hero ${place + 1}`, sheet, kit: kitOf(resolveRules(RULES), sheet) };
    return { kind: 'character', id: `hero${place}`, data };
  });
  const orc = { name: 'Orc', offence: 2, defence: 1, endurance: 3, abilities: powers ? ['venom'] : [] };
  const encounter = {
    name: 'Orcs',
    rules: RULES,
    party: party.map(({ id }) => id),
    creatures: [{ id: 'orc', count: 5 }],
    sides: [{}, { tactics: 'random' }],
  };
  return [
    ...party,
    { kind: 'creature', id: 'orc', data: orc },
    { kind: 'encounter', id: 'orcs', data: encounter },
  ];
}

/** Runs in the page. Each time is taken at the frame that shows the figure. */
async function addAnOrc() {
  const chances = document.querySelector('.chances');
  const badge = () => chances.querySelector('.badge').textContent;
  const start = performance.now();
  const until = async (isShown) => {
    do await new Promise(requestAnimationFrame);
    while (!isShown());
    return { ms: Math.round(performance.now() - start), label: badge() };
  };
  const before = chances.textContent;
  document.querySelector('[aria-label="One more"]').click();
  const first = await until(() => badge() !== 'computing' && chances.textContent !== before);
  const full = await until(() => chances.getAttribute('aria-busy') === 'false');
  return { 'first figure, ms': first.ms, first: first.label, 'full answer, ms': full.ms, full: full.label };
}

await inScratchFolder(async (data) => {
  const server = await launch(data);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  try {
    const rows = [];
    const runs = Number(process.argv[2] ?? 5);
    for (let run = 0; run < 2 * runs; run++) {
      const powers = run >= runs;
      const { gmKey } = await server.post('campaigns', null, {
        name: 'Benchmark',
        entries: entriesOf(powers),
      });
      // A new page each time, so that no answer is remembered.
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.goto(`${server.url}#/campaign/open/${gmKey}`);
      await page.getByRole('navigation', { name: 'Campaign' }).waitFor();
      await page.goto(`${server.url}#/campaign/encounters/orcs`);
      await page.locator('.chances .badge', { hasNotText: 'computing' }).waitFor();
      // As a GM would, it edits while the full answer for five may still be on its way.
      await sleep(500);
      rows.push({ abilities: powers, ...(await page.evaluate(addAnOrc)) });
      await page.close();
    }
    console.table(rows);
  } finally {
    await browser.close();
    await server.stop();
  }
});
