import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import type { Side } from '../../../core/step.js';
import { modifierNames } from '../../../systems/skirmish/prompt-words.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { describeSheet } from '../../../systems/skirmish/wording.js';
import { Button } from '../../ui/button.js';
import { Dialog, DialogButton } from '../../ui/dialog.js';
import { useLoad } from '../../ui/hooks.js';
import { Problem } from '../../ui/notice.js';
import { Act } from '../act.js';
import { type SkirmishView, takesCommands, useTable } from '../context.js';
import { ComputerBadge, SideCard } from '../side-card.js';
import { ConditionCounts, Health } from './health.js';
import { Insights } from './insights.js';
import { Leave } from './leave.js';
import { Morale } from './morale.js';
import { hasPowers, listAbilities, PowersExplained, StatusBadges } from './powers.js';

const LARGEST_MOB_ON_TV = 20;

type GmDialogs = typeof import('./gm-dialogs.js');

async function loadDialogs(): Promise<GmDialogs> {
  const { AmendFighter, Reinforce } = await import('./gm-dialogs.js');
  return { AmendFighter, Reinforce };
}

/** One side's fighters, by seat. */
export function SidePanel({ side }: { side: Side }): VNode {
  const { view, gm } = useTable<SkirmishView>();
  const [reinforcing, setReinforcing] = useState(false);
  const { value: dialogs, error } = useLoad(async () => (gm ? loadDialogs() : null), [gm]);
  const amendable = gm && view.canAmend;
  return (
    <SideCard side={side}>
      <Morale side={side} />
      {view.seats.map(
        (each, seat) =>
          each.side === side && (
            <Troop key={`${seat}/${each.arrived}`} seat={seat} amendable={amendable} dialogs={dialogs} />
          ),
      )}
      {amendable && (
        <div class="row apart side-tools">
          {view.fighters.length < LIMITS.fighters && (
            <Button class="small quiet" onClick={() => setReinforcing(true)} icon="plus">
              Reinforcements
            </Button>
          )}
          <small>Pick a fighter to amend it.</small>
        </div>
      )}
      <Problem>
        {error !== undefined && 'The GM’s forms did not load. Check the connection, then reload.'}
      </Problem>
      {dialogs && reinforcing && <dialogs.Reinforce side={side} onClose={() => setReinforcing(false)} />}
    </SideCard>
  );
}

function Barred({ by }: { by: readonly string[] }): VNode | null {
  return by.length === 0 ? null : <small class="barred">No target ({modifierNames(by)})</small>;
}

function describeFighter({ numbers }: FighterView): string {
  if (!numbers) return 'Its numbers are hidden';
  return `${describeSheet(numbers.sheet)} · offence\u00a0${numbers.offence}, defence\u00a0${numbers.defence}`;
}

interface CardProps {
  readonly title: string;
  readonly fighters: readonly FighterView[];
  readonly children: ComponentChildren;
}

/** The card of a fighter or a crowd. If they have statuses or abilities, a tap explains those. */
function Card({ title, fighters, children }: CardProps): VNode {
  if (!fighters.some(hasPowers)) return <div class="fighter">{children}</div>;
  const dialog = (close: () => void): VNode => (
    <Dialog title={title} onClose={close}>
      <PowersExplained fighters={fighters} />
    </Dialog>
  );
  return (
    <DialogButton class="fighter" title="Explain" dialog={dialog}>
      <span class="unseen">Explain </span>
      {children}
    </DialogButton>
  );
}

interface TroopProps {
  readonly seat: number;
  readonly amendable: boolean;
  readonly dialogs: GmDialogs | null | undefined;
}

/** One seat's fighters. */
function Troop({ seat, amendable, dialogs }: TroopProps): VNode {
  const { view, gm } = useTable<SkirmishView>();
  const [amending, setAmending] = useState<number | null>(null);
  const { name, player, orders, subdue } = view.seats[seat];
  const fighters = view.fighters.filter((fighter) => fighter.seat === seat);
  const standing = fighters.filter(({ status }) => status === 'standing');
  const returning = gm && takesCommands(view) ? fighters.filter(({ canReturn }) => canReturn) : [];
  const mob = fighters.length > 1;
  const typical = standing.at(-1) ?? fighters[0];
  const [usual, usualAbilities] = [describeFighter(typical), listAbilities(typical)];
  const barredAlike = mob && standing.every(({ barredBy }) => `${barredBy}` === `${standing[0].barredBy}`);

  function token(fighter: FighterView): VNode {
    const [sheet, abilities] = [describeFighter(fighter), listAbilities(fighter)];
    const marks = [
      fighter.status !== 'standing' && 'down',
      fighter.id === view.turns[0]?.fighter && 'acting',
      fighter.id === view.target && 'aimed-at',
    ];
    const face = (
      <>
        <b>{fighter.name}</b> <StatusBadges fighter={fighter} /> <Health fighter={fighter} />{' '}
        {(!mob || sheet !== usual) && <small>{sheet}</small>}{' '}
        {abilities && (!mob || abilities !== usualAbilities) && <small class="abilities">{abilities}</small>}{' '}
        {!barredAlike && <Barred by={fighter.barredBy} />}{' '}
        {fighter.status === 'standing' && <Insights target={fighter.id} />}
      </>
    );
    return (
      <li key={fighter.id} class={marks.filter(Boolean).join(' ')}>
        {amendable || (gm && takesCommands(view) && fighter.canRevive) ? (
          <Button class="fighter" title="Amend" onClick={() => setAmending(fighter.id)}>
            <span class="unseen">Amend </span>
            {face}
          </Button>
        ) : (
          <Card title={fighter.name} fighters={[fighter]}>
            {face}
          </Card>
        )}
      </li>
    );
  }

  return (
    <div class={mob ? 'troop mob' : 'troop'}>
      {mob && (
        <p>
          <b>
            {name}: {standing.length} of {fighters.length} standing
          </b>{' '}
          <small>{usual}</small> {usualAbilities && <small class="abilities">{usualAbilities}</small>}{' '}
          {barredAlike && <Barred by={standing[0]?.barredBy ?? []} />}
        </p>
      )}
      {view.role === 'spectator' && fighters.length > LARGEST_MOB_ON_TV ? (
        <Card title={name} fighters={[typical, ...fighters]}>
          <ConditionCounts fighters={fighters} />
        </Card>
      ) : (
        <ul class="plain">{fighters.map(token)}</ul>
      )}
      <div class="row">
        {seat === view.role && <span class="badge gold">You</span>}
        {player !== 'person' && <ComputerBadge player={player} />}
        {orders && (
          <span class="badge">
            Orders: {orders.habit}
            {subdue && ', to subdue'}
            {orders.spend === false && ', saving uses'}
          </span>
        )}
        {amendable && mob && standing.length > 0 && (
          <Leave class="small quiet" fighters={standing.map(({ id }) => id)} how="fled" />
        )}
        {returning.length > 0 && (
          <Act
            class="small quiet"
            command={{ type: 'change', change: { type: 'return', fighters: returning.map(({ id }) => id) } }}
            icon="undo"
          >
            Return {returning.length > 1 ? `${name} × ${returning.length}` : returning[0].name} to the fight
          </Act>
        )}
      </div>
      {dialogs && amending !== null && view.fighters[amending] && (
        <dialogs.AmendFighter fighter={view.fighters[amending]} onClose={() => setAmending(null)} />
      )}
    </div>
  );
}
