import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { type Side, withSide } from '../../core/step.js';
import { skirmishSideName } from '../../systems/skirmish/input.js';
import type { SkirmishScenario } from '../../systems/skirmish/setup.js';
import { UNNAMED_WAGER_SIDES } from '../../systems/wager/input.js';
import type { WagerScenario } from '../../systems/wager/setup.js';
import { enlist } from '../roster/character.js';
import { RosterPicker } from '../roster/picker.js';
import { GroupFault, Within } from '../ui/faults.js';
import { TextField } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { blankTroop, type Draft } from './draft.js';
import type { Editing } from './inputs.js';
import { SkirmishFields, SkirmishTactics } from './skirmish/side.js';
import { WagerFields, WagerTactics } from './wager/side.js';

export const SIDE_TITLES = ['First side', 'Second side'];

interface SideProps extends Editing<Draft> {
  readonly side: Side;
  /** The lab has no use for stakes. */
  readonly stakes: boolean;
}

function unnamed({ sides }: Draft, side: Side): string {
  const own = sides[side];
  return 'fighters' in own ? skirmishSideName(own.fighters, side) : UNNAMED_WAGER_SIDES[side];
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
  const set = (change: Partial<WagerScenario['sides'][0] | SkirmishScenario['sides'][0]>): void =>
    onChange({ ...draft, sides: withSide<object>(draft.sides, side, { ...own, ...change }) } as Draft);
  function add(): void {
    if (draft.system === 'skirmish') {
      set({ fighters: [...draft.sides[side].fighters, blankTroop(draft.rules)] });
      return;
    }
    const { members, statName, stat } = draft.sides[side];
    set({ members: [...members, { name: '', stats: { [statName?.trim() || 'Stat']: stat } }] });
  }
  const full = draft.system === 'wager' && draft.sides[side].members.length >= LIMITS.members;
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
      {draft.system === 'wager' ? (
        <WagerFields rules={draft.rules} value={draft.sides[side]} onChange={set} />
      ) : (
        <SkirmishFields rules={draft.rules} value={draft.sides[side]} onChange={set} />
      )}
      <GroupFault at="members" />
      <div class="row">
        <button type="button" class="small" disabled={full} onClick={add}>
          <Icon name="plus" />
          {draft.system === 'wager' ? 'Add a party member' : 'Add a fighter'}
        </button>
        <button type="button" class="small" disabled={full} onClick={() => setPicking(true)}>
          <Icon name="people" />
          From the roster
        </button>
      </div>
      <details class="fold">
        <summary>{draft.system === 'wager' ? 'Tactics, gear and bonus' : 'Tactics'}</summary>
        <div class="stack">
          {draft.system === 'wager' ? (
            <WagerTactics rules={draft.rules} value={draft.sides[side]} onChange={set} />
          ) : (
            <SkirmishTactics value={draft.sides[side]} onChange={set} />
          )}
        </div>
      </details>
      {picking && (
        <RosterPicker
          draft={draft}
          onPick={(characters) => onChange(enlist(draft, side, characters))}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
