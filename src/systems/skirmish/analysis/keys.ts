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
  if (agenda === order) return false;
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

/** Whether an insight of this holder into this target can still be used. */
export function isOfUse(
  { fighters, rules }: Field,
  { injuries }: Wounds,
  holder: number,
  target: number,
): boolean {
  return (
    injuries[target] < fighters[target].endurance &&
    (rules.insight !== 'personal' || injuries[holder] < fighters[holder].endurance)
  );
}

/** The most that a Map takes as a small integer. */
const SMALL = 2 ** 30;

/**
 * The same for all wounds that leave the same fight to be fought: the round while modifiers read it, the injuries, and
 * then each insight that can still be used. Where it fits, it is a number, which is far quicker to make and to look up.
 * It tells the dead from those who are out only among the first `followed` fighters.
 */
export function woundsKey(
  field: Field,
  wounds: Wounds,
  round: number,
  followed: number = 0,
): number | string {
  const { fighters, inForce } = field;
  const { injuries, insights } = wounds;
  let length = 0;
  let packed = Math.min(round, inForce.lastRound + 1);
  CODES[length++] = packed;
  for (let id = 0; id < fighters.length; id++) {
    const worst = fighters[id].endurance + Number(id < followed);
    const level = Math.min(injuries[id], worst);
    CODES[length++] = level;
    if (packed < SMALL) packed = packed * (worst + 1) + level;
  }
  for (let holder = 0; holder < insights.length; holder++) {
    const row = insights[holder];
    for (let target = 0; row && target < row.length; target++) {
      if (row[target] === 0 || !isOfUse(field, wounds, holder, target)) continue;
      CODES[length++] = holder;
      CODES[length++] = target;
      CODES[length++] = row[target];
    }
  }
  if (packed < SMALL && length === fighters.length + 1) return packed;
  if (CODES.length > length) CODES.length = length;
  return String.fromCharCode.apply(null, CODES);
}

/** With `lesserDepth` to break ties, this grows with every change to the key. So no fight goes back in that order. */
export function depthOf({ fighters }: Field, { injuries }: Wounds): number {
  let depth = 0;
  for (let id = 0; id < fighters.length; id++) depth += Math.min(injuries[id], fighters[id].endurance);
  return depth;
}

export function lesserDepth(field: Field, wounds: Wounds, round: number): number {
  let depth = Math.min(round - 1, field.inForce.lastRound);
  for (let holder = 0; holder < wounds.insights.length; holder++) {
    const row = wounds.insights[holder];
    for (let target = 0; row && target < row.length; target++)
      if (isOfUse(field, wounds, holder, target)) depth += row[target];
  }
  return depth;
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
  private readonly ranks: number[];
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
    this.ranks = new Array(2 * order.length);
    for (let rank = 0; rank < slots.length; rank++)
      this.ranks[2 * slots[rank].fighter + Number(slots[rank].waited)] = rank;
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
