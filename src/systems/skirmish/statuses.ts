import type { Conditions, Effects } from './modifiers.js';

/** A label that comes and goes. With no field, it is only there for modifiers to read. */
export interface Status {
  /** An idle bearer has no turn. A status that leaves it out or dead has no other field. */
  readonly state?: 'idle' | 'out' | 'dead';
  /** Taken each round, at the end of the bearer's step. A minus heals. */
  readonly injuries?: number;
  /** At the end of its step the bearer is rid of it on this or more, on a d6. */
  readonly endsOn?: number;
  /** A modifier's effects, for the bearer's attacks and for attacks on it. */
  readonly attacking?: Effects;
  readonly attacked?: Effects;
  readonly unless?: Conditions;
}

export type Statuses = Readonly<Record<string, Status>>;

/** The faces of the die that is rolled to be rid of a status. */
export const RECOVERY_DIE = 6;

/** These are in every rule set, which may change them. */
export const STATUS_CATALOGUE: Statuses = {
  poisoned: { injuries: 1, endsOn: 5 },
  regenerating: { injuries: -1 },
  stunned: { state: 'idle', endsOn: 1 },
  held: { state: 'idle', endsOn: 4 },
  paralysed: { state: 'idle', endsOn: 6 },
  asleep: { state: 'out' },
  turned: { state: 'out' },
  petrified: { state: 'dead' },
  blessed: { attacking: { hitOn: -1 } },
  drained: { attacking: { offence: -1 } },
  guarding: { attacked: { hitOn: 1 }, endsOn: 1 },
  warded: { attacked: { most: 0 }, unless: { attacker: ['silver', 'magic', 'enchanted-weapon'] } },
};
