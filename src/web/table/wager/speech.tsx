import type { VNode } from 'preact';
import type { WagerSideView } from '../../../systems/wager/view.js';
import { describeStat } from '../../../systems/wager/wording.js';
import type { ConflictCommand } from '../../service/service.js';
import { Segments, TextField } from '../../ui/fields.js';
import { Act } from '../act.js';
import { useTable, type WagerView } from '../context.js';
import { type UnsentText, useEdits, useUnsentText } from '../unsent.js';

/** What a speaker says and rolls against, before either is sent. */
export interface Speech {
  readonly draft: UnsentText;
  /** A stat from the sheet, when it differs from the one in use. */
  readonly statName: string | undefined;
  pickStat(name: string | undefined): void;
  sent(): void;
}

/** Whether a stat on the sheet is another than the one in use. */
function differs(own: WagerSideView, { name, stat }: WagerSideView['sheet'][number]): boolean {
  return stat !== own.stat || name !== (own.statName ?? name);
}

export function useSpeech(seat: number): Speech {
  const { round, seats, sides } = useTable<WagerView>().view;
  const draft = useUnsentText(`speech.${seat}`);
  const { touched, edit, clear } = useEdits<{ round: number; statName: string }>(`stat.${seat}`);
  const own = sides[seats[seat].side];
  const picked = own.sheet.find(({ name }) => touched.round === round && name === touched.statName);
  return {
    draft,
    statName: picked && differs(own, picked) ? picked.name : undefined,
    pickStat: (statName: string | undefined) => edit({ round, statName }),
    sent(): void {
      draft.sent();
      clear();
    },
  };
}

/** A name that may stand for several gets a wording that suits any number. */
function question(name: string): string {
  return /^the |s$| (and|&) /i.test(name) ? `${name}: what do you do?` : `What does ${name} do?`;
}

export function SpeechFields({ seat, speech }: { seat: number; speech: Speech }): VNode {
  const { view, attempt } = useTable<WagerView>();
  const { side } = view.seats[seat];
  const own = view.sides[side];
  const { draft, statName, pickStat } = speech;
  const sheet = own.sheet.map(({ name, stat }) => ({
    label: `${name} ${stat}`,
    value: differs(own, { name, stat }) ? name : undefined,
  }));
  const stats = sheet.some(({ value }) => value === undefined)
    ? sheet
    : [{ label: describeStat({ ...own, member: null }), value: undefined }, ...sheet];

  function pick(name: string | undefined): void {
    // While bets wait for the GM's bonus there is no move to send it with, and the GM should see it first.
    if (view.gate) void attempt({ type: 'change', change: { type: 'stat', side, statName: name } });
    else pickStat(name);
  }

  // The stat goes first, so that the GM never reads the words beside the old one.
  const telling: ConflictCommand[] = [];
  if (statName !== undefined) telling.push({ type: 'change', change: { type: 'stat', side, statName } });
  if (draft.text.trim()) telling.push({ type: 'say', seat, text: draft.text });

  return (
    <div class="speech">
      <TextField
        label={question(view.seats[seat].name)}
        placeholder="Optional. Good role-play can earn a bonus."
        {...draft.field}
      />
      <div class="with-button">
        <small>{view.gate ? 'The GM reads it before the bets.' : 'Everyone reads it once you commit.'}</small>
        <Act
          class={view.gate ? 'primary' : 'small'}
          command={telling.length > 0 ? telling : null}
          onTaken={speech.sent}
        >
          Tell it now
        </Act>
      </div>
      {stats.length > 1 && <Segments label="Roll against" options={stats} value={statName} onChange={pick} />}
    </div>
  );
}
