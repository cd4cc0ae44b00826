import { listed } from '../core/words.js';
import { describeWagerChoice } from '../systems/wager/wording.js';
import type { Scenario } from './scenario.js';

/** What a story or a report opens with. A scenario and a view both have these fields. */
export interface Titled {
  readonly title: string | null;
  readonly sides: readonly { readonly name: string; readonly stakes: string | null }[];
}

export function titleOf({ title, sides }: Titled): string {
  return title ?? `${sides[0].name} against ${sides[1].name}`;
}

/** How each side is taken to play. */
export function describeTactics({ sides }: Scenario): string {
  const each = sides.map(({ name, tactics, deny }) => {
    const plays = typeof tactics === 'string' ? tactics : `always ${describeWagerChoice(tactics)}`;
    return `${name}: ${plays}${deny.length > 0 ? `, denied ${listed(deny)}` : ''}.`;
  });
  return `Tactics. ${each.join(' ')}`;
}
