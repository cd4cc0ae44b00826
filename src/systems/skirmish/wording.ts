import { fieldsOf } from '../../core/options.js';
import {
  agreeing,
  capitalised,
  counted,
  type Line,
  line,
  listed,
  number,
  signed,
  spaced,
  sum,
} from '../../core/words.js';
import type { Field } from './field.js';
import { describeHealth } from './health.js';
import type { Position } from './kernel/position.js';
import { isNaming } from './menu.js';
import { WAIT_BONUS } from './options.js';
import { describeUse, statusClause, usesRemaining } from './power-phrases.js';
import {
  changeClauses,
  crowd,
  describeHarm,
  describeHelpLanding,
  describeRecoveryRoll,
  describeStatusInjuries,
  felledBy,
} from './power-wording.js';
import { diceName, injuries, modifierNames, whichAttack } from './prompt-words.js';
import type { Sheet, SkirmishScenario } from './setup.js';
import type { AttackEvent, SkirmishChange, SkirmishChoice, SkirmishEvent } from './state.js';
import { FIGHTER_TRAITS } from './traits.js';

const FLAGS = fieldsOf(FIGHTER_TRAITS).filter(({ kind }) => kind === 'flag');

function traitsOf(sheet: Partial<Sheet>, set: boolean): string[] {
  return FLAGS.filter(({ key }) => Reflect.get(sheet, key) === set).map(({ label, labels }) =>
    (labels?.summary ?? label).toLowerCase(),
  );
}

function armourName(armour: string): string {
  return armour === 'none' ? 'no armour' : spaced(armour);
}

/** "longsword, plate, 2 dice, strong" */
export function describeSheet(sheet: Sheet): string {
  return [
    spaced(sheet.weapon),
    armourName(sheet.armour),
    ...(sheet.dice > 1 ? [`${sheet.dice} dice`] : []),
    ...(sheet.initiative === 0 ? [] : [`initiative ${signed(sheet.initiative)}`]),
    ...(sheet.die ? [`d${sheet.die}`] : []),
    ...(sheet.endurance ? [`endurance ${sheet.endurance}`] : []),
    ...(sheet.attacks > 1 ? [`${sheet.attacks} attacks`] : []),
    ...traitsOf(sheet, true),
    ...sheet.tags.map(spaced),
    ...(sheet.tactics === 'side' ? [] : [`plays ${sheet.tactics}`]),
  ].join(', ');
}

/** "abilities (cure and bless)", "no abilities" */
function namesOr(kind: string, names: readonly string[]): string {
  return names.length > 0 ? `${kind} (${listed(names.map(spaced))})` : `no ${kind}`;
}

function describeSheetChange(sheet: Partial<Sheet>): string {
  return [
    ...(sheet.weapon === undefined ? [] : [spaced(sheet.weapon)]),
    ...(sheet.armour === undefined ? [] : [armourName(sheet.armour)]),
    ...(sheet.dice === undefined ? [] : [counted(sheet.dice, 'die', 'dice')]),
    ...(sheet.initiative === undefined ? [] : [`initiative ${signed(sheet.initiative)}`]),
    ...(sheet.die === undefined ? [] : [sheet.die ? `d${sheet.die}` : 'the usual die']),
    ...(sheet.endurance === undefined
      ? []
      : [sheet.endurance ? `endurance ${sheet.endurance}` : 'the usual endurance']),
    ...(sheet.attacks === undefined ? [] : [counted(sheet.attacks, 'attack')]),
    ...(sheet.tags === undefined ? [] : [listed(sheet.tags.map(spaced)) || 'no tags']),
    ...(sheet.abilities === undefined
      ? []
      : [
          namesOr(
            'abilities',
            sheet.abilities.map(({ name }) => name),
          ),
        ]),
    ...(sheet.statuses === undefined ? [] : [namesOr('statuses', sheet.statuses)]),
    ...(sheet.tactics === undefined
      ? []
      : [`plays ${sheet.tactics === 'side' ? 'as its side does' : sheet.tactics}`]),
    ...traitsOf(sheet, true),
    ...traitsOf(sheet, false).map((trait) => `no longer ${trait}`),
  ].join(', ');
}

export function describeSkirmishChoice(position: Position, choice: SkirmishChoice): string {
  const { field, actor, made } = position;
  switch (choice.action) {
    case 'attack':
    case 'subdue':
      return `${capitalised(choice.action)} ${field.fighters[choice.target].name}`;
    case 'use': {
      const isOwn = actor.abilities.some(({ name, aim }) => name === choice.ability && aim === 'self');
      return `Use ${spaced(choice.ability)}${isOwn ? '' : ` on ${field.fighters[choice.target].name}`}`;
    }
    case 'benefit':
      return choice.insights === 0 ? 'Take it all as damage' : `Take ${counted(choice.insights, 'insight')}`;
    case 'change-weapon':
      return `Change to ${spaced(choice.weapon)}`;
    case 'wait':
      return 'Wait for an opening';
    case 'pass':
      return isNaming(position) ? 'Stop there' : made > 0 ? 'End the turn' : 'Pass';
    default:
      return capitalised(choice.action);
  }
}

