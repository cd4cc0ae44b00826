import type { VNode } from 'preact';
import type { Character } from '../../../campaign/character.js';
import type { Person } from '../../../campaign/encounter.js';
import { startingStat } from '../../../campaign/line-up.js';
import { describeStats } from '../../../campaign/wording.js';
import { LIMITS } from '../../../core/limits.js';
import { ALL_IN, RAISES } from '../../../systems/wager/options.js';
import {
  type Member,
  startingPile,
  type WagerScenario,
  type WagerSide,
} from '../../../systems/wager/setup.js';
import { actionTitle } from '../../../systems/wager/wording.js';
import { binder, NumberField, SelectField } from '../../ui/fields.js';
import { Fold, NameField, Origin, Warnings, WholeField } from '../inputs.js';
import { Denials, People, type PersonProps } from '../side-parts.js';
import { StatFields } from '../stat-fields.js';
import type { FoldsProps, SideProps, SystemForm } from '../system.js';
import { Actions } from './actions.js';
import { USUAL_STAT } from './draft.js';

function WagerFields({ rules, warnings, footerOf, value: side, onChange }: SideProps<WagerScenario>): VNode {
  const bind = binder(side, onChange);
  const pile = startingPile(rules, { stat: side.stat, tokens: null });
  return (
    <>
      <div class="field-line stat-line">
        <NameField label="Rolls against" placeholder="Charisma…" {...bind('statName')} />
        <WholeField label="Stat" min={1} max={LIMITS.stat} {...bind('stat')} />
        <NumberField
          label="Tokens"
          min={1}
          max={LIMITS.startingTokens}
          placeholder={Number.isFinite(pile) ? `${pile}` : ''}
          {...bind('tokens')}
        />
      </div>
      <Warnings of={warnings} />
      <People noun="member" fewest={0} footerOf={footerOf} {...bind('members')}>
        {(member) => <MemberFields {...member} />}
      </People>
    </>
  );
}

function MemberFields({ title, remove, value, onChange }: PersonProps<Member>): VNode {
  const bind = binder(value, onChange);
  if ('character' in value)
    return (
      <>
        <div class="with-buttons">
          <b>{value.name}</b>
          {remove}
        </div>
        <details>
          <summary>
            Stats <small>{describeStats(value)}</small>
          </summary>
          <StatFields {...bind('stats')} />
        </details>
      </>
    );
  return (
    <>
      <div class="with-remove">
        <NameField label="Member" placeholder={title} {...bind('name')} />
        {remove}
      </div>
      <StatFields {...bind('stats')} />
    </>
  );
}

function WagerTactics({ rules, value: side, onChange }: SideProps<WagerScenario>): VNode {
  const bind = binder(side, onChange);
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
          onChange={(action) =>
            onChange({ ...side, tactics: action === 'optimal' ? action : { action }, deny: [] })
          }
        />
        {tactics !== 'optimal' && tactics.action !== ALL_IN && (
          <WholeField
            label="Bet"
            at={['tactics', 'bet']}
            min={1}
            max={LIMITS.rounds}
            value={tactics.bet ?? rules.minBet}
            onChange={(bet) => onChange({ ...side, tactics: { ...tactics, bet } })}
          />
        )}
      </div>
      <Denials
        optimal={tactics === 'optimal'}
        options={deniable.map((value) => ({ value, label: actionTitle(value) }))}
        {...bind('deny')}
      />
      <div class="columns few">
        <WholeField label="Offence" {...bind('offence')} />
        <WholeField label="Defence" {...bind('defence')} />
        <WholeField label="Role-play" min={0} {...bind('roleplay')} />
      </div>
      <small>
        <Origin origin="house" /> A beaten side also owes the winner’s offence, less its own defence. A
        role-play bonus given here holds in every round.
      </small>
    </>
  );
}

/** A side's first members give it a name and a stat, unless the GM has typed those. */
function enlist(
  side: WagerSide,
  people: readonly Person[],
  _rules: unknown,
  [first]: readonly Character[],
): WagerSide {
  const members = [...side.members, ...(people as unknown as Member[])];
  if (side.members.length > 0) return { ...side, members };
  const name = side.name || (members.length === 1 ? first.name : 'The party');
  return {
    ...side,
    name,
    members,
    ...(side.stat === USUAL_STAT && startingStat(first.stats, side.statName)),
  };
}

export const WAGER_FORM: SystemForm<WagerScenario> = {
  SideFields: WagerFields,
  Tactics: WagerTactics,
  RuleFolds: ({ draft, warnings, onChange }: FoldsProps<WagerScenario>) => (
    <>
      <Warnings of={warnings} />
      <Fold title="Actions">
        <Actions value={draft.rules} onChange={onChange} />
      </Fold>
    </>
  ),
  tacticsTitle: 'Tactics, gear and bonus',
  addLabel: 'Add a party member',
  mostPeople: LIMITS.members,
  takesCreatures: false,
  withAnother: (side: WagerSide) => ({
    ...side,
    members: [...side.members, { name: '', stats: { [side.statName?.trim() || 'Stat']: side.stat } }],
  }),
  enlist,
  describe: describeStats,
  whyUnfit: (character: Character) => (describeStats(character) ? null : 'Has no stats to roll against.'),
};
