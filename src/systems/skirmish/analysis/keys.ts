import { isStanding, type Wounds } from '../attack.js';
import { areSimultaneous, compareSlots, type Field, waitingSlot } from '../field.js';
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

/** The same for all wounds that leave the same fight to be fought: the injuries, then each insight that can still be used. */
export function woundsKey({ fighters, outAt, rules }: Field, { injuries, insights }: Wounds): string {
  let length = 0;
  for (let id = 0; id < fighters.length; id++) CODES[length++] = Math.min(injuries[id], outAt);
  for (let holder = 0; holder < insights.length; holder++) {
    const row = insights[holder];
    if (!row || (rules.insight === 'personal' && injuries[holder] >= outAt)) continue;
    for (let target = 0; target < row.length; target++) {
      if (row[target] === 0 || injuries[target] >= outAt) continue;
      CODES[length++] = holder;
      CODES[length++] = target;
      CODES[length++] = row[target];
    }
  }
  CODES.length = length;
  return String.fromCharCode.apply(null, CODES);
}

/** Grows with every blow that changes the key, so it puts wounds in an order that no fight goes back on. */
export function depthOf({ fighters }: Field, key: string): [injuries: number, insights: number] {
  let injuries = 0;
  let insights = 0;
  for (let id = 0; id < fighters.length; id++) injuries += key.charCodeAt(id);
  for (let held = fighters.length + 2; held < key.length; held += 3) insights += key.charCodeAt(held);
  return [injuries, insights];
}

/** Tells apart the turns that can be had with the same wounds. */
export class TurnKeys {
  private readonly ranks: number[] = [];
  private readonly numbered = new Map<string, number>();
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
    return isUpset(position) === (position.round === this.oddRound);
  }

  /** Grows with every turn of a round. */
  rankOf({ agenda, at, round }: Position): number {
    if (round === this.oddRound)
      return -agenda.slice(at).reduce((left, { waited }) => left + (waited ? 1 : 2), 0);
    return this.ranks[2 * agenda[at].fighter + Number(agenda[at].waited)];
  }

  keyOf(position: Position): number {
    const { field, wounds, agenda, at, fallen, round } = position;
    const odd = round === this.oddRound;
    const rank = this.rankOf(position);
    if (!odd && fallen.length === 0 && agenda.length === field.order.length) return rank;

    let toCome = '';
    for (let index = at; index < agenda.length; index++) {
      const { fighter, waited } = agenda[index];
      if (isStanding(field, wounds, field.fighters[fighter])) {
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
      key = this.ranks.length + this.numbered.size;
      this.numbered.set(text, key);
    }
    return key;
  }
}
