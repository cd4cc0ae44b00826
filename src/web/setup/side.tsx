import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { type Side, withSide } from '../../core/step.js';
import { RosterPicker } from '../roster/picker.js';
import { GroupFault, Within } from '../ui/faults.js';
import { TextField } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import type { Draft } from './draft.js';
import { draftingOf } from './drafting.js';
import { formOf } from './forms.js';
import type { Editing } from './inputs.js';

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

export function SideEditor(props: SideProps): VNode {
  return (
    <Within at={['sides', props.side]}>
      <SideFields {...props} />
    </Within>
  );
}

function SideFields({ side, stakes, value: draft, onChange }: SideProps): VNode {
  const [picking, setPicking] = useState(false);
  const own = draft.sides[side];
  const set = (change: Partial<Draft['sides'][0]>): void =>
    onChange({ ...draft, sides: withSide<object>(draft.sides, side, { ...own, ...change }) } as Draft);
  const form = formOf(draft);
  const full = form.people(own).length >= form.mostPeople;
  return (
    <div class="stack">
      <TextField
        label="Name"
        at="name"
        placeholder={unnamed(draft, side)}
        maxLength={LIMITS.name}
        value={own.name}
        onChange={(name) => set({ name })}
      />
      {stakes && (
        <TextField
          label="Stakes"
          at="stakes"
          placeholder="What happens if this side wins"
          rows={2}
          maxLength={LIMITS.narration}
          value={own.stakes ?? ''}
          onChange={(text) => set({ stakes: text })}
        />
      )}
      <form.SideFields rules={draft.rules} value={own} onChange={set} />
      <GroupFault at="members" />
      <div class="row">
        <button
          type="button"
          class="small"
          disabled={full}
          onClick={() => set(form.withAnother(own, draft.rules))}
        >
          <Icon name="plus" />
          {form.addLabel}
        </button>
        <button type="button" class="small" disabled={full} onClick={() => setPicking(true)}>
          <Icon name="people" />
          From the roster
        </button>
      </div>
      <details class="fold">
        <summary>{form.tacticsTitle}</summary>
        <div class="stack">
          <form.Tactics rules={draft.rules} value={own} onChange={set} />
        </div>
      </details>
      {picking && (
        <RosterPicker
          draft={draft}
          onPick={(characters) => onChange(form.enlist(draft, side, characters))}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
