import type { VNode } from 'preact';
import { describeCondition } from '../../../systems/skirmish/health.js';
import type { Prospect, TurnPrompt } from '../../../systems/skirmish/prompt.js';
import {
  describeBarred,
  describeMargin,
  describeNeeds,
  describeProspect,
} from '../../../systems/skirmish/prompt-words.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { Act, moveOf } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { Health } from './health.js';
import { StatusBadges } from './powers.js';

const SMALLEST_CROWD = 3;

/** Splits fighters into those who share a card: three or more of one seat who look alike. */
export function cardsOf(
  fighters: readonly FighterView[],
  ids: readonly number[],
  outlookOf: (id: number) => unknown = () => null,
): number[][] {
  const kinds = new Map<string, number[]>();
  for (const id of ids) {
    const { seat, numbers, statuses } = fighters[id];
    const kind = JSON.stringify([seat, numbers?.injuries, numbers?.endurance, statuses, outlookOf(id)]);
    kinds.set(kind, [...(kinds.get(kind) ?? []), id]);
  }
  return [...kinds.values()].flatMap((alike) =>
    alike.length < SMALLEST_CROWD ? alike.map((id) => [id]) : [alike],
  );
}

/** " 12" of "Goblin 12" */
export function numberOf(name: string): string {
  return name.replace(/^.*(?= \d+$)/, '');
}

/** A button for each foe. Those whom a blow would treat alike share a card, and are picked by number. */
export function Targets({ prompt, action }: { prompt: TurnPrompt; action: 'attack' | 'subdue' }): VNode {
  const { view } = useTable<SkirmishView>();
  const prospects = new Map(prompt.targets.map(({ fighter, prospect }) => [fighter, prospect]));
  const cards = cardsOf(view.fighters, [...prospects.keys()], (id) => prospects.get(id));
  const strike = (target: number) => moveOf(prompt, { action, target });
  const titles = new Map(
    prompt.choices.flatMap((choice, index) =>
      choice.action === action ? [[choice.target, prompt.labels[index]]] : [],
    ),
  );
  const title = (target: number): string => titles.get(target) ?? '';

  function card(alike: readonly number[]): VNode {
    const [fighter] = alike;
    const prospect = prospects.get(fighter) ?? null;
    const foe = view.fighters[fighter];
    if (alike.length === 1) {
      return (
        <Act key={fighter} class={`target side-${foe.side}`} command={strike(fighter)}>
          <b>{title(fighter)}</b> <Outlook foe={foe} prospect={prospect} />
        </Act>
      );
    }
    return (
      <div key={fighter} class={`target crowd side-${foe.side}`}>
        <b>{title(fighter).slice(0, -numberOf(foe.name).length)}…</b>{' '}
        <Outlook foe={foe} prospect={prospect} />
        <div class="row">
          {alike.map((id) => (
            <Act
              key={id}
              class="square"
              aria-label={`${title(id)}, ${describeCondition(view.rules, foe)}: ${describeProspect(prospect)}`}
              command={strike(id)}
            >
              {numberOf(view.fighters[id].name)}
            </Act>
          ))}
        </div>
      </div>
    );
  }

  return (
    <>
      <div class="targets">{cards.map(card)}</div>
      {prompt.barred.length > 0 && (
        <p class="faint">{describeBarred(prompt.barred, view.fighters).join(' ')}</p>
      )}
    </>
  );
}

function Outlook({ foe, prospect }: { foe: FighterView; prospect: Prospect | null }): VNode {
  return (
    <>
      <Health fighter={foe} /> <StatusBadges fighter={foe} />{' '}
      {prospect && <small>{describeMargin(prospect)}</small>}{' '}
      {prospect && <small class="prospect">{describeNeeds(prospect)}</small>}{' '}
      <span class={prospect?.canInjure === false ? 'prospect futile' : 'prospect'}>
        {describeProspect(prospect)}
      </span>
    </>
  );
}
