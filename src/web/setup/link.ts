import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { resolveScenario } from '../../scenario/resolve.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { resolveRules, writtenRules, writtenScenario } from './written.js';

// A link carries a scenario file, or a rules file, as JSON in base64url.

function packed(data: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpacked(text: string): unknown {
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

export function packScenario(scenario: Scenario): string {
  return packed(writtenScenario(scenario));
}

export function unpackScenario(text: string): Scenario {
  return resolveScenario(unpacked(text));
}

export function packRules(rules: Rules): string {
  return packed(writtenRules(rules));
}

export function unpackRules(text: string): Rules {
  return resolveRules(unpacked(text));
}
