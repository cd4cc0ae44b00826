import { useMemo } from 'preact/hooks';
import { TiltyardError } from '../../core/errors.js';
import { quoted } from '../../parsing/names.js';
import { systemNamed } from '../../scenario/systems.js';
import { EXAMPLES } from '../shell/examples.js';
import type { Route } from '../shell/route.js';
import { messageOf } from '../ui/hooks.js';
import { blankDraft, type Draft } from './draft.js';
import { withIds } from './encounter.js';
import { unpacked, unpackScenario } from './link.js';

export function exampleNamed(example: string): Draft {
  const found = EXAMPLES.find(({ name }) => name === example);
  if (!found) throw new TiltyardError('bad-input', `There is no example ${quoted(example)}.`);
  return found.scenario;
}

function draftIn(query: URLSearchParams): Draft | null {
  const [packed, ids, example, blank] = ['s', 'ids', 'example', 'blank'].map((name) => query.get(name));
  if (packed !== null) return withIds(unpackScenario(packed), ids && unpacked(ids));
  if (example !== null) return exampleNamed(example);
  const system = systemNamed(blank);
  return system ? blankDraft(system) : null;
}

/** What a route opens: `s` is a packed scenario, with `ids` for its characters; `example` is a name, and `blank` a system. */
export function useOpening(route: Route): { draft?: Draft | null; problem?: string } {
  return useMemo(() => {
    try {
      return { draft: draftIn(route.query) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [route]);
}
