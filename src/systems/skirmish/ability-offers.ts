import type { Role } from '../../core/system.js';
import { capitalised, listed, spaced } from '../../core/words.js';
import { ABILITY_FIELDS } from './ability-fields.js';
import { describeAbility } from './ability-words.js';
import { afterSheets, conditionalOf } from './conditions.js';
import type { Fighter } from './fighter.js';
import { knowsOf, statusesKnownTo } from './hidden.js';
import { useOn, WEAPON } from './kernel/action.js';
import { checkOf } from './kernel/pairing.js';
import { injuriesOf, isStanding, type Position, workingCopy } from './kernel/position.js';
import { statusesOf } from './kernel/statuses.js';
import { holds, wasStanding } from './kernel/step-start.js';
import { aimedAt, mayTake, useBy } from './kernel/targets.js';
import { countNamed, hasNamed, slotInUse, usesLeft } from './kernel/uses.js';
import { knowledgeOf, readsOnlyKnown } from './knowledge.js';
import type { Conditions } from './modifiers.js';
import { statusClause } from './power-phrases.js';
import type { ReadyAbility } from './powers.js';
import type { AbilityOffer } from './prompt.js';
import { crowdOf, describeNeeds, describeProspect, injuries, modifierNames } from './prompt-words.js';
import { prospectOf } from './prospect.js';
import type { SkirmishState } from './state.js';
import { barsKnownTo } from './view.js';

// What a prompt says of the present fighter's abilities, from only what its reader may know.

/** One ability, as one role is told of it. */
interface Offering {
  readonly role: Role;
  readonly state: SkirmishState;
  readonly position: Position;
  readonly slot: number;
  readonly ability: ReadyAbility;
}

function meets({ position, ability }: Offering, conditions: Conditions, { id }: Fighter): boolean {
  const { stepField } = position;
  const [user, target] = [stepField.fighters[position.actor.id], stepField.fighters[id]];
  const { when } = conditionalOf(stepField.powers.statuses, { when: conditions });
  const test = afterSheets(when, user, ability.labels, target);
  return test !== null && holds(checkOf(stepField, test, user, target), position, user, target);
}

function whyNotTaken(offering: Offering, target: Fighter): string | null {
  const { role, position, slot, ability } = offering;
  const { field, actor, made } = position;
  if (made > 0 && hasNamed(position, actor.id, target.id)) return 'already named';
  const known = knowledgeOf(field, (id) => knowsOf(role, field.fighters[id]), actor.id, target.id);
  if (!known.attacker || !known.target) return null;
  const { when = {}, unless } = ability.written;
  const failed = Object.entries(when)
    .map(([key, value]): Conditions => ({ [key]: value }))
    .filter((one) => readsOnlyKnown({ when: one }, known) && !meets(offering, one, target));
  if (failed.length > 0)
    return `it works only if ${ABILITY_FIELDS.when.phrase(Object.assign({}, ...failed))}`;
  if (unless && ability.unless && readsOnlyKnown({ unless }, known) && meets(offering, unless, target))
    return `it doesn’t work if ${ABILITY_FIELDS.unless.phrase(unless)}`;
  const { modifiers } = useBy(position, actor, slot, target, false).matchup.applied;
  const bars = barsKnownTo(
    role,
    position,
    actor,
    target,
    modifiers.filter(({ modifier }) => modifier.barred),
  );
  return bars.length > 0 ? `barred by ${modifierNames(bars.map(({ name }) => name))}` : null;
}

type Outlook = Omit<AbilityOffer['targets'][number], 'fighters'>;

/** What it would do to a fighter's statuses. A hidden fighter may have any that play has not shown. */
function statusDeeds({ role, state, position, ability }: Offering, target: Fighter): string[] {
  const { gives, removes } = ability.written;
  const has = statusesKnownTo(role, state, target, statusesOf(position, target.id));
  return [
    ...(removes && has.includes(removes) ? [statusClause('loses', [removes])] : []),
    ...(removes && !has.includes(removes) && !knowsOf(role, target)
      ? [`loses “${spaced(removes)}” if it has that status`]
      : []),
    ...(gives && !has.includes(gives) ? [statusClause('gains', [gives])] : []),
  ];
}

const NO_CHANGE = 'It would change nothing';

function helpOutlook(offering: Offering, target: Fighter): Outlook {
  const { role, position, ability } = offering;
  if (!isStanding(position, target))
    return { prospect: null, hint: 'Too late: already down', isFutile: true };
  const isKnown = knowsOf(role, target);
  const heals = isKnown ? Math.min(ability.heals, injuriesOf(position, target.id)) : ability.heals;
  const deeds = [
    ...(heals > 0 ? [`heals ${isKnown ? '' : 'up to '}${injuries(heals)}`] : []),
    ...statusDeeds(offering, target),
  ];
  return { prospect: null, hint: capitalised(listed(deeds)) || NO_CHANGE, isFutile: deeds.length === 0 };
}

