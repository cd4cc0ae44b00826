import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { type Side, withSide } from '../../core/step.js';
import { RosterPicker } from '../roster/picker.js';
import { Button } from '../ui/button.js';
import { faultsAt, Within } from '../ui/faults.js';
import { binder, type Editing, TextField } from '../ui/fields.js';
import { check, type Draft } from './draft.js';
import { draftingOf } from './drafting.js';
import { formOf } from './forms.js';
import { Fold, NameField } from './inputs.js';

export const SIDE_TITLES = ['First side', 'Second side'];

interface SideProps extends Editing<Draft> {
  readonly side: Side;
  /** The lab has no use for stakes. */
  readonly stakes: boolean;
}

function unnamed(draft: Draft, side: Side): string {
  return draftingOf(draft).unnamed(draft.sides[side], side);
}

export function sideName(draft: Draft, side: Side): string {
  return draft.sides[side].name.trim() || unnamed(draft, side);
}

export function draftTitle(draft: Draft): string {
  return draft.title?.trim() || `${sideName(draft, 0)} against ${sideName(draft, 1)}`;
}

export function SideEditor({ side, stakes, value: draft, onChange }: SideProps): VNode {
  const [picking, setPicking] = useState(false);
  const own = draft.sides[side];
  const set = (changed: typeof own): void =>
    onChange({ ...draft, sides: withSide(draft.sides, side, changed) } as Draft);
  const bind = binder(own, set);
  const form = formOf(draft);
  const parts = {
    rules: draft.rules,
    warnings: faultsAt(check(draft).warnings, ['sides', side]),
    value: own,
    onChange: set,
  };
  const full = form.people(own).length >= form.mostPeople;
  return (
    <Within at={['sides', side]}>
      <div class="stack">
        <NameField label="Name" placeholder={unnamed(draft, side)} {...bind('name')} />
        {stakes && (
          <TextField
            label="Stakes"
            placeholder="What happens if this side wins"
            rows={2}
            maxLength={LIMITS.narration}
            {...bind('stakes')}
          />
        )}
        <form.SideFields {...parts} />
        <div class="row">
          <Button
            icon="plus"
            class="small"
            disabled={full}
            onClick={() => set(form.withAnother(own, draft.rules))}
          >
            {form.addLabel}
          </Button>
          <Button icon="people" class="small" disabled={full} onClick={() => setPicking(true)}>
            From the roster
          </Button>
        </div>
        <Fold title={form.tacticsTitle}>
          <div class="stack">
            <form.Tactics {...parts} />
          </div>
        </Fold>
        {picking && (
          <RosterPicker
            draft={draft}
            onPick={(characters) => onChange(form.enlist(draft, side, characters))}
            onClose={() => setPicking(false)}
          />
        )}
      </div>
    </Within>
  );
}
