import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeUses } from '../../../systems/skirmish/board-words.js';
import type { AbilityOffer, TurnPrompt } from '../../../systems/skirmish/prompt.js';
import { crowdOf, describeUntaken } from '../../../systems/skirmish/prompt-words.js';
import type { ConflictCommand } from '../../service/service.js';
import { Button, type ButtonProps } from '../../ui/button.js';
import { Segments } from '../../ui/fields.js';
import { Act } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { useUncovered } from '../covered.js';
import { Health } from './health.js';
import { StatusBadges } from './powers.js';
import { cardsOf, numberOf } from './targets.js';

interface AbilitiesProps {
  readonly prompt: TurnPrompt;
  /** The weapon's targets, which are shown until an ability is picked. */
  readonly children?: ComponentChildren;
}

/** A choice between the weapon and each ability. Nothing is sent until a target is named. */
export function Abilities({ prompt: given, children }: AbilitiesProps): VNode {
  const prompt = useUncovered(given);
  const { id, abilities, naming } = prompt;
  const [picked, setPicked] = useState<{ id: string; name: string | null } | null>(null);
  if (abilities.length === 0) return <>{children ?? <p class="faint">There is no ability to use.</p>}</>;

  const hasWeapon = children !== undefined && !naming;
  const offer =
    abilities.find(({ name }) => picked?.id === id && name === picked.name) ??
    (hasWeapon ? null : abilities[0]);
  const options = abilities.map((each) => ({
    value: each.name,
    label: [each.label, describeUses(each)].filter(Boolean).join(', '),
  }));
  return (
    <>
      {!naming && (
        <Segments
          label={<span class="unseen">What to use</span>}
          options={hasWeapon ? [{ value: null, label: 'Weapon' }, ...options] : options}
          value={offer?.name ?? null}
          onChange={(name) => setPicked({ id, name })}
        />
      )}
      {offer ? <AbilityTargets key={`${id}/${offer.name}`} prompt={prompt} offer={offer} /> : children}
    </>
  );
}

/** One tap names the target of an ability that takes one. For several, they are ticked and then sent together. */
function AbilityTargets({ prompt, offer }: { prompt: TurnPrompt; offer: AbilityOffer }): VNode {
  const { fighters } = useTable<SkirmishView>().view;
  const [tapped, setTapped] = useState<readonly number[]>([]);
  const offered = offer.targets.flatMap((group) => group.fighters);
  const most = Math.min(offered.length, (offer.most ?? 1) - (prompt.naming?.named.length ?? 0));
  const ticked = tapped.filter((id) => offered.includes(id));
  const usefulFirst = offer.targets.toSorted((one, another) => +one.isFutile - +another.isFutile);
  const titles = new Map(
    prompt.choices.flatMap((choice, index) =>
      choice.action === 'use' && choice.ability === offer.name ? [[choice.target, prompt.labels[index]]] : [],
    ),
  );
  const use = ([target, ...also]: readonly number[]): ConflictCommand => ({
    type: 'move',
    prompt: prompt.id,
    choice: { action: 'use', ability: offer.name, target },
    // A covered prompt doesn't say how many it takes, so the table asks again after each.
    also: offer.most === null ? undefined : also,
  });

  function button(
    id: number,
    props: Pick<ButtonProps, 'aria-label' | 'children'> & { class: string },
  ): VNode {
    if (most === 1) return <Act key={id} {...props} command={use([id])} />;
    const isTicked = ticked.includes(id);
    const isFull = !isTicked && ticked.length >= most;
    return (
      <Button
        key={id}
        {...props}
        aria-pressed={isTicked}
        aria-disabled={isFull}
        onClick={() => isFull || setTapped(isTicked ? ticked.filter((each) => each !== id) : [...ticked, id])}
      />
    );
  }
  const title = (id: number): string => (most === 1 ? (titles.get(id) ?? '') : fighters[id].name);

  function card(alike: readonly number[], { hint, isFutile }: AbilityOffer['targets'][number]): VNode {
    const [first] = alike;
    const { side, name } = fighters[first];
    const outlook = (
      <>
        <Health fighter={fighters[first]} /> <StatusBadges fighter={fighters[first]} />{' '}
        <span class={isFutile ? 'prospect futile' : 'prospect'}>{hint}</span>
      </>
    );
    if (alike.length === 1) {
      const children = [<b key="title">{title(first)}</b>, ' ', outlook];
      return button(first, { class: `target side-${side}`, children });
    }
    return (
      <div key={first} class={`target crowd side-${side}`}>
        <b>{title(first).slice(0, -numberOf(name).length)}…</b> {outlook}
        <div class="row">
          {alike.map((id) =>
            button(id, { class: 'square', 'aria-label': title(id), children: numberOf(fighters[id].name) }),
          )}
        </div>
      </div>
    );
  }

  return (
    <>
      <p class="faint wraps">{offer.text}</p>
      {offer.whyNot && <p class="futile wraps">{offer.whyNot}</p>}
      {offer.all && (
        <Act class={ticked.length === 0 ? 'primary wraps' : 'wraps'} command={use(offer.all.targets)}>
          {offer.all.label}
        </Act>
      )}
      {offered.length > 0 && (
        <div class="targets">
          {usefulFirst.flatMap((group) =>
            cardsOf(fighters, group.fighters).map((alike) => card(alike, group)),
          )}
        </div>
      )}
      {most > 1 && (
        <Act
          class={ticked.length > 0 ? 'primary wraps' : 'wraps'}
          command={ticked.length > 0 ? use(ticked) : null}
        >
          {ticked.length === 0
            ? `Pick up to ${most}`
            : `${offer.label}: ${crowdOf(ticked.map((id) => fighters[id].name))} (${ticked.length} of ${most})`}
        </Act>
      )}
      {offer.barred.length > 0 && (
        <p class="faint wraps">{describeUntaken(offer.barred, fighters).join(' ')}</p>
      )}
    </>
  );
}
