import { otherSide, type Pair } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import type { Attack } from '../kernel/matchup.js';
import { injuriesOf, isStanding, type Position, standingOn, workingCopy } from '../kernel/position.js';
import { setStatuses, statusesOf } from '../kernel/statuses.js';
import { attackBy, useBy } from '../kernel/targets.js';
import { usesLeft } from '../kernel/uses.js';
import { RECOVERY_DIE, type Status } from '../statuses.js';
import { Paces } from './pace.js';
import type { Plan } from './plans.js';

/** A fighter is judged against at most so many of those that it faces. */
const MOST_JUDGED = 6;
/** One whom nobody can hurt is taken to last so many rounds for each injury that it has left. */
const SLOWEST = 20;
/** The share of a fighter that is lost to a status which never ends: one that idles it, and any other. */
const LOST_TO = { idle: 0.7, other: 0.2 };

/** What is worked out so far about one fighter with one set of statuses. */
interface Known {
  /** By the set of its slots that have no use left. */
  readonly dangers: number[];
  /** By its injuries left. */
  readonly lives: number[];
  sticking?: number;
}

export function injuriesLeft(position: Position, id: number): number {
  return position.field.fighters[id].endurance - injuriesOf(position, id);
}

/** Other bars, such as surprise and ranks, pass as the fight goes on. */
function isBarredByStatus({ matchup }: Attack): boolean {
  return matchup.applied.modifiers.some(
    ({ modifier, when }) => modifier.barred && when.attackerStatuses | when.targetStatuses,
  );
}

/**
 * Rough measures of how dangerous each fighter is and how long it lasts, against its opponents as they are at `start`,
 * which is a working copy. What a status does is found by giving it to the fighter and asking the kernel.
 */
export class Strengths {
  private readonly paces = new Paces(true);
  /** By fighter, and then by its statuses. */
  private readonly known: Map<number, Known>[];
  private readonly judged: (readonly Fighter[])[];
  /** `start`, but for the statuses that are being tried. */
  private readonly probe: Position;
  /** By bit. */
  private readonly statuses: readonly Status[];
  /** About how many more rounds a fighter stands, which is half of those that the fight has left. */
  private readonly horizon: number;

  constructor(
    private readonly start: Position,
    private readonly plans: Pair<Plan>,
  ) {
    const { fighters, sides, powers, rules } = start.field;
    this.known = fighters.map(() => new Map());
    this.judged = sides.map((side) => {
      const standing = side.filter((each) => isStanding(start, each));
      return standing.filter((_, index) => index % Math.ceil(standing.length / MOST_JUDGED) === 0);
    });
    this.probe = workingCopy(start);
    this.statuses = powers.statuses.map((name) => rules.statuses[name]);
    const rounds = powers.inUse ? Math.min(...sides.map((side) => this.roundsToFell(side))) : 0;
    this.horizon = Math.max(1, rounds / 2);
  }

  /** About how many opponents a fighter would put out in a round, with the uses that it has left. It is never 0. */
  danger(position: Position, fighter: Fighter, statuses: number): number {
    const { dangers } = this.knownOf(fighter, statuses);
    let spent = 0;
    for (let slot = 0; slot < position.field.powers.usable[fighter.id].length; slot++)
      if (usesLeft(position, fighter.id, slot) === 0) spent |= 1 << (slot % 30);
    return dangers[spent] ?? this.workOutDanger(position, fighter, statuses, dangers, spent);
  }

  /** About how many rounds one opponent would need to put a fighter out, without spending any use. */
  life(fighter: Fighter, statuses: number, left: number): number {
    if (left <= 0) return 0;
    const { lives } = this.knownOf(fighter, statuses);
    lives[left] ??= this.workOutLife(fighter, statuses, left);
    return lives[left];
  }

  /**
   * The share of a target that one attack removes, by its injuries and by the statuses that it changes. `paces` say
   * whether the attacker may use insight.
   */
  progress(attack: Attack, target: Fighter, statuses: number, left: number, paces: Paces): number {
    const injuring = 1 / paces.of(attack, left);
    if (this.statuses.length === 0) return injuring;
    return injuring * this.sticking(target, statuses) + this.statusProgress(attack, statuses, left);
  }

  private knownOf({ id }: Fighter, statuses: number): Known {
    let known = this.known[id].get(statuses);
    if (!known) {
      known = { dangers: [], lives: [] };
      this.known[id].set(statuses, known);
    }
    return known;
  }

  private meanOverOpponents({ side }: Fighter, figureOf: (opponent: Fighter) => number): number {
    const judged = this.judged[otherSide(side)];
    return judged.reduce((sum, each) => sum + figureOf(each), 0) / Math.max(1, judged.length);
  }

  /** By the weapons of the whole of the other side. */
  private roundsToFell(side: readonly Fighter[]): number {
    const { start } = this;
    let rounds = 0;
    for (const target of side.filter((each) => isStanding(start, each))) {
      const left = injuriesLeft(start, target.id);
      const rate = this.meanOverOpponents(
        target,
        (each) => each.attacks / this.paces.of(attackBy(start, each, target, start.field.rules.wait), left),
      );
      rounds += Math.min(1 / rate, SLOWEST * left) / standingOn(start, otherSide(target.side));
    }
    return rounds;
  }

  /** The share of its bearer's time in the fight for which a status lasts. */
  private lasting({ endsOn }: Status): number {
    const rounds = endsOn && RECOVERY_DIE / (RECOVERY_DIE + 1 - endsOn);
    return rounds ? rounds / (rounds + this.horizon) : 1;
  }

