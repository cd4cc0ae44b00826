import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { inSlices } from '../../src/server/slices.js';
import { Workers } from '../../src/server/workers.js';
import { eventually, PROBE, SKIRMISH, startYard, texts, WAGER } from './support/yard.js';

/** Stands in for the solver: it does what the state says. */
const script = new URL(
  `data:text/javascript,${encodeURIComponent(`
    export default ({ input: { state }, port }) => {
      port.postMessage('started');
      if (state.gate) Atomics.wait(state.gate, 0, 0);
      while (state.endless);
      if (state.broken) throw new Error('Oops');
      return { answer: state.answer };
    };`)}`,
);

function pool(limits) {
  const warnings = [];
  const workers = new Workers((text) => warnings.push(text), { script, ...limits });
  onTestFinished(() => workers.close());
  return { workers, warnings };
}

test('endless questions from other tables give up a thread for a computer’s move', async () => {
  const { workers } = pool({ threads: 2, slowThreads: 1, quickMs: 50, thinkingMs: 1e6 });
  for (const conflict of ['a', 'b', 'c']) workers.put(conflict, { ask: 'odds', state: { endless: true } });
  expect(await workers.put('d', { ask: 'choose', state: { answer: 7 } })).toEqual({ answer: 7 });
});

/** Questions about its states last until it is opened. */
function closedGate() {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const open = () => {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  };
  return { question: (answer, ask = 'odds') => ({ ask, state: { gate, answer } }), open };
}

test.each(['odds', 'choose'])(
  'slow work (%s) at twelve tables does not hold up a quick question, and is all done in the end',
  async (ask) => {
    const { workers, warnings } = pool({ quickMs: 100, thinkingMs: 1e6 });
    const { question, open } = closedGate();
    const slow = Array.from({ length: 12 }, (_, table) => workers.put(`${table}`, question(table, ask)));
    for (const answer of [1, 2, 3])
      expect(await workers.put('quick', { ask: 'odds', state: { answer } })).toEqual({ answer });
    open();
    expect(await Promise.all(slow)).toEqual(slow.map((_, answer) => ({ answer })));
    expect(warnings).toEqual([]);
  },
);

test('a question gives way to an older one for the work that it has done, not for time lost to a busy host', async () => {
  const olderBehind = (newest) => {
    const { workers } = pool({ threads: 2, slowThreads: 1, quickMs: 50, thinkingMs: 1e6 });
    for (const table of ['a', 'b']) workers.put(table, closedGate().question(0));
    const older = workers.put('older', { ask: 'odds', state: { answer: 7 } });
    workers.put('newest', newest);
    return older;
  };
  const starved = closedGate();
  const older = olderBehind(starved.question(1));
  expect(await Promise.race([older, sleep(1_500, 'waiting')])).toBe('waiting');
  starved.open();
  expect(await older).toEqual({ answer: 7 });
  expect(await olderBehind({ ask: 'odds', state: { endless: true } })).toEqual({ answer: 7 });
});

test('one table can’t fill the queue, and may ask again what it was turned away for', async () => {
  const { workers } = pool({ thinkingMs: 1e6 });
  const { question, open } = closedGate();
  const questions = Array.from({ length: 200 }, (_, answer) => question(answer));
  const replies = questions.map((each) => workers.put('greedy', each));
  expect(await workers.put('other', { ask: 'odds', state: { answer: 7 } })).toEqual({ answer: 7 });
  open();
  const answered = (await Promise.all(replies)).flatMap(({ answer }) => answer ?? []);
  expect(answered).toEqual([0, 192, 193, 194, 195, 196, 197, 198, 199]);
  expect(await workers.put('greedy', questions[1])).toEqual({ answer: 1 });
});

test('a long record is opened in slices, between which other work runs', async () => {
  let interrupted = false;
  setImmediate(() => {
    interrupted = true;
  });
  function* work() {
    while (!interrupted) yield;
    return 'done';
  }
  expect(await inSlices(work())).toBe('done');
});

test('work that runs too long is stopped', async () => {
  const { workers } = pool({ thinkingMs: 50 });
  expect(await workers.put('a', { ask: 'odds', state: { endless: true } })).toMatchObject({
    code: 'too-large',
  });
});

test('a worker that fails is replaced, and one position is worked out once', async () => {
  const { workers, warnings } = pool();
  expect(await workers.put('a', { ask: 'odds', state: { broken: true } })).toMatchObject({
    code: 'internal',
  });
  expect(warnings.join()).toContain('Oops');
  const question = { ask: 'odds', state: { answer: 7 } };
  const replies = await Promise.all([workers.put('a', question), workers.put('a', question)]);
  expect(replies[0]).toEqual({ answer: 7 });
  expect(replies[1]).toBe(replies[0]);
});

test('a computer thinks again after a change or an undo, and is never shown a sealed pick', async () => {
  const asked = [];
  const choose = (_conflict, turn) => new Promise((resolve) => asked.push({ turn, resolve }));
  const { gm, seats } = await (await startYard({ analyst: { choose } })).create(WAGER, {
    players: ['person', 'computer'],
  });
  await seats[0].move(PROBE);
  await gm.send({ type: 'change', change: { type: 'roleplay', side: 0, bonus: 1 } });
  expect(asked.map(({ turn }) => turn.state.choices)).toEqual([null, null]);
  asked[0].resolve({ choice: { action: 'all-in' } });
  asked[1].resolve({ choice: PROBE });
  await eventually(async () => expect(texts(await gm.view())).toContain('Tobb: Probe, bet 1.'));
  await gm.send({ type: 'undo' });
  await seats[0].move(PROBE);
  expect(asked).toHaveLength(3);
});

test('a computer that cannot solve a conflict plays on, and says so once', async () => {
  const choose = () => Promise.reject(new Error('Too large'));
  const { gm } = await (await startYard({ analyst: { choose } })).create(WAGER, {
    players: ['computer', 'computer'],
  });
  await eventually(async () => expect((await gm.view()).result).not.toBe(null));
  expect((await gm.get('markdown')).match(/plays more simply/g)).toHaveLength(1);
});

test('odds are off for players until the GM turns them on, and stay off while a fighter is hidden', async () => {
  const { gm, seats, tv } = await (await startYard()).create(SKIRMISH);
  const offered = () =>
    Promise.all(
      [gm, ...seats, tv].map(async (holder) => {
        const { status } = await holder.tryGet('odds');
        expect((await holder.view()).oddsOffered).toBe(status === 200);
        return status;
      }),
    );
  expect(await offered()).toEqual([200, 403, 403, 403]);
  await gm.send({ type: 'settings', settings: { advice: true } });
  expect(await offered()).toEqual([200, 200, 200, 200]);
  await gm.send({ type: 'change', change: { type: 'sheet', fighters: [1], sheet: { hidden: true } } });
  expect(await offered()).toEqual([200, 403, 200, 403]);
  expect((await seats[0].tryGet('advice')).status).toBe(403);
});
