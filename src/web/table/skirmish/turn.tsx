import type { VNode } from 'preact';
import type { BenefitPrompt, TurnPrompt } from '../../../systems/skirmish/prompt.js';
import { explainChoice, explainInsight, whichAttack } from '../../../systems/skirmish/prompt-words.js';
import type { SkirmishChoice } from '../../../systems/skirmish/state.js';
import { Act, moveOf } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { Covered, useUncovered } from '../covered.js';
import { Die } from '../dice.js';
import { Abilities } from './abilities.js';
import { Leave } from './leave.js';
import { SubdueSwitch } from './orders.js';
import { Rearm } from './rearm.js';
import { Targets } from './targets.js';

export function Turn({ prompt }: { prompt: TurnPrompt }): VNode {
  const { view } = useTable<SkirmishView>();
  const actor = view.fighters[prompt.fighter];

  /** The button for a choice that has no target. Changes of weapon share one, which opens a dialog. */
  function button(choice: SkirmishChoice, index: number): VNode | null {
    if ('target' in choice || 'weapon' in choice) return null;
    const { action } = choice;
    const [label, command] = [prompt.labels[index], moveOf(prompt, choice)];
    if (action === 'flee' || action === 'surrender') {
      const how = action === 'flee' ? 'fled' : 'surrendered';
      return (
        <Leave key={action} class="small" fighters={[actor.id]} how={how} label={label} command={command} />
      );
    }
    const hint = explainChoice(view.rules, prompt, choice);
    return (
      <Act key={action} class="small" command={command} icon={action === 'wait' ? 'hourglass' : undefined}>
        {label} {hint && <small>{hint}</small>}
      </Act>
    );
  }

  const targets = <Targets prompt={prompt} action={view.seats[prompt.seat].subdue ? 'subdue' : 'attack'} />;
  return (
    <div class={`panel stack tight turn side-${actor.side}`}>
      <div class="row apart">
        <h2>{[`${actor.name} to act`, whichAttack(prompt)].filter(Boolean).join(': ')}</h2>
        {!prompt.naming && <SubdueSwitch seat={prompt.seat} />}
      </div>
      {actor.status !== 'standing' && (
        <p class="faint">
          Put out in this same step, but still {prompt.abilities.length > 0 ? 'acts' : 'strikes'}.
        </p>
      )}
      {!prompt.naming && <WholeMob prompt={prompt} />}
      {actor.numbers ? (
        <Abilities prompt={prompt}>{targets}</Abilities>
      ) : (
        <>
          {targets}
          {/* It is there for every covered fighter, or it would tell which of them have abilities. */}
          <Covered key={prompt.id} secret what="any abilities">
            <Abilities prompt={prompt} />
          </Covered>
        </>
      )}
      <div class="row fill other-moves">
        {prompt.choices.map(button)}
        {prompt.choices.some((choice) => 'weapon' in choice) && <Rearm prompt={prompt} />}
      </div>
    </div>
  );
}

/** One click for every fighter of a seat that has yet to act this round. */
function WholeMob({ prompt: { seat, mobOrders } }: { prompt: TurnPrompt }): VNode | null {
  const { view, gm } = useTable<SkirmishView>();
  const standing = view.fighters.filter((fighter) => fighter.seat === seat && fighter.status === 'standing');
  if (mobOrders.length === 0 && standing.length < 2) return null;
  return (
    <div class="row fill">
      {mobOrders.map(({ label, orders }) => (
        <Act key={label} class="primary" command={{ type: 'orders', seat, orders }} icon="swords">
          {label}
        </Act>
      ))}
      {/* The GM has this beside the mob itself, at any time. */}
      {!gm && standing.length > 1 && <Leave fighters={standing.map(({ id }) => id)} how="fled" />}
    </div>
  );
}

/** After a benefit: damage now, or insight for the rest of the fight. */
export function Benefit({ prompt: given }: { prompt: BenefitPrompt }): VNode {
  const prompt = useUncovered(given);
  const { view } = useTable<SkirmishView>();
  const [actor, target] = [view.fighters[prompt.fighter], view.fighters[prompt.target]];
  return (
    <div class={`panel stack tight turn side-${actor.side}`}>
      <div class="row">
        {prompt.faces.map((face, die) => (
          <Die key={die} face={face} sides={prompt.die} />
        ))}
        <h2>{actor.name} finds an opening</h2>
      </div>
      <p>{explainInsight(view.rules, actor.name, target.name)}</p>
      <div class="targets">
        {prompt.choices.map((choice, index) => (
          <Act key={index} class="target" command={moveOf(prompt, choice)}>
            <b>{prompt.labels[index]}</b> <span>{explainChoice(view.rules, prompt, choice)}</span>
          </Act>
        ))}
      </div>
    </div>
  );
}
