import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { Ability, NamedAbility } from './abilities.js';
import { type Conditional, conditionalOf, maskOf } from './conditions.js';
import type { Fighter } from './fighter.js';
import { statusesChangedBy } from './in-play.js';
import type { SkirmishRules } from './options.js';
import type { Status } from './statuses.js';

// The abilities and statuses of one fight, made ready for the kernel. A set of statuses is a number, with a bit for each.

/** One fighter's ability, with every field present, since they are read on each turn. */
export interface ReadyAbility extends Conditional {
  readonly name: string;
  readonly written: NamedAbility;
  readonly aim: NonNullable<Ability['aim']>;
  readonly on: NonNullable<Ability['on']> | null;
  readonly targets: number;
  readonly uses: number | null;
  readonly gives: number;
  readonly removes: number;
  readonly heals: number;
  readonly injures: boolean;
  /** The user's labels while it uses this. */
  readonly labels: readonly string[];
}

export interface Powers {
  readonly inUse: boolean;
  /** Those that anyone has, or may be given or rid of, by bit. The list only grows, so a bit keeps its meaning. */
  readonly statuses: readonly string[];
  /** The statuses with each `state`. */
  readonly idle: number;
  readonly out: number;
  readonly dead: number;
  /** Those that injure, that heal, that have an `endsOn`, and that need a die to end. */
  readonly harming: number;
  readonly healing: number;
  readonly ending: number;
  readonly rolled: number;
  /** By fighter, its abilities that take a turn. An action names one by its place here, which is its slot. */
  readonly usable: readonly (readonly ReadyAbility[])[];
  readonly riders: readonly (readonly ReadyAbility[])[];
  /** Those of both kinds, once for each sheet that has them. */
  readonly all: readonly ReadyAbility[];
}

const NONE: readonly never[] = [];

function ready(statuses: readonly string[], { sheet }: Fighter, written: NamedAbility): ReadyAbility {
  const { name, aim = 'foes', on = null, targets = 1, uses = null, heals = 0, tags = [] } = written;
  const { when, unless } = conditionalOf(statuses, written);
  const [gives, removes] = [written.gives, written.removes].map((status) =>
    maskOf(statuses, status ? [status] : []),
  );
  const injures = written.offence !== undefined || written.margin !== undefined;
  const labels = [name, ...tags, sheet.armour, ...sheet.tags];
  return { name, written, aim, on, targets, uses, gives, removes, heals, injures, labels, when, unless };
}

function statusesIn(fighters: readonly Fighter[], earlier: readonly string[]): string[] {
  const brought = fighters.flatMap(({ sheet, abilities }) => [
    ...sheet.statuses,
    ...statusesChangedBy(abilities),
  ]);
  const statuses = new Set([...earlier, ...brought]);
  if (statuses.size > LIMITS.statuses)
    throw new TiltyardError(
      'over-limit',
      `A fight can have at most ${LIMITS.statuses} different statuses in play.`,
    );
  // Their order shows in stories and rolls, so it must not tell which of them a hidden fighter brought.
  return [...earlier, ...[...statuses].slice(earlier.length).sort()];
}

/** `earlier` are the statuses that were in play before the field changed. */
export function powersOf(
  rules: SkirmishRules,
  fighters: readonly Fighter[],
  earlier: readonly string[],
): Powers {
  const inUse =
    earlier.length > 0 ||
    fighters.some(({ sheet, abilities }) => abilities.length + sheet.statuses.length > 0);
  const statuses = inUse ? statusesIn(fighters, earlier) : NONE;
  const having = (test: (status: Status) => boolean): number =>
    statuses.reduce((mask, name, bit) => (test(rules.statuses[name]) ? mask | (1 << bit) : mask), 0);
  const usable: (readonly ReadyAbility[])[] = fighters.map(() => NONE);
  const riders = [...usable];
  const all: ReadyAbility[] = [];
  for (const fighter of fighters) {
    const { id, sheet, abilities } = fighter;
    if (abilities.length === 0) continue;
    if (fighters[id - 1]?.sheet === sheet) [usable[id], riders[id]] = [usable[id - 1], riders[id - 1]];
    else {
      const own = abilities.map((ability) => ready(statuses, fighter, ability));
      [usable[id], riders[id]] = [own.filter(({ on }) => !on), own.filter(({ on }) => on)];
      all.push(...own);
    }
  }
  return {
    inUse,
    statuses,
    idle: having(({ state }) => state === 'idle'),
    out: having(({ state }) => state === 'out'),
    dead: having(({ state }) => state === 'dead'),
    harming: having(({ injuries = 0 }) => injuries > 0),
    healing: having(({ injuries = 0 }) => injuries < 0),
    ending: having(({ endsOn = 0 }) => endsOn > 0),
    rolled: having(({ endsOn = 0 }) => endsOn > 1),
    usable,
    riders,
    all,
  };
}

export function statusNames({ statuses }: Powers, mask: number): string[] {
  return statuses.filter((_, bit) => mask & (1 << bit));
}
