import 'fake-indexeddb/auto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { NEWCOMER } from '../../src/campaign/character.js';
import { seededRandom } from '../../src/shared-analysis/random.js';
import { character, END, injure, leaveUses, setStatus } from './support/campaign.js';
import { campaignOn, skirmishOf } from './support/campaign-client.js';
import { STORES } from './support/stores.js';

// Random evenings, against a model of what a fight does to the roster.

const IDS = ['hask', 'wen', 'oda'];
const DEAD = 5;
const SEEDS = Number(process.env.SEEDS ?? 3);
const STEPS = 150;
const CURES = 3;
/** What often comes next at the same table. Left to chance, an undo or a redo would seldom reach the roster. */
const SEQUELS = {
  wound: ['end', 'spend', 'undo'],
  spend: ['end', 'next', 'status', 'undo'],
  status: ['end', 'undo'],
  next: ['spend', 'spend', 'wound'],
  end: ['undo'],
  undo: ['undo', 'redo'],
};

const twin = (id) =>
  character(id, 'Twin', { sheet: { ...NEWCOMER.sheet, abilities: [{ name: 'cure', uses: CURES }] } });

/** A character is the GM's last edit plus each fight's difference since, and is dead while any killing blow stands. */
const edited = (injuries) => ({ sum: injuries, killers: new Set(injuries === DEAD ? ['gm'] : []) });
const injuriesOf = ({ sum, killers }) => (killers.size > 0 ? DEAD : Math.min(sum, DEAD));

function carry(sheet, part, now) {
  const wasAlive = injuriesOf(sheet) < DEAD;
  // What an undo could not take back, having been healed, a redo does not give again.
  const due = now - part.counted - (now > part.counted ? Math.min(part.owed, now - part.counted) : 0);
  part.owed += Math.max(0, -(sheet.sum + due)) - (now - part.counted - due);
  sheet.sum = Math.max(0, sheet.sum + due);
  if (now < part.counted) sheet.killers.delete(part);
  if ((now === DEAD && part.counted < DEAD) || (wasAlive && sheet.sum >= DEAD)) sheet.killers.add(part);
  part.counted = now;
}

/** Uses are carried one at a time. One that could not be given back, having been rested, is not spent again. */
function carryUses(sheet, part, now) {
  for (; part.spent < now; part.spent++) part.rested > 0 ? part.rested-- : sheet.spent++;
  for (; part.spent > now; part.spent--) sheet.spent > 0 ? sheet.spent-- : part.rested++;
}

