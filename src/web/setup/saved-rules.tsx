import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../scenario/scenario.js';
import { namesakeOf } from '../campaign/adding.js';
import { useCampaign } from '../campaign/current.js';
import { Discard } from '../roster/discard.js';
import { IconButton } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { toast } from '../ui/toast.js';
import { NameField } from './inputs.js';
import { exportRules } from './rule-sets.js';

interface SavedRulesProps {
  readonly rules: Rules;
  /** The name of the saved set that they began as. */
  readonly called?: string;
  readonly onSaved: (name: string) => void;
  readonly onClose: () => void;
}

/** Saves the rules that are being edited, and lists those saved before. */
export function SavedRules({ rules, called = '', onSaved, onClose }: SavedRulesProps): VNode {
  const campaign = useCampaign();
  const [name, setName] = useState(called);
  const namesake = namesakeOf({ name, rules }, campaign.lists['rule-set']);
  async function save(): Promise<void> {
    await campaign.save('rule-set', { name, rules, file: namesake?.file }, namesake);
    onSaved(name.trim());
    toast(`Saved “${name.trim()}”.`);
    onClose();
  }
  return (
    <Dialog title="Saved rule sets" onClose={onClose}>
      <Form verb={namesake ? `Replace “${namesake.name}”` : 'Save'} onSubmit={save}>
        <NameField
          label="Name for these rules"
          at="name"
          hint="They are kept with their actions or gear, and offered beside the presets."
          required
          value={name}
          onChange={setName}
        />
      </Form>
      <h3 class="ruled">Saved so far</h3>
      <RuleSetList />
      <small>“Import a file” also takes a rules file, and saves it here.</small>
    </Dialog>
  );
}

export function RuleSetList(): VNode {
  const campaign = useCampaign();
  const items = campaign.lists['rule-set'];
  return (
    <>
      {items.length === 0 && <p class="faint">None yet.</p>}
      <ul class="plain stack tight">
        {items.map((set) => (
          <li key={set.id} class="row apart">
            <span class="wraps">
              <b>{set.name}</b> <small>{set.rules.system}</small>
            </span>
            <span class="row">
              <IconButton
                icon="download"
                label={`Export ${set.name}`}
                onClick={() => exportRules(set.rules, set.name)}
              />
              <Discard what={set.name} onDiscard={() => campaign.remove('rule-set', set)} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
