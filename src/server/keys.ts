import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Campaign } from '../campaign/store.js';
import { type Holder, holdersOf, type Table } from '../table-service/table.js';

/** 32 characters of base64url. */
const KEY_BYTES = 24;

export function newId(): string {
  return randomBytes(10).toString('hex');
}

export function newGmKey(replaced?: string, nonce?: string): string {
  const bytes = replaced && nonce ? derived(replaced, `next:${nonce}`) : randomBytes(KEY_BYTES);
  return bytes.toString('base64url');
}

function derived(key: string, purpose: string): Buffer {
  return createHmac('sha256', key).update(purpose).digest().subarray(0, KEY_BYTES);
}

/** Every other key derives from the GM's, so the GM can be shown them again though none is stored. */
export function keyOf(table: Table, gmKey: string, holder: Holder): string {
  if (holder === 'gm') return gmKey;
  return derived(gmKey, `${table.id}:${holder}:${table.reissues[holder] ?? 0}`).toString('base64url');
}

export function playerKey({ id, reissues }: Campaign, gmKey: string, character: string): string {
  const issue = Object.hasOwn(reissues, character) ? reissues[character] : 0;
  return derived(gmKey, `player:${id}:${character}:${issue}`).toString('base64url');
}

/** XORs a key with a pad derived from the key `under`, so doing it twice gives the key back. Use each `purpose` for one key only. */
export function mask(key: string, under: string, purpose: string): string {
  const pad = derived(under, `mask:${purpose}`);
  return Buffer.from(Buffer.from(key, 'base64url').map((byte, place) => byte ^ pad[place])).toString(
    'base64url',
  );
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