describe.each(STORES)('on %s', (_, setUp) => {
  async function play(seed, seen) {
    const random = seededRandom(seed);
    const any = (list) => list[random(list.length)];
    const first = await campaignOn(setUp, IDS.map(twin));
    // A browser's dice are not seeded.
    const dice = vi.spyOn(first.store.host, 'random').mockImplementation(seededRandom(1));
    onTestFinished(() => dice.mockRestore());
    let client = first;
    const roster = Object.fromEntries(IDS.map((id) => [id, { ...edited(0), spent: 0 }]));
    /** Each table has the GM's key, and its conflicts. */
    const tables = [];

    async function settle(table, conflict, isLeft = false) {
      const { fighters, result } = await client.view({ id: conflict.id, key: table.key });
      conflict.carried ||= isLeft || result !== null;
      for (const part of conflict.carried ? conflict.parts : []) {
        if (roster[part.id].born !== part.born) continue;
        const { numbers, statuses, abilities } = fighters[part.seat];
        carry(roster[part.id], part, statuses.includes('petrified') ? DEAD : numbers.injuries);
        carryUses(roster[part.id], part, CURES - abilities[0].left);
        for (const status of statuses) seen.add(status);
      }
    }

    async function begin(table) {
      if (table) await settle(table, table.conflicts.at(-1), true);
      const living = IDS.filter((id) => injuriesOf(roster[id]) < DEAD);
      const sides = [[{ name: 'Twin', endurance: 40 }], [{ name: 'Ogre', endurance: 40, weapon: 'axe' }]];
      for (const id of living) if (random(4) > 0) any(sides).push(id);
      const { gm } = await client.fight(skirmishOf(...sides), { after: table?.key });
      const { fighters } = await client.view(gm);
      const parts = sides.flat().flatMap((id, seat) => {
        if (!IDS.includes(id)) return [];
        expect(fighters[seat].numbers.injuries).toBe(injuriesOf(roster[id]));
        const spent = Math.min(CURES, roster[id].spent);
        expect(fighters[seat].abilities[0].left).toBe(CURES - spent);
        return {
          id,
          seat,
          born: roster[id].born,
          counted: injuriesOf(roster[id]),
          owed: 0,
          spent,
          rested: 0,
        };
      });
      if (!table) tables.push({ key: gm.key, id: (await client.tables.table(gm.key)).table, conflicts: [] });
      (table ?? tables.at(-1)).conflicts.push({ id: gm.id, parts, carried: false });
    }

    /** Sends a command in a table's latest conflict. The table may refuse it, as it does an undo with nothing to undo. */
    const command = (commandFor) => async (table) => {
      const conflict = table.conflicts.at(-1);
      const gm = { id: conflict.id, key: table.key };
      const sent = commandFor(await client.view(gm), conflict);
      await client.tables.send(gm, sent).catch(({ code }) => expect(code).toMatch(/^(illegal|stale)/));
      await settle(table, conflict);
    };
    const anySeat = ({ parts }) => (parts.length > 0 ? any(parts).seat : 0);
    const wound = command((_, conflict) => injure(anySeat(conflict), random(DEAD + 1)));
    const undo = command(() => ({ type: 'undo' }));
    const steps = {
      start: () => begin(),
      next: begin,
      wound,
      spend: command((_, conflict) => leaveUses(anySeat(conflict), 'cure', random(CURES + 1))),
      status: command((_, conflict) =>
        setStatus(anySeat(conflict), any(['asleep', 'petrified']), random(3) > 0),
      ),
      async setUses() {
        const [id, cure] = [any(IDS), any([0, 0, 1, CURES])];
        roster[id].spent = cure;
        await client.change('character', id, { spent: { cure } });
      },
      undo,
      redo: command(() => ({ type: 'redo' })),
      end: command(() => END),
      talk: command(() => ({ type: 'say', text: 'Hold the line.' })),
      attack: command(({ seatPrompts: [prompt] }) => {
        const attacks = prompt?.choices.filter(({ action }) => ['attack', 'use'].includes(action)) ?? [];
        return attacks.length > 0
          ? { type: 'move', prompt: prompt.id, choice: any(attacks) }
          : { type: 'undo' };
      }),
      async edit() {
        const [id, injuries] = [any(IDS), any([0, 0, 0, 1, 2, 4, DEAD])];
        if (injuries !== injuriesOf(roster[id])) roster[id] = { ...roster[id], ...edited(injuries) };
        await client.change('character', id, { injuries, stats: { Wit: 1 + random(18) } });
      },
      async removeConflict(table) {
        const [{ id }] = table.conflicts.splice(random(2) ? -1 : random(table.conflicts.length), 1);
        await client.tables.remove({ id, key: table.key });
        if (table.conflicts.length === 0) tables.splice(tables.indexOf(table), 1);
      },
      async seldom() {
        const id = any(IDS);
        const what = random(4);
        if (what === 0) client = first.reopen();
        else if (what === 1) await client.reissue(id);
        else if (what === 2) {
          await client.reissue(null);
          for (const { table, key } of (await client.contents()).fights)
            tables.find(({ id }) => id === table).key = key;
        } else {
          await client.change('character', id, null);
          await client.edit(twin(id));
          roster[id] = { ...edited(0), spent: 0, born: Symbol() };
        }
      },
    };

    const story = [];
    let table = null;
    for (let count = 0; count < STEPS; count++) {
      const sequels = random(4) > 0 ? SEQUELS[story.at(-1)] : undefined;
      const picked = any(sequels ?? Object.keys(steps));
      if (!sequels) table = any(tables.length > 0 ? tables : [null]);
      const step = tables.length === 0 ? 'start' : picked === 'start' && tables.length > 2 ? 'undo' : picked;
      const before = IDS.map((id) => injuriesOf(roster[id]));
      const spentBefore = IDS.map((id) => roster[id].spent).join();
      story.push(step);
      await steps[step](table);
      const { entries } = await client.contents();
      const stored = IDS.map((wanted) => entries.find(({ id }) => id === wanted).data.injuries);
      expect(stored, `seed ${seed}: ${story.join(' ')}`).toEqual(IDS.map((id) => injuriesOf(roster[id])));
      const spent = IDS.map((wanted) => entries.find(({ id }) => id === wanted).data.spent?.cure ?? 0);
      expect(spent, `seed ${seed}: ${story.join(' ')}`).toEqual(IDS.map((id) => roster[id].spent));
      if (spent.join() !== spentBefore) seen.add(`uses by ${step}`);
      if (stored.some((injuries, place) => injuries !== before[place])) seen.add(step);
      if (stored.some((injuries, place) => before[place] === DEAD && injuries < DEAD))
        seen.add(`raised by ${step}`);
    }
  }

  test('the roster holds the GM’s edits and each fight’s own difference, in any order of events', async () => {
    const seen = new Set();
    for (let seed = 1; seed <= SEEDS; seed++) await play(seed, seen);
    // The evenings were varied enough to mean something, and what must change nothing never did.
    expect([...seen]).toEqual(
      expect.arrayContaining(['end', 'next', 'undo', 'redo', 'edit', 'raised by undo']),
    );
    expect([...seen]).toEqual(
      expect.arrayContaining(['asleep', 'petrified', 'uses by end', 'uses by next', 'uses by undo']),
    );
    for (const step of ['talk', 'removeConflict', 'start'])
      for (const what of [step, `uses by ${step}`]) expect(seen).not.toContain(what);
  });
});
