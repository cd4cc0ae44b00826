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
  const each = sides.map((side) => {
    const { name, tactics, deny } = side;
    const plays = typeof tactics === 'string' ? tactics : `always ${describeWagerChoice(tactics)}`;
    const apart = ('fighters' in side ? side.fighters : [])
      .filter(({ tactics: own = 'side' }) => own !== 'side' && own !== tactics)
      .map((troop) => `${troop.tactics} for ${troop.name}`);
    const but = apart.length > 0 ? `, but ${listed(apart)}` : '';
    return `${name}: ${plays}${but}${deny.length > 0 ? `, denied ${listed(deny)}` : ''}.`;
  });
  return `Tactics. ${each.join(' ')}`;
}
