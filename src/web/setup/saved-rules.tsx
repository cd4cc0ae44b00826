import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../scenario/scenario.js';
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
  const { items } = useCollection(RULE_SETS);
  const namesake = RULE_SETS.find(name);
  function save(): void {
    RULE_SETS.put({ name, rules, file: namesake?.file }, namesake?.id);
    toast(`Saved “${name.trim()}”.`);
    onClose();
  }
  return (
    <Dialog title="Saved rule sets" onClose={onClose}>
      <Form verb={namesake ? `Replace “${namesake.name}”` : 'Save'} onSubmit={save}>
        <NameField
          label="Name for these rules"
          at="name"
          hint="They are kept in this browser, with their actions or gear, and offered beside the presets."
          required
          value={name}
          onChange={setName}
        />
      </Form>
      <h3 class="ruled">Saved so far</h3>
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
      <small>“Import a file” also takes a rules file, and saves it here.</small>
    </Dialog>
  );
}
