import { LIMITS } from '../../../core/limits.js';
import { isStanding, type Wounds } from '../attack.js';
import { readsWounds, type StepStart } from '../conditions.js';
import { areSimultaneous, compareSlots, type Field, waitingSlot } from '../field.js';
import { type Morale, STEADY } from '../morale.js';
import type { Position } from '../turns.js';

const FIELD_KEYS = new WeakMap<Field, string>();

/** The same for a field and its copy, such as a worker is sent on every turn. */
export function fieldKey(field: Field): string {
  const key = FIELD_KEYS.get(field) ?? JSON.stringify(field);
  FIELD_KEYS.set(field, key);
  return key;
}

/** Whether a change at the table has upset the order of this round. */
function isUpset({ field: { order }, agenda }: Position): boolean {
  const prompt = agenda.filter(({ waited }) => !waited);
  return (
    prompt.length !== order.length ||
    prompt.some(
      ({ fighter, initiative }, index) =>
        fighter !== order[index].fighter || initiative !== order[index].initiative,
    )
  );
}

/** Reused, since growing a new array for each key was most of what a large fight allocated. */
const CODES: number[] = [];

/**
 * The same for all wounds that leave the same fight to be fought: the injuries, the round while modifiers read it, and
 * then each insight that can still be used.
 */
export function woundsKey(
  { fighters, rules, inForce }: Field,
  { injuries, insights }: Wounds,
  round: number,
): string {
  let length = 0;
  for (let id = 0; id < fighters.length; id++)
    CODES[length++] = Math.min(injuries[id], fighters[id].endurance);
  CODES[length++] = Math.min(round, inForce.lastRound + 1);
  for (let holder = 0; holder < insights.length; holder++) {
    const row = insights[holder];
    if (!row || (rules.insight === 'personal' && injuries[holder] >= fighters[holder].endurance)) continue;
    for (let target = 0; target < row.length; target++) {
      if (row[target] === 0 || injuries[target] >= fighters[target].endurance) continue;
      CODES[length++] = holder;
      CODES[length++] = target;
      CODES[length++] = row[target];
    }
  }
  CODES.length = length;
  return String.fromCharCode.apply(null, CODES);
}

/** Grows with every change to the key, so it puts wounds in an order that no fight goes back on. */
export function depthOf({ fighters }: Field, key: string): [injuries: number, rest: number] {
  let injuries = 0;
  let rest = key.charCodeAt(fighters.length);
  for (let id = 0; id < fighters.length; id++) injuries += key.charCodeAt(id);
  for (let held = fighters.length + 3; held < key.length; held += 3) rest += key.charCodeAt(held);
  return [injuries, rest];
}

/** All that the conditions can tell of how a step began. */
function readingOf({ field, injuries, standing, labelled }: StepStart): string {
  const { ratios, injuries: levels } = field.inForce;
  let reading = '';
  for (const ratio of ratios)
    reading += Number(standing[0] >= ratio * standing[1]) + 2 * Number(standing[1] >= ratio * standing[0]);
  // An ally is there for anyone once two have the label.
  for (const counts of labelled) for (const count of counts) reading += Math.min(count, 2);
  for (const level of levels)
    for (const { id, endurance } of field.fighters)
      reading += Number(injuries[id] >= level && injuries[id] < endurance);
  return reading;
}

function moraleCode({ shaken, due, fled }: Morale): number {
  return +shaken[0] | (+shaken[1] << 1) | (+due[0] << 2) | (+due[1] << 3) | (+fled[0] << 4);
}

const MORALE_CODES = 32;
/** A turn's parts are its attacks, and then each side's test of morale. */
const PARTS = LIMITS.attacks + 2;

/** Tells apart the turns that can be had with the same wounds. */
export class TurnKeys {
  private readonly ranks: number[] = [];
  private readonly numbered = new Map<string, number>();
  private lastStart: StepStart | null = null;
  private lastReading = '';
  /** The upset round, if the fight is taken up in one. */
  private readonly oddRound: number | null;

  constructor(start: Position) {
    const { order, fighters, rules } = start.field;
    const slots = rules.wait
      ? [...order, ...order.map((slot) => waitingSlot(rules, slot))].sort((one, another) =>
          compareSlots(fighters, one, another),
        )
      : order;
    this.ranks = new Array(2 * order.length).fill(0);
    slots.forEach(({ fighter, waited }, rank) => {
      this.ranks[2 * fighter + Number(waited)] = rank;
    });
    this.oddRound = isUpset(start) ? start.round : null;
  }

  /** Whether a position from outside can be keyed: an undo can go back into an upset round. */
  covers(position: Position): boolean {
    return (
      isUpset(position) === (position.round === this.oddRound) &&
      (position.stepStart?.field ?? position.field) === position.field
    );
  }

  /** Grows with every part of every turn of a round. */
  rankOf({ agenda, at, round, made, morale: { testing } }: Position): number {
    const turn =
      round === this.oddRound
        ? -agenda.slice(at).reduce((left, { waited }) => left + (waited ? 1 : 2), 0)
        : this.ranks[2 * agenda[at].fighter + Number(agenda[at].waited)];
    return turn * PARTS + (testing === null ? made : LIMITS.attacks + testing);
  }

  keyOf(position: Position): number {
    const { morale } = position;
    return this.placeOf(position) * MORALE_CODES + (morale === STEADY ? 0 : moraleCode(morale));
  }

  private readingIn({ stepStart }: Position): string {
    if (stepStart !== this.lastStart) {
      this.lastStart = stepStart;
      this.lastReading = stepStart && readsWounds(stepStart.field.inForce) ? readingOf(stepStart) : '';
    }
    return this.lastReading;
  }

  private placeOf(position: Position): number {
    const { field, wounds, agenda, at, fallen, round } = position;
    const odd = round === this.oddRound;
    const rank = this.rankOf(position);
    let toCome = this.readingIn(position);
    if (!odd && toCome === '' && fallen.length === 0 && agenda.length === field.order.length) return rank;

    toCome += toCome && ';';
    for (let index = at; index < agenda.length; index++) {
      const { fighter, waited } = agenda[index];
      if (isStanding(wounds, field.fighters[fighter])) {
        if (odd || (waited && index > at)) toCome += `${fighter}${waited ? 'w' : 'p'}`;
      } else if (areSimultaneous(field.rules, agenda[at], agenda[index]) && fallen.includes(fighter)) {
        // Its last blow still has its own insights behind it.
        const held = field.rules.insight === 'personal' ? (wounds.insights[fighter] ?? '') : '';
        toCome += `${fighter}(${held})`;
      }
    }
    if (toCome === '') return rank;
    const text = `${rank}:${toCome}`;
    let key = this.numbered.get(text);
    if (key === undefined) {
      key = this.ranks.length * PARTS + this.numbered.size;
      this.numbered.set(text, key);
    }
    return key;
  }
}
