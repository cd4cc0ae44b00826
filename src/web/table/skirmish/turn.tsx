import type { VNode } from 'preact';
import { WAIT_BONUS } from '../../../systems/skirmish/attack.js';
import { injuries } from '../../../systems/skirmish/prospect-words.js';
import type { SkirmishChoice } from '../../../systems/skirmish/state.js';
import type { BenefitPrompt, TurnPrompt } from '../../../systems/skirmish/view.js';
import { Switch } from '../../ui/fields.js';
import { Act, moveOf } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { Die } from '../dice.js';
import { useEdits } from '../unsent.js';
import { Leave } from './leave.js';
import { Rearm } from './rearm.js';
import { Targets } from './targets.js';
import { describeSkirmishChoice } from './words.js';

export function Turn({ prompt }: { prompt: TurnPrompt }): VNode {
  const { view } = useTable<SkirmishView>();
  // It holds for this seat's fighters until it is switched off, and for nobody else's.
  const edits = useEdits<{ subdue: boolean }>(`manner.${prompt.seat}`);
  const subdue = edits.touched.subdue ?? false;
  const actor = view.fighters[prompt.fighter];
  const attacks = actor.numbers?.sheet.attacks ?? 1;
  const move = (choice: SkirmishChoice) => moveOf(prompt, choice);
  const offers = (action: string): boolean => prompt.choices.some((choice) => choice.action === action);

  return (
    <div class={`panel stack tight turn side-${actor.side}`}>
      <div class="row apart">
        <h2>
          {actor.name} to act
          {(prompt.attack > 1 || attacks > 1) &&
            `: attack ${prompt.attack}${actor.numbers ? ` of ${attacks}` : ''}`}
        </h2>
        <Switch
          label="Strike to subdue"
          value={subdue}
          onChange={(on) => (on ? edits.edit({ subdue: true }) : edits.clear())}
        />
      </div>
      {actor.status !== 'standing' && <p class="faint">Put out in this same step, but still strikes.</p>}
      {/* A mob under orders strikes in earnest. */}
      {!subdue && <WholeMob seat={prompt.seat} />}
      <Targets prompt={prompt} action={subdue ? 'subdue' : 'attack'} />
      <div class="row fill other-moves">
        {offers('wait') && (
          <Act class="small" command={move({ action: 'wait' })} icon="hourglass">
            Wait for an opening{' '}
            <small>
              +{WAIT_BONUS} offence, −{view.rules.waitCost} initiative
            </small>
          </Act>
        )}
        {offers('change-weapon') && <Rearm prompt={prompt} />}
        {offers('pass') && (
          <Act class="small" command={move({ action: 'pass' })}>
            {prompt.attack > 1 ? 'End the turn' : 'Pass'}
          </Act>
        )}
        {offers('flee') && (
          <Leave class="small" fighters={[actor.id]} how="fled" command={move({ action: 'flee' })} />
        )}
        {offers('surrender') && (
          <Leave
            class="small"
            fighters={[actor.id]}
            how="surrendered"
            command={move({ action: 'surrender' })}
          />
        )}
      </div>
    </div>
  );
}

/** One click for every fighter of a seat that has yet to act this round. */
function WholeMob({ seat }: { seat: number }): VNode | null {
  const { view, gm } = useTable<SkirmishView>();
  const standing = view.fighters.filter((fighter) => fighter.seat === seat && fighter.status === 'standing');
  const toAct = view.turns.filter(({ fighter }) => view.fighters[fighter].seat === seat).length;
  if (toAct < 2 && standing.length < 2) return null;
  return (
    <div class="row fill">
      {toAct > 1 &&
        (['focus', 'spread'] as const).map((habit) => (
          <Act
            key={habit}
            class="primary"
            command={{ type: 'orders', seat, orders: { habit, lastRound: view.round, wait: false } }}
            icon="swords"
          >
            All {toAct} attack, {habit === 'focus' ? 'focused' : 'spread'}
          </Act>
        ))}
      {/* The GM has this beside the mob itself, at any time. */}
      {!gm && standing.length > 1 && <Leave fighters={standing.map(({ id }) => id)} how="fled" />}
    </div>
  );
}

/** After a benefit: damage now, or insight for the rest of the fight. */
export function Benefit({ prompt }: { prompt: BenefitPrompt }): VNode {
  const { view } = useTable<SkirmishView>();
  const [actor, target] = [view.fighters[prompt.fighter], view.fighters[prompt.target]];
  return (
    <div class={`panel stack tight turn side-${actor.side}`}>
      <div class="row">
        {prompt.faces.map((face, die) => (
          <Die key={die} face={face} sides={actor.numbers?.sheet.die ?? view.rules.die ?? null} />
        ))}
        <h2>{actor.name} finds an opening</h2>
      </div>
      <p>
        Each insight lowers the defence of {target.name} by 1 for the rest of the fight,{' '}
        {view.rules.insight === 'shared' ? 'for the whole side' : `for ${actor.name} alone`}.
      </p>
      <div class="targets">
        {prompt.choices.map((choice, index) => (
          <Act key={index} class="target" command={moveOf(prompt, choice)}>
            <b>{describeSkirmishChoice(view, choice)}</b>{' '}
            {prompt.injuries && <span>{injuries(prompt.injuries[index])} now</span>}
          </Act>
        ))}
      </div>
    </div>
  );
}
