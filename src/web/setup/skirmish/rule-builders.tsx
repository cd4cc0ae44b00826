import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { SIDES } from '../../../core/step.js';
import { ABILITY_CATALOGUE, type Ability } from '../../../systems/skirmish/abilities.js';
import { abilityFaults, abilityNameFault, statusFaults } from '../../../systems/skirmish/ability-faults.js';
import { describeAbility, describeStatus } from '../../../systems/skirmish/ability-words.js';
import { abilitiesInPlay, statusesInPlay } from '../../../systems/skirmish/in-play.js';
import { CATALOGUE, describeModifier, type Modifier } from '../../../systems/skirmish/modifiers.js';
import type { SkirmishScenario, Troop } from '../../../systems/skirmish/setup.js';
import { STATUS_CATALOGUE, type Status } from '../../../systems/skirmish/statuses.js';
import type { Editing } from '../../ui/fields.js';
import { draftingOf } from '../drafting.js';
import { Chip, ticking } from '../inputs.js';
import type { FoldsProps } from '../system.js';
import { AbilityFields, StatusFields } from './ability-fields.js';
import { troopsIn, withEntries, withTroops } from './entries.js';
import { ModifierFields } from './modifier-fields.js';
import { type Kind, RuleBuilder } from './rule-builder.js';
import { havingAbility } from './sheet-abilities.js';

type Draft = SkirmishScenario;
type HoldersProps = Editing<Draft> & { readonly name: string };

const MODIFIERS: Kind<Modifier> = {
  list: 'modifiers',
  noun: 'rule',
  oneOf: 'a rule',
  catalogue: CATALOGUE,
  fresh: () => ({ offence: 1 }),
  describe: describeModifier,
  Fields: ModifierFields,
};

const STATUSES: Kind<Status> = {
  list: 'statuses',
  noun: 'status',
  oneOf: 'a status',
  catalogue: STATUS_CATALOGUE,
  inPlay: (draft) => statusesInPlay(draft.rules, troopsIn(draft)),
  faults: statusFaults,
  fresh: () => ({}),
  describe: describeStatus,
  Fields: StatusFields,
  Holders: StatusHolders,
};

const ABILITIES: Kind<Ability> = {
  list: 'abilities',
  noun: 'ability',
  oneOf: 'an ability',
  catalogue: ABILITY_CATALOGUE,
  inPlay: (draft) => abilitiesInPlay(draft.rules, troopsIn(draft)).map(({ name }) => name),
  nameFault: abilityNameFault,
  faults: (ability, { rules }) => abilityFaults(ability, rules.statuses),
  fresh: newAbility,
  describe: describeAbility,
  Fields: AbilityFields,
  Holders: AbilityHolders,
};

/** A status that has just been written is usually waiting for an ability to give it. */
function newAbility(draft: Draft): Ability {
  const { statuses, abilities } = draft.rules;
  const used = [
    ...Object.keys(STATUS_CATALOGUE),
    ...statusesInPlay(draft.rules, troopsIn(draft)),
    ...Object.values(abilities).map(({ gives }) => gives),
  ];
  const gives = Object.keys(statuses).findLast((name) => !used.includes(name));
  return gives ? { on: 'hit', gives } : { uses: 1 };
}

export function RuleBuilders(props: FoldsProps<Draft>): VNode {
  return (
    <>
      <RuleBuilder
        {...props}
        title="Modifiers"
        invitation="shields, ganging up, or a rule of your own"
        subject="modifier"
        kinds={[MODIFIERS]}
      />
      <RuleBuilder
        {...props}
        title="Abilities and statuses"
        invitation="spells, poison, or your own"
        subject="ability or status"
        kinds={[STATUSES, ABILITIES]}
      />
    </>
  );
}

/** Each entry under `fighters`, by a name that tells it from the others. */
function namedTroops(draft: Draft): { label: string; troop: Troop }[] {
  return SIDES.flatMap((side) => {
    const { name, fighters } = draft.sides[side];
    const sideName = name.trim() || draftingOf(draft).unnamed(draft.sides[side], side);
    return fighters.map((troop, at) => ({
      troop,
      label: troop.name.trim() || (fighters.length > 1 ? `${sideName}, fighter ${at + 1}` : sideName),
    }));
  });
}

function withTroop(draft: Draft, troop: Troop, changed: Troop): Draft {
  return withTroops(draft, (each) => (each === troop ? changed : each));
}

function StatusHolders({ name, value: draft, onChange }: HoldersProps): VNode {
  return (
    <fieldset class="field">
      <legend>Who starts with it</legend>
      <div class="segments tick-chips">
        {namedTroops(draft).map(({ label, troop }, index) => (
          <Chip
            key={index}
            label={label}
            {...ticking(name, troop.statuses, (statuses) =>
              onChange(withTroop(draft, troop, { ...troop, statuses })),
            )}
          />
        ))}
      </div>
      {!STATUSES.inPlay?.(draft).includes(name) && (
        <small>Nobody starts with it, and nobody has an ability that gives it.</small>
      )}
    </fieldset>
  );
}

function AbilityHolders({ name, value: draft, onChange }: HoldersProps): VNode {
  const { abilities } = draft.rules;
  const { everyone = false, ...ability } = abilities[name];
  const toggled = everyone ? ability : { ...ability, everyone: true };
  return (
    <fieldset class="field">
      <legend>Who has it</legend>
      <div class="segments tick-chips">
        <Chip
          label="Everyone"
          checked={everyone}
          onChange={() => onChange(withEntries(draft, 'abilities', { ...abilities, [name]: toggled }))}
        />
        {namedTroops(draft).map(({ label, troop }, index) => {
          const has = troop.abilities.some((own) => own.name === name);
          return (
            <Chip
              key={index}
              label={label}
              checked={has || everyone}
              disabled={everyone || (!has && troop.abilities.length >= LIMITS.ownAbilities)}
              onChange={() => onChange(withTroop(draft, troop, havingAbility(troop, name, !has)))}
            />
          );
        })}
      </div>
    </fieldset>
  );
}
