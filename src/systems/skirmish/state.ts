import type { Result, Side, Term } from '../../core/step.js';
import type { TableTerms } from '../../core/system.js';
import type { Position } from './kernel/position.js';
import type { Weapon } from './options.js';
import type { Sheet, SkirmishScenario, Troop } from './setup.js';

/** An attack under way: aimed, and perhaps rolled. */
export interface Blow {
  readonly target: number;
  readonly subdue: boolean;
  /** Null for the weapon. */
  readonly ability: string | null;
  readonly faces: readonly number[] | null;
}

/** The names of the abilities and statuses that play has shown a hidden fighter to have, or to have had. */
export interface Shown {
  readonly abilities: readonly string[];
  readonly statuses: readonly string[];
}

export interface SkirmishState {
  readonly system: 'skirmish';
  readonly scenario: SkirmishScenario;
  readonly position: Position;
  readonly blow: Blow | null;
  /** By the id of a hidden fighter. */
  readonly shown: Readonly<Record<number, Shown>>;
  /** The GM ended it, so no change can reopen it. */
  readonly called: boolean;
  /** Null if a program drives the bare rules. */
  readonly table: TableTerms | null;
}

export type SkirmishChoice =
  | { readonly action: 'attack' | 'subdue'; readonly target: number }
  /** Names one fighter for an ability. The first spends a use, and after any of them `pass` ends the turn. */
  | { readonly action: 'use'; readonly ability: string; readonly target: number }
  | { readonly action: 'wait' | 'pass' | 'flee' | 'surrender' }
  | { readonly action: 'change-weapon'; readonly weapon: string }
  /** How many of the benefits just rolled to take as insight. The rest are damage. */
  | { readonly action: 'benefit'; readonly insights: number };

/** The figures of a weapon and an armour that newcomers bring, as a creature does. They join the rules. */
export interface OwnGear {
  readonly weapon: Pick<Weapon, 'tier' | 'speed' | 'heft'>;
  readonly armour: number;
}

/** The GM gives a status, or with `has` false takes it away. */
interface StatusChange {
  readonly type: 'status';
  readonly fighters: readonly number[];
  readonly status: string;
  readonly has: boolean;
  /** Everyone is told, even of a hidden fighter. */
  readonly openly?: boolean;
}

/** The GM sets how many uses of an ability a fighter has left. */
interface UsesChange {
  readonly type: 'uses';
  readonly fighter: number;
  readonly ability: string;
  readonly left: number;
}

/** The GM puts fighters who are out or dead back on their feet, with no more injuries than they can stand with. */
interface Revival {
  readonly type: 'revive';
  readonly fighters: readonly number[];
}

/** What may happen out of turn. */
export type SkirmishChange =
  | { readonly type: 'injuries'; readonly fighter: number; readonly injuries: number }
  | { readonly type: 'sheet'; readonly fighters: readonly number[]; readonly sheet: Partial<Sheet> }
  | { readonly type: 'leave'; readonly fighters: readonly number[]; readonly how: 'fled' | 'surrendered' }
  | { readonly type: 'return'; readonly fighters: readonly number[] }
  | Revival
  | StatusChange
  | UsesChange
  | { readonly type: 'reinforce'; readonly side: Side; readonly troop: Troop; readonly gear?: OwnGear }
  | { readonly type: 'play-on' }
  | { readonly type: 'end'; readonly result: Result };

/** A sum and its terms. */
export interface Working {
  readonly total: number;
  readonly terms: readonly Term[];
}

// In every event, null stands for what a view keeps from its reader, unless it is said to mean something else.

/** How a fighter is left. */
export interface Harm {
  /** Out or dead may be by a status. */
  readonly effect: 'none' | 'hurt' | 'out' | 'dead';
  readonly injuries: number | null;
  /** Its step on the health track. */
  readonly health: number | null;
}

/** The statuses that a fighter has really gained and lost. */
export interface StatusChanges {
  readonly gives: readonly string[];
  readonly removes: readonly string[];
}

