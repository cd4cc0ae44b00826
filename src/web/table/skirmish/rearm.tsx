import type { VNode } from 'preact';
import type { TurnPrompt } from '../../../systems/skirmish/prompt.js';
import { explainChoice } from '../../../systems/skirmish/prompt-words.js';
import { Dialog, DialogButton, useCloseDialog } from '../../ui/dialog.js';
import { Act, moveOf } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { Covered, useUncovered } from '../covered.js';

export function Rearm({ prompt }: { prompt: TurnPrompt }): VNode {
  const { fighters } = useTable<SkirmishView>().view;
  const dialog = (close: () => void): VNode => (
    <Dialog title="Change weapon" onClose={close}>
      <p>It takes the whole turn.</p>
      {/* A hidden fighter may have weapons that only the GM knows of. */}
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

function Weapons({ prompt: given }: { prompt: TurnPrompt }): VNode {
  const close = useCloseDialog();
  const prompt = useUncovered(given);
  const { rules } = useTable<SkirmishView>().view;
  return (
    <div class="pair">
      {prompt.choices.map(
        (choice, index) =>
          choice.action === 'change-weapon' && (
            <Act key={choice.weapon} class="target" command={moveOf(prompt, choice)} onTaken={close}>
              <b>{prompt.labels[index]}</b> <small>{explainChoice(rules, prompt, choice)}</small>
            </Act>
          ),
      )}
    </div>
  );
}
