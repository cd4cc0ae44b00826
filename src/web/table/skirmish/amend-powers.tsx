import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, spaced } from '../../../core/words.js';
import type { AbilityView, FighterView } from '../../../systems/skirmish/view.js';
import type { ConflictCommand } from '../../service/service.js';
import { Segments, Switch } from '../../ui/fields.js';
import { Act } from '../act.js';
import type { Changes } from '../amendment.js';
import { type SkirmishView, useTable } from '../context.js';
import { hasPowers, PowersExplained } from './powers.js';

const idsOf = (fighters: readonly FighterView[]): number[] => fighters.map(({ id }) => id);
const commandFor = (changes: Changes): ConflictCommand | null =>
  changes.length > 0 ? { type: 'changes', changes } : null;

/** One section for statuses and uses, which change at a tap, and for `children`, the sheet's abilities. */
export function AmendPowers({ id, children }: { id: number; children: ComponentChildren }): VNode {
  const { view } = useTable<SkirmishView>();
  const fighter = view.fighters[id];
  const [all, setAll] = useState(false);
  const [openly, setOpenly] = useState(false);
  const [open, setOpen] = useState(() => view.fighters.some(hasPowers));
  const alike = view.fighters.filter(({ seat }) => seat === fighter.seat);
  const amended = all ? alike : [fighter];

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
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Statuses and abilities</summary>
      <div class="stack tight">
        {whom}
        {fighter.numbers?.sheet.hidden && (
          <Switch label="Tell the players" value={openly} onChange={setOpenly} />
        )}
        <div class="row status-toggles">{Object.keys(view.rules.statuses).map(toggle)}</div>
        <small>A tap gives or removes one at once.</small>
        <PowersExplained fighters={[fighter, ...amended]} tool={restore} />
        {children}
      </div>
    </details>
  );
}

export function BringBack({ id }: { id: number }): VNode | null {
  const { fighters } = useTable<SkirmishView>().view;
  const fighter = fighters[id];
  if (!fighter.canRevive) return null;
  const fallen = fighters.filter(({ seat, canRevive }) => seat === fighter.seat && canRevive);
  const button = (revived: readonly FighterView[], who: string): VNode => (
    <Act class="wraps" icon="undo" command={commandFor([{ type: 'revive', fighters: idsOf(revived) }])}>
      Bring back {who}
    </Act>
  );
  return (
    <div class="row fill">
      {button([fighter], fighter.name)}
      {fallen.length > 1 && button(fallen, `all ${fallen.length}`)}
    </div>
  );
}
