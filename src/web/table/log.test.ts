import { expect, test } from 'vitest';
import type { LogEntry } from '../../match/index.js';
import { mergeLog } from './log.js';

const entries = (from: number, to: number, lastType = 'pass') =>
  Array.from({ length: to - from + 1 }, (_, index) => ({
    id: from + index,
    event: { type: from + index === to ? lastType : 'pass' },
  })) as LogEntry[];

test('entries that overlap or touch are joined', () => {
  expect(mergeLog(entries(1, 5), entries(4, 8))).toEqual(entries(1, 8));
  expect(mergeLog(entries(1, 5), entries(6, 8))).toEqual(entries(1, 8));
});

test('what was kept is dropped rather than shown with a gap', () => {
  expect(mergeLog(entries(1, 5), entries(7, 9))).toEqual(entries(7, 9));
});

test.each(['undo', 'sheet'])('a new %s drops what was kept, and an old one does not', (type) => {
  expect(mergeLog(entries(1, 5), entries(4, 6, type))).toEqual(entries(4, 6, type));
  expect(mergeLog(entries(1, 6, type), entries(4, 6, type))).toEqual(entries(1, 6, type));
});