export function describeSkirmishEvent(
  scenario: SkirmishScenario,
  field: Field,
  event: SkirmishEvent,
): Line[] {
  const name = (id: number): string => field.fighters[id].name;
  switch (event.type) {
    case 'round':
      return [line(`Round ${event.round}`)];
    case 'attack':
      return [describeAttack(field, event)];
    case 'use': {
      const { fighter, ability, targets, usesLeft } = event;
      const detail = usesLeft === null ? [] : [usesRemaining(usesLeft)];
      return [line(`${describeUse(name(fighter), ability, targets.map(name))}.`, ...detail)];
    }
    case 'help':
      return describeHelpLanding(field, event);
    case 'status-injuries':
      return [describeStatusInjuries(field, event)];
    case 'recovery':
      return [describeRecoveryRoll(field, event)];
    case 'idle': {
      const { fighters, statuses } = event;
      const plight = statusClause('has', statuses, fighters.length);
      return [
        line(`${crowd(field, fighters)} ${plight}, and ${fighters.length > 1 ? 'have' : 'has'} no turn.`),
      ];
    }
    case 'expiry':
      return [
        line(
          `${crowd(field, event.fighters)} ${statusClause('loses', event.statuses, event.fighters.length)} (it wears off).`,
        ),
      ];
    case 'status': {
      const { fighters, status, has } = event;
      const changes = has ? { gives: [status], removes: [] } : { gives: [], removes: [status] };
      return [
        line(
          `The GM rules that ${crowd(field, fighters)} ${changeClauses(field, changes, fighters.length)}.`,
        ),
      ];
    }
    case 'uses':
      return [
        line(
          `The GM rules that ${name(event.fighter)}’s ${spaced(event.ability)} has ${usesRemaining(event.left)}.`,
        ),
      ];
    case 'revive':
      return [line(`The GM brings ${crowd(field, event.fighters)} back into the fight.`)];
    case 'roll':
      return [
        line(
          `${name(event.attacker)} hits ${name(event.target)}, with a benefit to choose.`,
          ...describeFaces(event),
        ),
      ];
    case 'morale': {
      const { faces, morale, flees } = event;
      const total = faces ? faces[0] + faces[1] : 0;
      const detail = faces
        ? [`2d6 ${faces.join(' + ')} = ${total}, ${flees ? 'above' : 'not above'} morale ${morale}`]
        : [];
      return [
        line(
          `The morale of ${scenario.sides[event.side].name} ${flees ? 'breaks, and they flee' : 'holds'}.`,
          ...detail,
        ),
      ];
    }
    case 'no-turn': {
      const verb = event.fighters.length === 1 ? 'has' : 'have';
      const reason = event.modifiers.length > 0 ? ` (${modifierNames(event.modifiers)})` : '';
      return [line(`${crowd(field, event.fighters)} ${verb} no target, and no turn${reason}.`)];
    }
    case 'wait': {
      const detail =
        event.initiative === null
          ? []
          : [`acts at initiative ${number(event.initiative)}, with +${WAIT_BONUS} offence`];
      return [line(`${name(event.fighter)} waits for an opening.`, ...detail)];
    }
    case 'pass':
      return [line(`${name(event.fighter)} ${event.attacksMade > 0 ? 'ends the turn' : 'passes'}.`)];
    case 'weapon':
      return [
        line(`${name(event.fighter)} changes weapon${event.weapon ? `: ${spaced(event.weapon)}` : ''}.`),
      ];
    case 'leave': {
      const verb = event.how === 'fled' ? 'flee' : 'surrender';
      return [line(`${crowd(field, event.fighters)} ${verb}${event.fighters.length === 1 ? 's' : ''}.`)];
    }
    case 'return':
      return [
        line(`${crowd(field, event.fighters)} return${event.fighters.length === 1 ? 's' : ''} to the fight.`),
      ];
    case 'injuries': {
      const now =
        event.injuries === null
          ? ''
          : `: now ${describeHealth(field.rules, field.fighters[event.fighter].sheet, event.injuries)}`;
      return [line(`The GM changes the injuries of ${name(event.fighter)}${now}.`)];
    }
    case 'sheet': {
      const who = crowd(field, event.fighters);
      if (!event.sheet) return [line(`The GM changes ${who}.`)];
      const changes = describeSheetChange(event.sheet);
      return [line(changes ? `The GM changes ${who}: ${changes}.` : `The GM leaves ${who} unchanged.`)];
    }
    case 'reinforce': {
      const joining = `Reinforcements for ${scenario.sides[event.side].name}: ${crowd(field, event.fighters)}.`;
      return [line(joining, 'They act from the next round.')];
    }
    case 'play-on':
      return [line('The GM plays on.')];
    case 'end': {
      const opening = event.called ? 'The GM calls it. ' : '';
      if (event.result === 'draw')
        return [
          line(
            `${opening}It is a draw${event.called ? '' : event.fled ? ': both sides have fled' : ': nobody is left standing'}.`,
          ),
        ];
      if (event.result === 'stalemate') {
        return [
          line(`${opening}It is a stalemate${event.called ? '' : ': nobody standing can hurt an opponent'}.`),
        ];
      }
      const { name: winner, stakes } = scenario.sides[event.result === 'first' ? 0 : 1];
      return [line(`${opening}${agreeing(winner, 'win')}.`, ...(stakes ? [`Stakes: ${stakes}`] : []))];
    }
  }
}

