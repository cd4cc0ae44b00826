import { SIDES, type Side, withSide } from '../../../core/step.js';
import type { Removable } from '../../../shared-analysis/audit-subject.js';
import { abilityFrom } from '../abilities.js';
import { describeAbility, describeStatus } from '../ability-words.js';
import { abilitiesInPlay } from '../in-play.js';
import { describeModifier } from '../modifiers.js';
import { obstacleTo, startersOf } from '../reach.js';
import type { SkirmishScenario, Troop } from '../setup.js';

// What acts on a fight without anyone choosing it. An audit weighs each by taking it out.

type Found = Removable<SkirmishScenario>;

function withTroops(
  scenario: SkirmishScenario,
  side: Side,
  change: (troop: Troop) => Troop,
): SkirmishScenario {
  const given = scenario.sides[side];
  return {
    ...scenario,
    sides: withSide(scenario.sides, side, { ...given, fighters: given.fighters.map(change) }),
  };
}

function modifiersIn(scenario: SkirmishScenario): Found[] {
  const { modifiers } = scenario.rules;
  const starters = startersOf(scenario);
  return Object.entries(modifiers).map(([name, modifier]) => {
    const { [name]: _, ...others } = modifiers;
    return {
      name,
      text: describeModifier(modifier),
      applies: obstacleTo(modifier, starters) === null,
      without: { ...scenario, rules: { ...scenario.rules, modifiers: others } },
    };
  });
}

/** A side's own, or with no side those that the rules give to everyone. */
function ridersIn(scenario: SkirmishScenario, side?: Side): Found[] {
  const { rules } = scenario;
  const sides: readonly Side[] = side === undefined ? SIDES : [side];
  const troops = sides.flatMap((each) => scenario.sides[each].fighters);
  const riders = abilitiesInPlay(rules, troops).filter(
    ({ on, everyone = false }) => on && everyone === (side === undefined),
  );
  return [...new Set(riders.map(({ name }) => name))].map((name) => {
    const unlisted = (troop: Troop): Troop => ({
      ...troop,
      abilities: troop.abilities.filter((own) => own.name !== name || !abilityFrom(rules.abilities, own).on),
    });
    const abilities =
      side === undefined
        ? { ...rules.abilities, [name]: { ...rules.abilities[name], everyone: false } }
        : rules.abilities;
    const forms = riders.filter((each) => each.name === name).map(describeAbility);
    return {
      name,
      kind: 'rider',
      ...(side !== undefined && { side }),
      text: [...new Set(forms)].join(' Or: '),
      applies: true,
      without: sides.reduce((changed, each) => withTroops(changed, each, unlisted), {
        ...scenario,
        rules: { ...rules, abilities },
      }),
    };
  });
}

function startingStatusesIn(scenario: SkirmishScenario, side: Side): Found[] {
  return [...new Set(scenario.sides[side].fighters.flatMap(({ statuses }) => statuses))].map((name) => ({
    name,
    kind: 'status',
    side,
    text: describeStatus(scenario.rules.statuses[name]),
    applies: true,
    without: withTroops(scenario, side, (troop) => ({
      ...troop,
      statuses: troop.statuses.filter((each) => each !== name),
    })),
  }));
}

export function removableIn(scenario: SkirmishScenario): Found[] {
  return [
    ...modifiersIn(scenario),
    ...ridersIn(scenario),
    ...SIDES.flatMap((side) => [...ridersIn(scenario, side), ...startingStatusesIn(scenario, side)]),
  ];
}
