import { useState } from 'preact/hooks';
import { readKept, writeKept } from '../ui/kept.js';
import type { OpenCampaign } from './open.js';

export function readDraft<T>({ key }: OpenCampaign, name: string): T | null {
  return readKept<T>(`${key}.${name}`);
}

/** What the GM has typed and not saved. It outlasts a reload and a visit to another page. Null forgets it. */
export function useDraft<T>(campaign: OpenCampaign, name: string): [T | null, (value: T | null) => void] {
  const [value, setValue] = useState(() => readDraft<T>(campaign, name));
  function change(next: T | null): void {
    // One that is too large to keep must not leave the one before it to come back.
    for (const kept of [null, next]) writeKept(`${campaign.key}.${name}`, kept);
    setValue(next);
  }
  return [value, change];
}
