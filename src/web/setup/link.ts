import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { inWords } from '../../scenario/places.js';
import { resolveScenario } from '../../scenario/resolve.js';
import { resolveRules } from '../../scenario/rules.js';
import type { Rules } from '../../scenario/scenario.js';
import { asDraft, type Draft } from './draft.js';
import { nameIn, writtenRules, writtenScenario } from './written.js';

// A link carries a scenario file, a rules file or a goals file, as JSON in base64url.

export function packed(data: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpacked(text: string): unknown {
  if (text.length * 0.75 > LIMITS.fileBytes)
    throw new TiltyardError('over-limit', 'This link is past the limit of 1 MB.');
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new TiltyardError('bad-input', 'This link is damaged. Was it cut short?');
  }
}

export function packScenario(draft: Draft): string {
  return packed(writtenScenario(draft, draft.rulesName));
}

export function unpackScenario(text: string): Draft {
  const data = unpacked(text);
  return asDraft(
    inWords(() => resolveScenario(data)),
    data,
  );
}

export function packRules(rules: Rules, name?: string): string {
  return packed(writtenRules(rules, name));
}

export function unpackRules(text: string): { rules: Rules; name?: string } {
  const data = unpacked(text);
  return { rules: inWords(() => resolveRules(data)), name: nameIn(data) };
}