function describeFaces({ faces, die }: Pick<AttackEvent, 'faces' | 'die'>): string[] {
  return faces && die ? [`${diceName(faces.length, die)} ${faces.join(' ')}`] : [];
}

/** What a hit did by its injuries. Nothing, if the statuses that it changed say it all. */
function describeInjuries(field: Field, event: AttackEvent): string {
  const { ability, target, gives, removes, dealt, injuries: count } = event;
  const isFelled = felledBy(field, gives) !== null;
  const effect = isFelled ? (dealt?.total ? 'hurt' : 'none') : event.effect;
  if (effect !== 'none') return `: ${describeHarm(field, target, effect, count)}`;
  if (isFelled || (ability && gives.length + removes.length > 0)) return '';
  return ability ? ': it has no effect' : ': it does not get through';
}

function describeAttack(field: Field, event: AttackEvent): Line {
  const { ability, usesLeft, hitOn, margin, dealt, insights, modifiers, statuses, riders } = event;
  const attacker = field.fighters[event.attacker].name;
  const target = field.fighters[event.target].name;
  const rolled = describeFaces(event);
  const borne = statuses.map(
    ({ name, bearer }) => `${field.fighters[bearer].name} ${statusClause('has', [name])}`,
  );
  const notes = [ability ? '' : whichAttack(event), modifierNames(modifiers), ...borne].filter(Boolean);
  const aside =
    (ability ? ` with ${spaced(ability)}` : '') + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
  const spent = usesLeft !== null && event.attack === 1 ? [usesRemaining(usesLeft)] : [];
  const detail = (working: readonly string[]): string[] =>
    [[...working, ...spent].join('; ')].filter(Boolean);
  if (!event.hit)
    return line(
      `${attacker} misses ${target}${aside}.`,
      ...detail(rolled.map((roll) => (hitOn === null ? roll : `${roll}, short of ${hitOn}`))),
    );

  const changes = listed(changeClauses(field, event));
  const changed =
    changes && ` ${target} ${changes}${riders.length > 0 ? ` (${modifierNames(riders)})` : ''}.`;
  const learnt = insights ? ` ${attacker} gains ${counted(insights, 'insight')}.` : '';
  const working = [
    ...rolled.map((roll) => (ability && hitOn !== null ? `${roll}, needing ${hitOn}` : roll)),
    ...(margin ? [`${sum(margin.terms)} = margin ${signed(margin.total)}`] : []),
    ...(dealt ? [`${sum(dealt.terms)} = ${injuries(dealt.total)}`] : []),
  ];
  const verb = event.subdue ? `strikes ${target} to subdue` : `hits ${target}`;
  return line(
    `${attacker} ${verb}${aside}${describeInjuries(field, event)}.${changed}${learnt}`,
    ...detail(working),
  );
}

export function nameTurn(position: Position, choice: SkirmishChoice): string {
  const { name, sheet, abilities } = position.actor;
  if (choice.action === 'benefit') return `the benefit that ${name} took`;
  if (!('target' in choice))
    return isNaming(position) ? `the end of the turn of ${name}` : `the turn of ${name}`;
  const target = position.field.fighters[choice.target].name;
  // Everyone saw its earlier attacks, so the count tells nothing.
  const attack = ['attack', 'second attack', 'third attack', 'fourth attack'][position.made];
  if (choice.action !== 'use') return `the ${attack} by ${name} on ${target}`;
  const { aim = 'foes', targets = 1 } = abilities.find((each) => each.name === choice.ability) ?? {};
  // An ability that is aimed but not yet rolled has not been shown.
  if (sheet.hidden && !isNaming(position))
    return aim === 'foes' ? `the attack by ${name} on ${target}` : `the turn of ${name}`;
  const isWhole = !isNaming(position) && (targets > 1 || aim === 'self');
  return `the use of ${spaced(choice.ability)} by ${name}${isWhole ? '' : ` on ${target}`}`;
}

export function nameChange(field: Field, change: SkirmishChange): string {
  switch (change.type) {
    case 'injuries':
    case 'uses':
      return `the change to ${field.fighters[change.fighter].name}`;
    case 'sheet':
    case 'status':
      return `the change to ${crowd(field, change.fighters)}`;
    case 'leave':
      return `the ${change.how === 'fled' ? 'flight' : 'surrender'} of ${crowd(field, change.fighters)}`;
    case 'return':
    case 'revive':
      return `the return of ${crowd(field, change.fighters)}`;
    case 'reinforce':
      return `the arrival of ${change.troop.name}`;
    case 'play-on':
      return 'playing on';
    case 'end':
      return 'the ending';
  }
}
