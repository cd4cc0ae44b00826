import type { VNode } from 'preact';
import { type Creature, creatureKey } from '../../../bestiary/creature.js';
import { NEWCOMER } from '../../../campaign/character.js';
import type { WithId } from '../../../campaign/ids.js';
import { same } from '../../../parsing/source.js';
import { sheetFaults } from '../../../systems/skirmish/ability-faults.js';
import { gearOnOffer } from '../../roster/editor.js';
import { NameField } from '../../setup/inputs.js';
import { upgraded } from '../../setup/upgraded.js';
import { Dialog } from '../../ui/dialog.js';
import { FieldError } from '../../ui/faults.js';
import { binder } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { toast } from '../../ui/toast.js';
import type { OpenCampaign } from '../open.js';
import { FIGURES, FigureField, typedCreature, WordFields } from './fields.js';

export interface CreatureEdit {
  /** As it was stored when the editing began. A new one has none. */
  readonly base?: WithId<Creature>;
  readonly creature: Creature;
}

interface EditorProps {
  readonly campaign: OpenCampaign;
  readonly value: CreatureEdit;
  /** Null closes it. */
  readonly onChange: (edit: CreatureEdit | null) => void;
}

export function CreatureEditor({ campaign, value, onChange }: EditorProps): VNode {
  const { base, creature } = upgraded(value);
  const editing = { value: creature, onChange: (changed: Creature) => onChange({ base, creature: changed }) };
  async function save(): Promise<void> {
    // As it was imported, it may name a status of a rule set that is still to come.
    const isAsItWas = same([creature.abilities, creature.statuses], [base?.abilities, base?.statuses]);
    const [fault] = isAsItWas ? [] : sheetFaults(gearOnOffer(NEWCOMER.kit), creature);
    if (fault) throw new FieldError(fault.path, fault.message);
    const typed = typedCreature(creature);
    const key = creatureKey(typed.name);
    const namesake = campaign.lists.creature.find(
      ({ id, name }) => id !== base?.id && creatureKey(name) === key,
    );
    if (namesake) throw new FieldError('name', `The bestiary already has ${namesake.name}.`);
    await campaign.save('creature', typed, base);
    onChange(null);
    toast(`Saved ${typed.name}.`);
  }
  return (
    <Dialog title={base ? `Edit ${base.name}` : 'New creature'} onClose={() => onChange(null)}>
      <div class="character-form">
        <Form verb="Save" onSubmit={save}>
          <NameField label="Name" required {...binder(creature, editing.onChange)('name')} />
          <div class="pair">
            {FIGURES.map((figure) => (
              <FigureField key={figure} figure={figure} {...editing} />
            ))}
          </div>
          <WordFields {...editing} />
        </Form>
      </div>
    </Dialog>
  );
}
