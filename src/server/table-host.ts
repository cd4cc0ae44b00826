import { randomInt } from 'node:crypto';
import type { Random } from '../core/dice.js';
import type { TableHost } from '../table-service/conflict.js';
import { ServiceError } from '../table-service/errors.js';
import type { Channel } from './channels.js';
import { sameSecret } from './keys.js';
import { SERVER_LIMITS } from './limits.js';

export interface TableHostOptions {
  readonly now?: () => number;
  readonly random?: Random;
  readonly channels?: ReadonlyMap<string, Channel>;
}

/** Automatic steps between chances for other tables to move. */
const STEPS_AT_A_TIME = 40;

/** The clock, dice and channels that a server gives its tables. */
export function tableHost({
  now = Date.now,
  random = (bound) => randomInt(bound),
  channels,
}: TableHostOptions): TableHost {
  return {
    now,
    random,
    maxSteps: STEPS_AT_A_TIME,
    maxRounds: SERVER_LIMITS.unattendedRounds,
    requireChannel(name: string, code: string): void {
      const channel = channels?.get(name);
      if (!channel || !sameSecret(code, channel.code))
        throw new ServiceError(
          'forbidden',
          'No channel has that name and code. Ask whoever runs the server.',
        );
    },
  };
}
