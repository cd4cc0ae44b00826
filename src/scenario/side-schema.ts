import type * as z from 'zod';
import { creatureShape } from '../bestiary/creature.js';
import { STARTING_BESTIARY } from '../bestiary/starting.js';
import { OWN_FIGURES } from './expand-creatures.js';
import type { SystemName } from './systems.js';

type Json = Record<string, unknown>;
type Describe = (shape: z.ZodType) => Json;

function extended(schema: Json, properties: Json): Json {
  return { ...schema, properties: { ...(schema.properties as Json), ...properties } };
}

function withCreatures(side: Json, describe: Describe): Json {
  const creature = describe(creatureShape);
  const { fighters } = side.properties as Record<string, Json>;
  const items = extended(fighters.items as Json, {
    creature: {
      type: 'string',
      description: 'A creature of this side’s bestiary, or of the starting one.',
      examples: STARTING_BESTIARY.map(({ name }) => name),
    },
    ...Object.fromEntries(OWN_FIGURES.map((key) => [key, (creature.properties as Json)[key]])),
  });
  const dependencies = Object.fromEntries(OWN_FIGURES.map((key) => [key, ['creature']]));
  return extended(side, {
    fighters: { ...fighters, items: { ...items, dependencies } },
    bestiary: {
      description: 'The path of a bestiary file, or a list of creatures.',
      anyOf: [{ type: 'string' }, { type: 'array', items: creature }],
    },
  });
}

const ADDITIONS: Partial<Record<SystemName, typeof withCreatures>> = { skirmish: withCreatures };

/** A side's JSON Schema, with the keys that `expandSides` writes out. A party gives whatever a side must have. */
export function withExpandedKeys(system: SystemName, side: Json, describe: Describe): Json {
  const { required: _, ...open } = ADDITIONS[system]?.(side, describe) ?? side;
  return extended(open, { party: { type: 'string', description: 'The path of a roster, in CSV or YAML.' } });
}
