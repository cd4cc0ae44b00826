import type { VNode } from 'preact';
import { signed, spaced } from '../../../core/words.js';
import type { TurnPrompt } from '../../../systems/skirmish/view.js';
import { Dialog } from '../../ui/dialog.js';
import { Act } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { Covered } from '../covered.js';

interface RearmProps {
  readonly prompt: TurnPrompt;
  readonly onClose: () => void;
}

export function Rearm({ prompt, onClose }: RearmProps): VNode {
  const { fighters } = useTable<SkirmishView>().view;
  return (
    <Dialog title="Change weapon" onClose={onClose}>
      <p>It takes the whole turn.</p>
      {/* The one that is missing is the one in hand. */}
      <Covered secret={!fighters[prompt.fighter].numbers} what="the weapons">
        <Weapons prompt={prompt} onClose={onClose} />
      </Covered>
    </Dialog>
  );
}

function Weapons({ prompt, onClose }: RearmProps): VNode {
  const { rules } = useTable<SkirmishView>().view;
  return (
    <div class="pair">
      {prompt.choices.map((choice) => {
        if (choice.action !== 'change-weapon' || !Object.hasOwn(rules.weapons, choice.weapon)) return null;
        const { tier, speed, heft } = rules.weapons[choice.weapon];
        return (
          <Act
            key={choice.weapon}
            class="target"
            command={{ type: 'move', prompt: prompt.id, choice }}
            onTaken={onClose}
          >
            <b>{spaced(choice.weapon)}</b>{' '}
            <small>
              tier {tier}, speed {speed}
              {rules.heft && `, heft ${signed(heft)}`}
            </small>
          </Act>
        );
      })}
    </div>
  );
}
