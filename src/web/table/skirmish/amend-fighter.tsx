import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { differences } from '../../../parsing/source.js';
import { describeHealth, enduranceOf, injuriesKept } from '../../../systems/skirmish/health.js';
import type { Sheet } from '../../../systems/skirmish/setup.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { SheetFields } from '../../setup/sheet-fields.js';
import { SheetAbilities } from '../../setup/skirmish/sheet-abilities.js';
import { Dialog, useCloseDialog } from '../../ui/dialog.js';
import { partBinder, SelectField, Switch } from '../../ui/fields.js';
import { Act } from '../act.js';
import { Amendment, type Changes } from '../amendment.js';
import { type SkirmishView, useTable } from '../context.js';
import { Covered } from '../covered.js';
import { useEdits } from '../unsent.js';
import { AmendPowers, BringBack } from './amend-powers.js';
import { Leave, type Leaving } from './leave.js';

export function AmendFighter({ fighter, onClose }: { fighter: FighterView; onClose: () => void }): VNode {
  return (
    <Dialog title={`Amend ${fighter.name}`} onClose={onClose}>
      <Covered secret={!fighter.numbers} what="the sheet">
        <BringBack id={fighter.id} />
        <FighterForm id={fighter.id} />
      </Covered>
    </Dialog>
  );
}

/** It changes only what the GM touched, so an attack that lands while it is open is not overwritten. */
function FighterForm({ id }: { id: number }): VNode | null {
  const close = useCloseDialog();
  const { view } = useTable<SkirmishView>();
  const { numbers, seat, canRevive } = view.fighters[id];
  const { arrived } = view.seats[seat];
  // Reinforcements that are undone leave their ids to the next, who must not inherit what was typed for them.
  const edits = useEdits<Sheet & { injuries: number; all: boolean }>(
    `fighter.${id}${arrived ? `.${arrived}` : ''}`,
  );
  // Once the fight is won, the dialog opens only to bring someone back.
  if (!numbers || (canRevive && !view.canAmend)) return null;
  const { injuries: picked, all = false, ...touched } = edits.touched;
  const sheet = { ...numbers.sheet, ...touched };
  const typed = enduranceOf(view.rules, sheet);
  const endurance =
    Number.isInteger(typed) && typed >= 1 && typed <= LIMITS.endurance ? typed : numbers.endurance;
  const kept = injuriesKept(numbers.injuries, numbers.endurance, endurance);
  const injuries = Math.min(picked ?? kept, endurance + 1);
  const bind = partBinder({ injuries, all }, edits.edit);
  const editing = {
    rules: view.rules,
    value: sheet,
    onChange: (changed: Sheet) => edits.edit(differences(changed, sheet)),
  };
  const alike = view.fighters.filter((each) => each.seat === seat);
  const amended = all ? alike : [view.fighters[id]];

  const changes: Changes = [];
  if (all || Object.keys(touched).length > 0) {
    const fighters = amended.map((each) => each.id);
    changes.push({ type: 'sheet', fighters, sheet: all ? sheet : touched });
  }
  // Healing goes first, or a lower endurance could put the fighter out on the way.
  const place = injuries < Math.min(numbers.injuries, numbers.endurance) ? 0 : changes.length;
  if (injuries !== kept) changes.splice(place, 0, { type: 'injuries', fighter: id, injuries });

  function done(): void {
    edits.clear();
    close();
  }
  const returning = amended.filter(({ canReturn }) => canReturn).map((each) => each.id);
  const staysUp = injuries < endurance;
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
      <AmendPowers id={id}>
        <SheetAbilities {...editing} omit={['statuses']} />
      </AmendPowers>
      <SelectField
        label="Health"
        options={Array.from({ length: endurance + 2 }, (_, value) => ({
          value,
          label: describeHealth(view.rules, { endurance }, value),
        }))}
        {...bind('injuries')}
      />
      <SheetFields {...editing} omit={['injuries', 'abilities']} />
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
