import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, spaced } from '../../../core/words.js';
import type { AbilityView, FighterView } from '../../../systems/skirmish/view.js';
import { Segments, Switch } from '../../ui/fields.js';
import { Act } from '../act.js';
import type { Changes } from '../amendment.js';
import { type SkirmishView, useTable } from '../context.js';
import { hasPowers, PowersExplained } from './powers.js';

const idsOf = (fighters: readonly FighterView[]): number[] => fighters.map(({ id }) => id);

/** The GM's changes that take one tap each: a status, a use, or a fighter brought back. */
export function AmendPowers({ id }: { id: number }): VNode {
  const { view } = useTable<SkirmishView>();
  const fighter = view.fighters[id];
  const [all, setAll] = useState(false);
  const [openly, setOpenly] = useState(false);
  const [open, setOpen] = useState(() => view.fighters.some(hasPowers));
  const alike = view.fighters.filter(({ seat }) => seat === fighter.seat);
  const amended = all ? alike : [fighter];
  const fallen = alike.filter(({ canRevive }) => canRevive);
  const commandFor = (changes: Changes) =>
    changes.length > 0 ? ({ type: 'changes', changes } as const) : null;

  /** It takes the status from any who have it, and only otherwise gives it. */
  function toggle(status: string): VNode {
    const bearers = amended.filter(({ statuses }) => statuses.includes(status));
    const has = bearers.length === 0;
    const fighters = idsOf(has ? amended.filter((each) => !all || each.status === 'standing') : bearers);
    return (
      <Act
        key={status}
        class="small wraps"
        aria-pressed={!has}
        command={commandFor(
          fighters.length > 0 ? [{ type: 'status', fighters, status, has, ...(openly && { openly }) }] : [],
        )}
      >
        {capitalised(spaced(status))}
      </Act>
    );
  }

  function restore({ name, uses }: AbilityView): VNode | null {
    const changes = amended.flatMap(({ id, abilities }): Changes => {
      const { left = null, uses: most = null } = abilities.find((each) => each.name === name) ?? {};
      return left === null || left === most
        ? []
        : [{ type: 'uses', fighter: id, ability: name, left: left + 1 }];
    });
    return uses === null ? null : (
      <Act class="small" aria-label={`Restore a use of ${spaced(name)}`} command={commandFor(changes)}>
        Restore a use
      </Act>
    );
  }

  const revive = (fighters: readonly FighterView[], who: string): VNode => (
    <Act class="wraps" icon="undo" command={commandFor([{ type: 'revive', fighters: idsOf(fighters) }])}>
      Bring back {who}
    </Act>
  );
  const whom = alike.length > 1 && (
    <Segments
      label={<span class="unseen">Whom to change</span>}
      options={[
        { value: false, label: fighter.name },
        { value: true, label: `All ${alike.length}` },
      ]}
      value={all}
      onChange={setAll}
    />
  );
  return (
    <>
      {fighter.canRevive && (
        <div class="row fill">
          {revive([fighter], fighter.name)}
          {fallen.length > 1 && revive(fallen, `all ${fallen.length}`)}
        </div>
      )}
      {view.canAmend && (
        <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>Statuses and uses now</summary>
          <div class="stack tight">
            {whom}
            {fighter.numbers?.sheet.hidden && (
              <Switch label="Tell the players" value={openly} onChange={setOpenly} />
            )}
            <div class="row status-toggles">{Object.keys(view.rules.statuses).map(toggle)}</div>
            <small>A tap gives or removes one at once.</small>
            <PowersExplained fighters={[fighter, ...amended]} tool={restore} />
          </div>
        </details>
      )}
    </>
  );
}
