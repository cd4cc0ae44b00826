import type { VNode } from 'preact';
import { describeCondition } from '../../../systems/skirmish/health.js';
import type { TurnPrompt } from '../../../systems/skirmish/prompt.js';
import {
  describeBarred,
  describeMargin,
  describeNeeds,
  describeProspect,
} from '../../../systems/skirmish/prompt-words.js';
import { Act, moveOf } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { Health } from './health.js';

type Target = TurnPrompt['targets'][number];

const SMALLEST_CROWD = 3;

/** A button for each foe. Those whom a blow would treat alike share a card, and are picked by number. */
export function Targets({ prompt, action }: { prompt: TurnPrompt; action: 'attack' | 'subdue' }): VNode {
  const { view } = useTable<SkirmishView>();
  const kinds = new Map<string, Target[]>();
  for (const target of prompt.targets) {
    const foe = view.fighters[target.fighter];
    const kind = JSON.stringify([foe.seat, describeCondition(view.rules, foe), target.prospect]);
    kinds.set(kind, [...(kinds.get(kind) ?? []), target]);
  }
  const cards = [...kinds.values()].flatMap((alike) =>
    alike.length < SMALLEST_CROWD ? alike.map((target) => [target]) : [alike],
  );
  const strike = (target: number) => moveOf(prompt, { action, target });
  const titles = new Map(
    prompt.choices.flatMap((choice, index) =>
      choice.action === action ? [[choice.target, prompt.labels[index]]] : [],
    ),
  );
  const title = (target: number): string => titles.get(target) ?? '';

  function card(alike: readonly Target[]): VNode {
    const [{ fighter, prospect }] = alike;
    const foe = view.fighters[fighter];
    if (alike.length === 1) {
      return (
        <Act key={fighter} class={`target side-${foe.side}`} command={strike(fighter)}>
          <b>{title(fighter)}</b> <Outlook target={alike[0]} />
        </Act>
      );
    }
    const numberOf = (id: number): string => view.fighters[id].name.replace(/^.*(?= \d+$)/, '');
    return (
      <div key={fighter} class={`target crowd side-${foe.side}`}>
        <b>{title(fighter).slice(0, -numberOf(fighter).length)}…</b> <Outlook target={alike[0]} />
        <div class="row">
          {alike.map(({ fighter: id }) => (
            <Act
              key={id}
              class="square"
              aria-label={`${title(id)}, ${describeCondition(view.rules, foe)}: ${describeProspect(prospect)}`}
              command={strike(id)}
            >
              {numberOf(id)}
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

function Outlook({ target: { fighter, prospect } }: { target: Target }): VNode {
  const { fighters } = useTable<SkirmishView>().view;
  return (
    <>
      <Health fighter={fighters[fighter]} /> {prospect && <small>{describeMargin(prospect)}</small>}{' '}
      {prospect && <small class="prospect">{describeNeeds(prospect)}</small>}{' '}
      <span class={prospect?.canInjure === false ? 'prospect futile' : 'prospect'}>
        {describeProspect(prospect)}
      </span>
    </>
  );
}
