import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { type Holder, holdersOf, type Table } from '../tables/table.js';

/** 32 characters of base64url. */
const KEY_BYTES = 24;

export function newId(): string {
  return randomBytes(10).toString('hex');
}

export function newGmKey(): string {
  return randomBytes(KEY_BYTES).toString('base64url');
}

/** Every other key derives from the GM's, so the GM can be shown them again though none is stored. */
export function keyOf(table: Table, gmKey: string, holder: Holder): string {
  if (holder === 'gm') return gmKey;
  const digest = createHmac('sha256', gmKey).update(`${table.id}:${holder}:${table.reissues[holder] ?? 0}`);
  return digest.digest().toString('base64url', 0, KEY_BYTES);
}

/** A key is 192 random bits, so a fast hash is enough. */
export function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

export function hashesOf(table: Table, gmKey: string): Map<string, Holder> {
  return new Map(holdersOf(table).map((holder) => [hashOf(keyOf(table, gmKey, holder)), holder]));
}

export function sameSecret(one: string, another: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(another)));
}
