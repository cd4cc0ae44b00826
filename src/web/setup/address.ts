import { useLayoutEffect, useMemo } from 'preact/hooks';
import { TiltyardError } from '../../core/errors.js';
import { quoted } from '../../scenario/names.js';
import { EXAMPLES } from '../shell/examples.js';
import type { Route } from '../shell/route.js';
import { messageOf } from '../ui/hooks.js';
import { blankDraft, type Draft } from './draft.js';
import { unpackScenario } from './link.js';

/** Browsers refuse to rewrite the address at the speed of typing. */
const SETTLE_MS = 250;

export function exampleNamed(example: string): Draft {
  const found = EXAMPLES.find(({ name }) => name === example);
  if (!found) throw new TiltyardError('bad-input', `There is no example ${quoted(example)}.`);
  return found.scenario;
}

function draftIn(query: URLSearchParams): Draft | null {
  const [packed, example, blank] = ['s', 'example', 'blank'].map((name) => query.get(name));
  if (packed !== null) return unpackScenario(packed);
  if (example !== null) return exampleNamed(example);
  return blank === 'wager' || blank === 'skirmish' ? blankDraft(blank) : null;
}

/** What a route opens: `s` is a packed scenario, `example` a name, and `blank` a system. */
export function useOpening(route: Route): { draft?: Draft | null; problem?: string } {
  return useMemo(() => {
    try {
      return { draft: draftIn(route.query) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [route]);
}

/** Keeps the address in step with a form, so that a reload or Back finds it as it was left. */
export function useAddress(href: string | null): void {
  useLayoutEffect(() => {
    if (href === null) return;
    const before = location.hash;
    const write = (): void => {
      if (location.hash === before && before !== href) history.replaceState(null, '', href);
    };
    const timer = setTimeout(write, SETTLE_MS);
    // A click may be about to leave the page.
    addEventListener('click', write, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('click', write, true);
    };
  }, [href]);
}
