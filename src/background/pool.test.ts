import { expect, onTestFinished, test } from 'vitest';
import { Pool } from './pool.js';

function poolOf(source, options = {}) {
  const script = new URL(`data:text/javascript,${encodeURIComponent(source)}`);
  const pool = new Pool({ script, threads: 1, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

test('a task that never yields reports its progress, is cancelled, and leaves the pool usable', async () => {
  const pool = poolOf(`export default ({ input, port }) => {
    port?.postMessage('begun');
    while (input === 'endless');
    return input;
  }`);
  const cancel = new AbortController();
  const heard = [];
  const onProgress = (progress) => {
    heard.push(progress);
    cancel.abort();
  };
  await expect(pool.run('endless', { signal: cancel.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(heard).toEqual(['begun']);
  expect(await pool.run('next')).toBe('next');
});

test('a task that outgrows the heap fails alone', async () => {
  const pool = poolOf(
    `export default ({ input }) => {
      for (let kept = null; input === 'greedy'; ) globalThis.kept = kept = { kept };
      return input;
    }`,
    { heapMb: 16 },
  );
  await expect(pool.run('greedy')).rejects.toMatchObject({ code: 'ERR_WORKER_OUT_OF_MEMORY' });
  expect(await pool.run('next')).toBe('next');
});

test('a script that cannot be loaded fails its task', async () => {
  await expect(poolOf('throw new Error("Oops")').run(1)).rejects.toThrow();
});
