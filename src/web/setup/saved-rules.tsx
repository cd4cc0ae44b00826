import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameName } from '../../input/names.js';
import type { Rules } from '../../scenario/scenario.js';
import { openKey } from '../campaign/chosen.js';
import { useCollection } from '../roster/collection.js';
import { Discard, Unreadable } from '../roster/keeping.js';
import { IconButton } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { toast } from '../ui/toast.js';
import { NameField } from './inputs.js';
import { exportRules, RULE_SETS } from './rule-sets.js';

/** Saves the rules in hand, and looks after those saved before. */
export function SavedRules({ rules, onClose }: { rules: Rules; onClose: () => void }): VNode {
  const [name, setName] = useState('');
  const namesake = useCollection(RULE_SETS).items.find((set) => sameName(set.name, name));
  async function save(): Promise<void> {
    await RULE_SETS.put({ name, rules, file: namesake?.file }, namesake?.id);
    toast(`Saved “${name.trim()}”.`);
    onClose();
  }
  return (
    <Dialog title="Saved rule sets" onClose={onClose}>
      <Form verb={namesake ? `Replace “${namesake.name}”` : 'Save'} onSubmit={save}>
        <NameField
          label="Name for these rules"
          at="name"
          hint={`They are kept in ${openKey() ? 'the campaign' : 'this browser'}, with their actions or gear, and offered beside the presets.`}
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
  const { items } = useCollection(RULE_SETS);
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
              <Discard what={set.name} onDiscard={() => RULE_SETS.remove(set.id)} />
            </span>
          </li>
        ))}
      </ul>
      <Unreadable collection={RULE_SETS} />
    </>
  );
}