export interface AttackEvent extends Harm, StatusChanges {
  readonly type: 'attack';
  readonly attacker: number;
  readonly target: number;
  readonly subdue: boolean;
  /** Null for the weapon. `usesLeft` is also null for an ability with no limit. */
  readonly ability: string | null;
  readonly usesLeft: number | null;
  /** Which attack of the turn this is, from 1, and how many the attacker has, or its ability may take. */
  readonly attack: number;
  readonly attacks: number | null;
  readonly faces: readonly number[] | null;
  /** The faces of the die, and the number that it needed. */
  readonly die: number | null;
  readonly hitOn: number | null;
  readonly hit: boolean;
  readonly insights: number | null;
  /** Both are also null for an ability that doesn't injure. */
  readonly margin: Working | null;
  readonly dealt: Working | null;
  /** The names of the modifiers that changed the blow, of those that the reader may know of. */
  readonly modifiers: readonly string[];
  /** The statuses that changed it, and who has each. */
  readonly statuses: readonly { readonly name: string; readonly bearer: number }[];
  /** The riders that changed the target's statuses. */
  readonly riders: readonly string[];
}

/** What help did for one of those whom it took. */
export interface Helped extends StatusChanges {
  readonly fighter: number;
  /** It was no longer standing, so the help did nothing. */
  readonly isLate: boolean;
  readonly healed: number | null;
  /** Those that it is left with. */
  readonly injuries: number | null;
}

/** Help has landed, at the end of the step in which it was given. */
export interface HelpEvent {
  readonly type: 'help';
  readonly fighter: number;
  readonly ability: string;
  readonly targets: readonly Helped[];
}

/** Statuses have injured their bearer, or with a minus healed it, or have cancelled out. */
export interface StatusInjuriesEvent extends Omit<Harm, 'effect'> {
  readonly type: 'status-injuries';
  readonly fighter: number;
  readonly statuses: readonly { readonly name: string; readonly injuries: number | null }[];
  readonly change: number | null;
  readonly effect: Harm['effect'] | 'healed';
}

/** A roll to be rid of a status. */
export interface RecoveryEvent {
  readonly type: 'recovery';
  readonly fighter: number;
  readonly status: string | null;
  readonly faces: readonly number[] | null;
  readonly endsOn: number | null;
  readonly ends: boolean | null;
}

export type SkirmishEvent =
  | AttackEvent
  /** A fighter has named all whom it will help. `usesLeft` is also null for an ability with no limit. */
  | {
      readonly type: 'use';
      readonly fighter: number;
      readonly ability: string;
      readonly targets: readonly number[];
      readonly usesLeft: number | null;
    }
  | HelpEvent
  | StatusInjuriesEvent
  | RecoveryEvent
  /** These statuses cost them their turn. */
  | { readonly type: 'idle'; readonly fighters: readonly number[]; readonly statuses: readonly string[] }
  /** These statuses have ended with no roll. */
  | { readonly type: 'expiry'; readonly fighters: readonly number[]; readonly statuses: readonly string[] }
  | StatusChange
  | UsesChange
  | Revival
  | { readonly type: 'round'; readonly round: number }
  /** Dice whose blow never landed. A table tells of them when it undoes them. */
  | {
      readonly type: 'roll';
      readonly attacker: number;
      readonly target: number;
      readonly faces: readonly number[] | null;
      readonly die: number | null;
    }
  | {
      readonly type: 'morale';
      readonly side: Side;
      readonly faces: readonly number[] | null;
      readonly morale: number | null;
      readonly flees: boolean;
    }
  /** Bars left them with no target. `modifiers` names those that the reader may know of. */
  | { readonly type: 'no-turn'; readonly fighters: readonly number[]; readonly modifiers: readonly string[] }
  | { readonly type: 'wait'; readonly fighter: number; readonly initiative: number | null }
  | { readonly type: 'pass'; readonly fighter: number; readonly attacksMade: number }
  | { readonly type: 'weapon'; readonly fighter: number; readonly weapon: string | null }
  | { readonly type: 'leave'; readonly fighters: readonly number[]; readonly how: 'fled' | 'surrendered' }
  | { readonly type: 'return'; readonly fighters: readonly number[] }
  | { readonly type: 'injuries'; readonly fighter: number; readonly injuries: number | null }
  /** `sheet` holds only the fields that changed for at least one of them. */
  | { readonly type: 'sheet'; readonly fighters: readonly number[]; readonly sheet: Partial<Sheet> | null }
  | { readonly type: 'reinforce'; readonly side: Side; readonly fighters: readonly number[] }
  | { readonly type: 'play-on' }
  | { readonly type: 'end'; readonly result: Result; readonly called: boolean; readonly fled?: true };
