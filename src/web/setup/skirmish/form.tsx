import type { SkirmishRules } from '../../../systems/skirmish/options.js';
import type { SkirmishScenario, SkirmishSide } from '../../../systems/skirmish/setup.js';
import { asFighters } from '../../roster/character.js';
import { describeFighter } from '../../roster/wording.js';
import type { FoldsProps, SystemForm } from '../system.js';
import { blankTroop } from './draft.js';
import { Gear, HealthTrack } from './gear.js';
import { SkirmishFields, SkirmishTactics } from './side.js';

export const SKIRMISH_FORM: SystemForm<SkirmishScenario> = {
  SideFields: SkirmishFields,
  Tactics: SkirmishTactics,
  RuleFolds: ({ draft: { rules, sides }, onChange }: FoldsProps<SkirmishScenario>) => (
    <>
      <details class="fold">
        <summary>Weapons and armour</summary>
        <Gear value={rules} troops={sides.flatMap(({ fighters }) => fighters)} onChange={onChange} />
      </details>
      <details class="fold">
        <summary>Health track</summary>
        <HealthTrack value={rules.health} onChange={(health) => onChange({ ...rules, health })} />
      </details>
    </>
  ),
  tacticsTitle: 'Tactics',
  addLabel: 'Add a fighter',
  // The limit is on both sides together, and reading the scenario checks it.
  mostPeople: Number.POSITIVE_INFINITY,
  people: ({ fighters }: SkirmishSide) => fighters,
  withAnother: (side: SkirmishSide, rules: SkirmishRules) => ({
    ...side,
    fighters: [...side.fighters, blankTroop(rules)],
  }),
  enlist: asFighters,
  describe: describeFighter,
};