function attackOutlook(offering: Offering, target: Fighter): Outlook {
  const { role, position, slot, ability } = offering;
  const prospect = prospectOf(role, position, useOn(slot, target.id));
  if (prospect && prospect.hitOn > prospect.die)
    return { prospect, hint: describeProspect(prospect), isFutile: true };
  const deeds = statusDeeds(offering, target);
  const effects = [
    ...(ability.injures ? [describeProspect(prospect)] : []),
    ...(deeds.length > 0 ? [`If hit, it ${listed(deeds)}`] : []),
  ];
  return {
    prospect,
    hint: [
      ...(prospect ? [describeNeeds(prospect)] : []),
      ...(effects.length > 0 ? effects : [NO_CHANGE]),
    ].join('. '),
    isFutile: deeds.length === 0 && !(prospect?.canInjure ?? ability.injures),
  };
}

function outlookFor(offering: Offering, target: Fighter): Outlook {
  const { role, position, ability } = offering;
  if (!knowsOf(role, position.actor)) return { prospect: null, hint: '', isFutile: false };
  return (ability.aim === 'foes' ? attackOutlook : helpOutlook)(offering, target);
}

/** Lists together the fighters of whom the same is said. */
function grouped<T extends object>(
  fighters: readonly Fighter[],
  say: (fighter: Fighter) => T,
): (T & { fighters: number[] })[] {
  const groups = new Map<string, T & { fighters: number[] }>();
  for (const fighter of fighters) {
    const said = say(fighter);
    const key = JSON.stringify(said);
    const group = groups.get(key) ?? { fighters: [], ...said };
    groups.set(key, group);
    group.fighters.push(fighter.id);
  }
  return [...groups.values()];
}

function allOf({ position, ability }: Offering, targets: AbilityOffer['targets']): AbilityOffer['all'] {
  const { field, actor, made } = position;
  const room = ability.targets - (made > 0 ? countNamed(position, actor.id) : 0);
  const useful = targets.flatMap(({ fighters, isFutile }) => (isFutile ? [] : fighters));
  const taken = useful.sort((one, another) => one - another).slice(0, room);
  if (taken.length < 2) return null;
  const isEveryone = taken.length > 2 && taken.length === targets.flatMap(({ fighters }) => fighters).length;
  const whom = isEveryone ? `all ${taken.length}` : crowdOf(taken.map((id) => field.fighters[id].name));
  return { label: `Use ${spaced(ability.name)} on ${whom}`, targets: taken };
}

function offerOf(offering: Offering): AbilityOffer {
  const { role, position, slot, ability } = offering;
  const { actor, made } = position;
  const left = usesLeft(position, actor.id, slot);
  const isSpent = made === 0 && left === 0;
  const isThere = ability.aim === 'foes' ? isStanding : wasStanding;
  const aimed = isSpent ? [] : aimedAt(position, slot).filter((each) => isThere(position, each));
  const takes = (each: Fighter): boolean => mayTake(position, slot, each);
  const targets = grouped(aimed.filter(takes), (each) => outlookFor(offering, each));
  const offer = {
    name: ability.name,
    label: capitalised(spaced(ability.name)),
    whyNot: isSpent ? 'No use is left.' : targets.length === 0 ? 'It can take nobody now.' : null,
    targets,
    barred: grouped(
      aimed.filter((each) => !takes(each)),
      (each) => ({ why: whyNotTaken(offering, each) }),
    ),
  };
  if (!knowsOf(role, actor)) return { ...offer, text: '', uses: null, left: null, most: null, all: null };
  const { written, uses, targets: most } = ability;
  return { ...offer, text: describeAbility(written), uses, left, most, all: allOf(offering, targets) };
}

export function abilityOffers(role: Role, state: SkirmishState): AbilityOffer[] {
  const { field, actor, made } = state.position;
  const inUse = slotInUse(state.position);
  const usable = field.powers.usable[actor.id];
  const slots = inUse !== WEAPON ? [inUse] : made === 0 && knowsOf(role, actor) ? [...usable.keys()] : [];
  if (slots.length === 0) return [];
  // A working copy does its sums once for each kind of fighter, and a side may be hundreds strong.
  const position = workingCopy(state.position);
  return slots.map((slot) => offerOf({ role, state, position, slot, ability: usable[slot] }));
}
