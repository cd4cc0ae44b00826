import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { describeStat } from '../../../wager/wording.js';
import { Segments, TextField } from '../../ui/fields.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';
import { type Draft, useDraft } from '../draft.js';

/** What a speaker says and rolls against, before either is sent. */
export interface Speech {
  readonly draft: Draft;
  /** A stat from the sheet, when it differs from the one in use. */
  readonly statName: string | undefined;
  pickStat(name: string | undefined): void;
}

export function useSpeech(seat: number): Speech {
  const [statName, pickStat] = useState<string>();
  return { draft: useDraft(`speech.${seat}`), statName, pickStat };
}

export function SpeechFields({ seat, speech }: { seat: number; speech: Speech }): VNode {
  const { view, attempt } = useTable<WagerView>();
  const { side } = view.seats[seat];
  const camp = view.sides[side];
  const { draft, statName, pickStat } = speech;
  const others = (name: string, stat: number): boolean =>
    stat !== camp.stat || name !== (camp.statName ?? name);
  const sheet = camp.sheet.map(({ name, stat }) => ({
    label: `${name} ${stat}`,
    value: others(name, stat) ? name : undefined,
  }));
  const stats = sheet.some(({ value }) => value === undefined)
    ? sheet
    : [{ label: describeStat({ ...camp, member: null }), value: undefined }, ...sheet];

  function pick(name: string | undefined): void {
    // At the gate there is no move for it to go with, and the GM should see it before giving a bonus.
    if (view.gate) void attempt({ type: 'change', change: { type: 'stat', side, statName: name } });
    else pickStat(name);
  }

  return (
    <div class="speech">
      <TextField
        label={`What does ${view.seats[seat].name} do?`}
        placeholder="Optional. Good role-play can earn a bonus."
        rows={2}
        maxLength={LIMITS.narration}
        value={draft.text}
        onChange={draft.set}
      />
      <div class="telling">
        <small>{view.gate ? 'The GM reads it before the bets.' : 'Everyone reads it once you commit.'}</small>
        <Act
          class={view.gate ? 'primary' : 'small'}
          command={draft.text.trim() ? { type: 'say', seat, text: draft.text } : null}
          onTaken={draft.sent}
        >
          Tell it now
        </Act>
      </div>
      {stats.length > 1 && (
        <Segments
          label="Roll against"
          options={stats}
          value={stats.some(({ value }) => value === statName) ? statName : undefined}
          onChange={pick}
        />
      )}
    </div>
  );
}
