import type { VNode } from 'preact';
import type { Sheet } from '../../../systems/skirmish/setup.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { Dialog, useCloseDialog } from '../../ui/dialog.js';
import { partBinder, SelectField, Switch } from '../../ui/fields.js';
import { Act } from '../act.js';
import { Amendment, type Changes } from '../amendment.js';
import { type SkirmishView, useTable } from '../context.js';
import { Covered } from '../covered.js';
import { useEdits } from '../draft.js';
import { Leave, type Leaving } from './leave.js';
import { type SheetDraft, SheetFields } from './sheet-fields.js';

export function AmendFighter({ fighter, onClose }: { fighter: FighterView; onClose: () => void }): VNode {
  return (
    <Dialog title={`Amend ${fighter.name}`} onClose={onClose}>
      <Covered secret={!fighter.numbers} what="the sheet">
        <FighterForm id={fighter.id} />
      </Covered>
    </Dialog>
  );
}

/** It changes only what the GM touched, so an attack that lands while it is open is not overwritten. */
function FighterForm({ id }: { id: number }): VNode | null {
  const close = useCloseDialog();
  const { view } = useTable<SkirmishView>();
  const edits = useEdits<SheetDraft & { injuries: number; all: boolean }>(`fighter.${id}`);
  const { numbers, seat } = view.fighters[id];
  if (!numbers) return null;
  const { injuries = numbers.injuries, all = false, ...touched } = edits.touched;
  const bind = partBinder({ injuries, all }, edits.edit);
  const sheet = { ...numbers.sheet, ...touched };
  const alike = view.fighters.filter((each) => each.seat === seat);
  const amended = all ? alike : [view.fighters[id]];

  const changes: Changes = [];
  if (all || Object.keys(touched).length > 0) {
    const fighters = amended.map((each) => each.id);
    changes.push({ type: 'sheet', fighters, sheet: (all ? sheet : touched) as Partial<Sheet> });
  }
  if (injuries !== numbers.injuries) changes.push({ type: 'injuries', fighter: id, injuries });

  function done(): void {
    edits.clear();
    close();
  }
  const returning = amended.filter(({ canReturn }) => canReturn).map((each) => each.id);
  const staysUp = injuries < view.rules.health.length - 1;
  const leaving = amended
    .filter((each) => each.status === 'standing' && (staysUp || each.id !== id))
    .map((each) => each.id);
  const leave = (how: Leaving): VNode => (
    <Leave
      fighters={leaving}
      how={how}
      command={{ type: 'changes', changes: [...changes, { type: 'leave', fighters: leaving, how }] }}
      onTaken={done}
    />
  );

  return (
    <Amendment
      verb="Make the change"
      edits={edits}
      changes={changes}
      also={
        <>
          {leaving.length > 0 && leave('fled')}
          {leaving.length > 0 && leave('surrendered')}
          {returning.length > 0 && (
            <Act
              command={{ type: 'changes', changes: [{ type: 'return', fighters: returning }, ...changes] }}
              onTaken={done}
            >
              Return to the fight
            </Act>
          )}
        </>
      }
    >
      <SelectField
        label="Health"
        options={[...view.rules.health, 'dead'].map((label, value) => ({ label, value }))}
        {...bind('injuries')}
      />
      <SheetFields sheet={sheet} onChange={edits.edit} />
      {alike.length > 1 && (
        <Switch
          label={`Apply to all ${alike.length}`}
          hint="Each gets this whole sheet, and keeps its own health."
          {...bind('all')}
        />
      )}
    </Amendment>
  );
}
