import type { ComponentChildren, VNode } from 'preact';
import { capitalised, spaced } from '../../../core/words.js';
import {
  describeHelp,
  describeUses,
  explainAbility,
  explainStatus,
} from '../../../systems/skirmish/board-words.js';
import type { AbilityView, FighterView } from '../../../systems/skirmish/view.js';
import { type SkirmishView, useTable } from '../context.js';

// A fighter's statuses and abilities, as the board shows them.

/** The statuses that its condition doesn't name already. Those of a fighter who is out do nothing. */
export function statusesShown({ status, statuses }: FighterView): readonly string[] {
  return status === 'standing' ? statuses : [];
}

export function StatusBadges({ fighter }: { fighter: FighterView }): VNode | null {
  const statuses = statusesShown(fighter);
  return statuses.length === 0 ? null : (
    <span class="statuses">
      {statuses.map((name) => (
        <span key={name} class="badge">
          {spaced(name)}{' '}
        </span>
      ))}
    </span>
  );
}

/** "cure (1 of 2 left), venom" */
export function listAbilities({ abilities }: FighterView): string {
  return abilities
    .map((each) => spaced(each.name) + (each.uses === null ? '' : ` (${describeUses(each)})`))
    .join(', ');
}

export function hasPowers({ statuses, abilities }: FighterView): boolean {
  return statuses.length + abilities.length > 0;
}

interface ExplainedProps {
  /** The abilities are those of the first. */
  readonly fighters: readonly FighterView[];
  /** What goes beside an ability. */
  readonly tool?: (ability: AbilityView) => ComponentChildren;
}

/** What each of their statuses and abilities does. */
export function PowersExplained({ fighters, tool }: ExplainedProps): VNode | null {
  const { rules } = useTable<SkirmishView>().view;
  const [first] = fighters;
  if (!fighters.some(hasPowers)) return null;
  return (
    <ul class="plain stack tight wraps">
      {[...new Set(fighters.flatMap(({ statuses }) => statuses))].map((name) => (
        <li key={`status/${name}`}>
          <b>{capitalised(spaced(name))}.</b> {explainStatus(rules, name)}
        </li>
      ))}
      {first.abilities.map((ability) => (
        <li key={`ability/${ability.name}`} class="with-button">
          <p>
            <b>{[capitalised(spaced(ability.name)), describeUses(ability)].filter(Boolean).join(', ')}.</b>{' '}
            {explainAbility(rules, first, ability.name)}
          </p>
          {tool?.(ability)}
        </li>
      ))}
    </ul>
  );
}

export function HelpToLand(): VNode | null {
  const { help, fighters } = useTable<SkirmishView>().view;
  return help.length === 0 ? null : (
    <ul class="plain notice wraps" aria-label="Help still to land">
      {help.map((each, index) => (
        <li key={index}>{describeHelp(each, fighters)}</li>
      ))}
    </ul>
  );
}
