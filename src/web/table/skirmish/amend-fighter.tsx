import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sheet } from '../../../skirmish/setup.js';
import type { FighterView } from '../../../table/skirmish-view.js';
import { Dialog } from '../../ui/dialog.js';
import { SelectField, Switch } from '../../ui/fields.js';
import { Form } from '../../ui/form.js';
import { Act } from '../act.js';
import { type SkirmishView, useTable } from '../context.js';
import { Covered } from '../covered.js';
import { type SheetDraft, SheetFields } from './sheet-fields.js';

interface AmendProps {
  readonly fighter: FighterView;
  readonly onClose: () => void;
}

export function AmendFighter({ fighter, onClose }: AmendProps): VNode {
  return (
    <Dialog title={`Amend ${fighter.name}`} onClose={onClose}>
      <Covered secret={!fighter.numbers} what="the sheet">
        <Amendment id={fighter.id} onClose={onClose} />
      </Covered>
    </Dialog>
  );
}

/** It sends only what the GM touched, so a blow that lands while it is open is not overwritten. */
function Amendment({ id, onClose }: { id: number; onClose: () => void }): VNode | null {
  const { view, send } = useTable<SkirmishView>();
  const [changes, setChanges] = useState<Partial<SheetDraft>>({});
  const [injuries, setInjuries] = useState<number | null>(null);
  const [all, setAll] = useState(false);
  const { numbers, seat, status } = view.fighters[id];
  if (!numbers) return null;
  const alike = view.fighters.filter((each) => each.seat === seat).map((each) => each.id);
  const fighters = all ? alike : [id];

  async function save(): Promise<void> {
    if (Object.keys(changes).length > 0) {
      await send({ type: 'change', change: { type: 'sheet', fighters, sheet: changes as Partial<Sheet> } });
      setChanges({});
    }
    if (injuries !== null)
      await send({ type: 'change', change: { type: 'injuries', fighter: id, injuries } });
    onClose();
  }

  const leave = (how: 'fled' | 'surrendered', label: string): VNode => (
    <Act command={{ type: 'change', change: { type: 'leave', fighters, how } }} onTaken={onClose}>
      {label}
    </Act>
  );

  return (
    <Form
      verb="Make the change"
      onSubmit={save}
      also={
        status === 'standing' && (
          <>
            {leave('fled', 'Flee')}
            {leave('surrendered', 'Surrender')}
          </>
        )
      }
    >
      <SelectField
        label="Health"
        options={[...view.rules.health, 'dead'].map((label, value) => ({ label, value }))}
        value={injuries ?? numbers.injuries}
        onChange={setInjuries}
      />
      <SheetFields
        sheet={{ ...numbers.sheet, ...changes }}
        onChange={(more) => setChanges({ ...changes, ...more })}
      />
      {alike.length > 1 && (
        <Switch
          label={`Apply to all ${alike.length}`}
          hint="Everything but health."
          value={all}
          onChange={setAll}
        />
      )}
    </Form>
  );
}
