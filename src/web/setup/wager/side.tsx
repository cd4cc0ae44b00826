import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { ALL_IN, RAISES } from '../../../systems/wager/options.js';
import {
  type Member,
  startingPile,
  type WagerScenario,
  type WagerSide,
} from '../../../systems/wager/setup.js';
import { actionTitle } from '../../../systems/wager/wording.js';
import { Within } from '../../ui/faults.js';
import { NumberField, SelectField, TextField } from '../../ui/fields.js';
import { type Editing, Origin, Remove, Ticks, WholeField } from '../inputs.js';
import { StatFields } from '../sheet-fields.js';
import type { SideProps } from '../system.js';

export function WagerFields({ rules, value: side, onChange }: SideProps<WagerScenario>): VNode {
  const set = (change: Partial<WagerSide>): void => onChange({ ...side, ...change });
  const pile = startingPile(rules, { stat: side.stat, tokens: null });
  return (
    <>
      <div class="field-line stat-line">
        <TextField
          label="Rolls against"
          at="statName"
          placeholder="Charisma…"
          maxLength={LIMITS.name}
          value={side.statName ?? ''}
          onChange={(statName) => set({ statName })}
        />
        <WholeField
          label="Stat"
          at="stat"
          min={1}
          max={LIMITS.stat}
          value={side.stat}
          onChange={(stat) => set({ stat })}
        />
        <NumberField
          label="Tokens"
          at="tokens"
          min={1}
          max={LIMITS.startingTokens}
          placeholder={Number.isFinite(pile) ? `${pile}` : ''}
          value={side.tokens}
          onChange={(tokens) => set({ tokens })}
        />
      </div>
      {side.members.map((member, index) => (
        <Within key={index} at={['members', index]}>
          <MemberFields
            number={index + 1}
            value={member}
            onChange={(changed) => set({ members: side.members.with(index, changed) })}
            onRemove={() => set({ members: side.members.toSpliced(index, 1) })}
          />
        </Within>
      ))}
    </>
  );
}

interface MemberProps extends Editing<Member> {
  readonly number: number;
  readonly onRemove: () => void;
}

function MemberFields({ number, value: member, onChange, onRemove }: MemberProps): VNode {
  return (
    <fieldset class="inset stack tight" aria-label={`Member ${number}`}>
      <div class="with-remove">
        <TextField
          label="Member"
          at="name"
          placeholder={`Member ${number}`}
          maxLength={LIMITS.name}
          value={member.name}
          onChange={(name) => onChange({ ...member, name })}
        />
        <Remove what={member.name || `member ${number}`} onRemove={onRemove} />
      </div>
      <StatFields value={member.stats} onChange={(stats) => onChange({ ...member, stats })} />
    </fieldset>
  );
}

export function WagerTactics({ rules, value: side, onChange }: SideProps<WagerScenario>): VNode {
  const set = (change: Partial<WagerSide>): void => onChange({ ...side, ...change });
  const actions = Object.keys(rules.actions);
  const habits = [...actions, ...(rules.allIn === 'anyone' ? [ALL_IN] : [])];
  const deniable = [...actions, ...(rules.allIn === 'nobody' ? [] : [ALL_IN]), RAISES];
  const { tactics } = side;
  return (
    <>
      <div class="two-fields">
        <SelectField
          label="Tactics"
          at="tactics"
          options={[
            { value: 'optimal', label: 'Optimal' },
            ...habits.map((value) => ({ value, label: `Always ${actionTitle(value)}` })),
          ]}
          value={tactics === 'optimal' ? tactics : tactics.action}
          onChange={(action) => set({ tactics: action === 'optimal' ? action : { action }, deny: [] })}
        />
        {tactics !== 'optimal' && tactics.action !== ALL_IN && (
          <WholeField
            label="Bet"
            at={['tactics', 'bet']}
            min={1}
            max={LIMITS.rounds}
            value={tactics.bet ?? rules.minBet}
            onChange={(bet) => set({ tactics: { ...tactics, bet } })}
          />
        )}
      </div>
      <small>The odds and the computer follow these tactics. People choose for themselves.</small>
      {tactics === 'optimal' && (
        <Ticks
          label="Never uses"
          at="deny"
          options={deniable.map((value) => ({ value, label: actionTitle(value) }))}
          value={side.deny}
          onChange={(deny) => set({ deny })}
        />
      )}
      <div class="columns few">
        <WholeField
          label="Offence"
          at="offence"
          value={side.offence}
          onChange={(offence) => set({ offence })}
        />
        <WholeField
          label="Defence"
          at="defence"
          value={side.defence}
          onChange={(defence) => set({ defence })}
        />
        <WholeField
          label="Role-play"
          at="roleplay"
          min={0}
          value={side.roleplay}
          onChange={(roleplay) => set({ roleplay })}
        />
      </div>
      <small>
        <Origin origin="house" /> A beaten side also owes the winner’s offence, less its own defence. A
        role-play bonus given here holds in every round.
      </small>
    </>
  );
}