  /** The mean injuries that these statuses deal in a round, from now on. A minus heals. */
  private injuriesBy(statuses: number): number {
    return this.statuses.reduce(
      (sum, status, bit) =>
        statuses & (1 << bit) ? sum + (status.injuries ?? 0) * this.lasting(status) : sum,
      0,
    );
  }

  /** A figure of a fighter with these statuses, in which each one that ends counts for as long as it lasts. */
  private averaged(fighter: Fighter, statuses: number, figure: () => number): number {
    const { probe } = this;
    const having = (tried: number): number => {
      const had = statusesOf(probe, fighter.id);
      setStatuses(probe, fighter.id, tried);
      const found = figure();
      setStatuses(probe, fighter.id, had);
      return found;
    };
    const kept = statuses & ~probe.field.powers.ending;
    const base = having(kept);
    const change = (sum: number, status: Status, bit: number): number =>
      statuses & ~kept & (1 << bit) ? sum + this.lasting(status) * (having(kept | (1 << bit)) - base) : sum;
    return Math.max(0, this.statuses.reduce(change, base));
  }

  /**
   * The share of a target that an attacker removes in a round, by its best means. An ability with a limit counts for
   * the uses that it has left in `position`, and with no position not at all.
   */
  private rate(position: Position | null, attacker: Fighter, target: Fighter, left: number): number {
    const { probe } = this;
    const { rules, powers } = probe.field;
    const progressOf = (attack: Attack): number =>
      attack.matchup.fits && !isBarredByStatus(attack)
        ? 1 / this.paces.of(attack, left) + this.statusProgress(attack, 0, left)
        : 0;
    const weapon = attacker.attacks * progressOf(attackBy(probe, attacker, target, rules.wait));
    let best = weapon;
    for (const [slot, { name, aim, targets, uses }] of powers.usable[attacker.id].entries()) {
      if (aim !== 'foes' || this.plans[attacker.side].denied.includes(name)) continue;
      const taken = Math.min(targets, standingOn(probe, target.side));
      const using = taken * progressOf(useBy(probe, attacker, slot, target, rules.wait));
      const held = (position && usesLeft(position, attacker.id, slot)) ?? 0;
      const turns = uses === null ? 1 : Math.min(1, held / this.horizon);
      best = Math.max(best, weapon + turns * (using - weapon));
    }
    return best;
  }

  private workOutDanger(
    position: Position,
    fighter: Fighter,
    statuses: number,
    dangers: number[],
    spent: number,
  ): number {
    const { probe } = this;
    const felled = (): number =>
      statusesOf(probe, fighter.id) & probe.field.powers.idle
        ? 0
        : this.meanOverOpponents(fighter, (each) => this.rate(position, fighter, each, each.endurance));
    dangers[spent] = 0.001 + this.averaged(fighter, statuses, felled);
    return dangers[spent];
  }

  /** The share of a fighter that one opponent removes in a round, before its statuses injure or heal it. */
  private lossRate(fighter: Fighter, statuses: number, left: number): number {
    const rate = (): number =>
      this.meanOverOpponents(fighter, (each) => this.rate(null, each, fighter, left));
    return Math.max(this.averaged(fighter, statuses, rate), 1 / (SLOWEST * left));
  }

  /** The share of its injuries that a fighter's statuses don't heal, while all its opponents attack it. */
  private sticking(fighter: Fighter, statuses: number): number {
    if (!(statuses & this.start.field.powers.healing)) return 1;
    const known = this.knownOf(fighter, statuses);
    if (known.sticking === undefined) {
      const { side, endurance } = fighter;
      const dealt =
        standingOn(this.start, otherSide(side)) * endurance * this.lossRate(fighter, statuses, endurance);
      known.sticking = Math.max(0.2, 1 + Math.min(0, this.injuriesBy(statuses)) / dealt);
    }
    return known.sticking;
  }

  private workOutLife(fighter: Fighter, statuses: number, left: number): number {
    const toCome = Math.max(0, this.injuriesBy(statuses)) * this.horizon;
    const spared = Math.max(0.2, 1 - toCome / left);
    return spared / (this.lossRate(fighter, statuses, left) * this.sticking(fighter, statuses));
  }

  /** The share of a target that is lost, on average, to the statuses that an attack gives it or removes. */
  private statusProgress({ matchup, outcomes, all }: Attack, statuses: number, left: number): number {
    if (!matchup.ability && matchup.riders.length === 0) return 0;
    let progress = 0;
    for (const { weight, choices } of outcomes) {
      let lost = 0;
      for (const { type, amount } of choices[0])
        if (type === 'give') lost += this.lostTo(amount & ~statuses, left);
        else if (type === 'remove' && amount & statuses) lost += LOST_TO.other;
      progress += (weight / all) * Math.min(1, lost);
    }
    return progress;
  }

  private lostTo(given: number, left: number): number {
    let lost = 0;
    for (let bit = 0; given >> bit !== 0; bit++) {
      if (!(given & (1 << bit))) continue;
      const status = this.statuses[bit];
      const { state, injuries } = status;
      if (state && state !== 'idle') return 1;
      const lasts = this.lasting(status);
      if (state) lost += LOST_TO.idle * lasts;
      lost += injuries ? (injuries * lasts * this.horizon) / (2 * left) : state ? 0 : LOST_TO.other * lasts;
    }
    return Math.max(0, lost);
  }
}
