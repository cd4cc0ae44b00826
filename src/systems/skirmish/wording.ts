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
import { WAIT_BONUS } from './options.js';
import { crowdOf, diceName, injuries, modifierNames, whichAttack } from './prompt-words.js';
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
    ...(sheet.tactics === undefined
      ? []
      : [`plays ${sheet.tactics === 'side' ? 'as its side does' : sheet.tactics}`]),
    ...traitsOf(sheet, true),
    ...traitsOf(sheet, false).map((trait) => `no longer ${trait}`),
  ].join(', ');
}

export function describeSkirmishChoice({ field, made }: Position, choice: SkirmishChoice): string {
  switch (choice.action) {
    case 'attack':
    case 'subdue':
      return `${capitalised(choice.action)} ${field.fighters[choice.target].name}`;
    case 'use':
      return `${capitalised(spaced(choice.ability))} ${field.fighters[choice.target].name}`;
    case 'benefit':
      return choice.insights === 0 ? 'Take it all as damage' : `Take ${counted(choice.insights, 'insight')}`;
    case 'change-weapon':
      return `Change to ${spaced(choice.weapon)}`;
    case 'wait':
      return 'Wait for an opening';
    case 'pass':
      return made > 0 ? 'End the turn' : 'Pass';
    default:
      return capitalised(choice.action);
  }
}

function crowd(field: Field, ids: readonly number[]): string {
  return crowdOf(ids.map((id) => field.fighters[id].name));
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
    case 'use':
      return [line(`${name(event.fighter)} uses ${spaced(event.ability)} on ${name(event.target)}.`)];
    case 'help':
      return [
        line(`The ${spaced(event.ability)} reaches ${name(event.target)}${event.isLate ? ' too late' : ''}.`),
      ];
    case 'status-injuries':
      return [
        line(`${name(event.fighter)} is ${listed(event.statuses.map((status) => spaced(status.name)))}.`),
      ];
    case 'recovery':
      return [
        line(`${name(event.fighter)} is ${event.ends ? 'no longer' : 'still'} ${spaced(event.status)}.`),
      ];
    case 'idle':
      return [line(`${name(event.fighter)} is ${listed(event.statuses.map(spaced))}, and has no turn.`)];
    case 'status':
      return [line(`The GM changes the statuses of ${crowd(field, event.fighters)}.`)];
    case 'uses':
      return [line(`The GM changes the uses that ${name(event.fighter)} has left.`)];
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

function describeAttack(field: Field, event: AttackEvent): Line {
  const { hitOn, margin, dealt, insights, modifiers, effect } = event;
  const attacker = field.fighters[event.attacker].name;
  const target = field.fighters[event.target].name;
  const rolled = describeFaces(event);
  const notes = [whichAttack(event), modifierNames(modifiers)].filter(Boolean);
  const aside = notes.length > 0 ? ` (${notes.join('; ')})` : '';
  if (!event.hit)
    return line(
      `${attacker} misses ${target}${aside}.`,
      ...rolled.map((roll) => (hitOn === null ? roll : `${roll}, short of ${hitOn}`)),
    );

  const { sheet } = field.fighters[event.target];
  const health = event.injuries === null ? null : describeHealth(field.rules, sheet, event.injuries);
  const outcome = {
    none: 'it does not get through',
    hurt: health ? `now ${health}` : 'hurt',
    out: health ? `${health}, and out` : 'out',
    dead: 'dead',
  }[effect];
  const learnt = insights ? ` ${attacker} gains ${counted(insights, 'insight')}.` : '';
  const working = [
    ...rolled,
    ...(margin ? [`${sum(margin.terms)} = margin ${signed(margin.total)}`] : []),
    ...(dealt ? [`${sum(dealt.terms)} = ${injuries(dealt.total)}`] : []),
  ];
  const verb = event.subdue ? `strikes ${target} to subdue` : `hits ${target}`;
  return line(
    `${attacker} ${verb}${aside}: ${outcome}.${learnt}`,
    ...(working.length > 0 ? [working.join('; ')] : []),
  );
}

export function nameTurn(position: Position, choice: SkirmishChoice): string {
  const { name } = position.actor;
  // Everyone saw its earlier attacks, so the count tells nothing.
  const attack = ['attack', 'second attack', 'third attack', 'fourth attack'][position.made];
  if ('target' in choice) return `the ${attack} by ${name} on ${position.field.fighters[choice.target].name}`;
  return choice.action === 'benefit' ? `the benefit that ${name} took` : `the turn of ${name}`;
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
      return `the return of ${crowd(field, change.fighters)}`;
    case 'reinforce':
      return `the arrival of ${change.troop.name}`;
    case 'play-on':
      return 'playing on';
    case 'end':
      return 'the ending';
  }
}
