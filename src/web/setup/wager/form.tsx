import { LIMITS } from '../../../core/limits.js';
import type { WagerScenario, WagerSide } from '../../../systems/wager/setup.js';
import { asMembers, type Character } from '../../roster/character.js';
import { describeStats } from '../../roster/wording.js';
import type { FoldsProps, SystemForm } from '../system.js';
import { Actions } from './actions.js';
import { WagerFields, WagerTactics } from './side.js';

export const WAGER_FORM: SystemForm<WagerScenario> = {
  SideFields: WagerFields,
  Tactics: WagerTactics,
  RuleFolds: ({ draft, onChange }: FoldsProps<WagerScenario>) => (
    <details class="fold">
      <summary>Actions</summary>
      <Actions value={draft.rules} onChange={onChange} />
    </details>
  ),
  tacticsTitle: 'Tactics, gear and bonus',
  addLabel: 'Add a party member',
  mostPeople: LIMITS.members,
  people: ({ members }: WagerSide) => members,
  withAnother: (side: WagerSide) => ({
    ...side,
    members: [...side.members, { name: '', stats: { [side.statName?.trim() || 'Stat']: side.stat } }],
  }),
  enlist: asMembers,
  describe: describeStats,
  whyUnfit: (character: Character) => (describeStats(character) ? null : 'Has no stats to roll against.'),
};
