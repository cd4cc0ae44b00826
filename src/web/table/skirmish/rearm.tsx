import type { VNode } from 'preact';
import { signed, spaced } from '../../../core/words.js';
import type { TurnPrompt } from '../../../systems/skirmish/view.js';
import { Dialog, DialogButton, useCloseDialog } from '../../ui/dialog.js';
import { Act, moveOf } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { Covered } from '../covered.js';

export function Rearm({ prompt }: { prompt: TurnPrompt }): VNode {
  const { fighters } = useTable<SkirmishView>().view;
  const dialog = (close: () => void): VNode => (
    <Dialog title="Change weapon" onClose={close}>
      <p>It takes the whole turn.</p>
      {/* The one that is missing is the one in hand. */}
      <Covered secret={!fighters[prompt.fighter].numbers} what="the weapons">
        <Weapons prompt={prompt} />
      </Covered>
    </Dialog>
  );
  return (
    <DialogButton class="small" dialog={dialog}>
      Change weapon
    </DialogButton>
  );
}

function Weapons({ prompt }: { prompt: TurnPrompt }): VNode {
  const close = useCloseDialog();
  const { rules } = useTable<SkirmishView>().view;
  return (
    <div class="pair">
      {prompt.choices.map((choice) => {
        if (choice.action !== 'change-weapon' || !Object.hasOwn(rules.weapons, choice.weapon)) return null;
        const { tier, speed, heft, tags = [] } = rules.weapons[choice.weapon];
        return (
          <Act key={choice.weapon} class="target" command={moveOf(prompt, choice)} onTaken={close}>
            <b>{spaced(choice.weapon)}</b>{' '}
            <small>
              tier {tier}, speed {speed}
              {rules.heft && `, heft ${signed(heft)}`}
              {tags.map((tag) => `, ${spaced(tag)}`)}
            </small>
          </Act>
        );
      })}
    </div>
  );
}
