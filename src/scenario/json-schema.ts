import * as z from 'zod';
import { ALTERNATIVES, label } from '../input/shapes.js';
import { inputOf, SYSTEM_NAMES, type SystemName } from './systems.js';

type Json = Record<string, unknown>;

const DRAFT = 'http://json-schema.org/draft-07/schema#';

function describe(shape: z.ZodType): Json {
  const { $schema: _, ...schema } = z.toJSONSchema(shape, {
    io: 'input',
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      const alternatives = ALTERNATIVES.get(zodSchema);
      if (alternatives) jsonSchema.anyOf = alternatives.map(describe);
      // Editors read YAML 1.2, in which yes and no are text.
      if (jsonSchema.type === 'boolean') {
        delete jsonSchema.type;
        jsonSchema.enum = [true, false, 'yes', 'no'];
      }
    },
  });
  return schema;
}

function presetsOf(system: SystemName): string[] {
  return inputOf({ system }).presets.map(({ name }) => name);
}

function rulesOf(system: SystemName): Json {
  const schema = describe(inputOf({ system }).rulesShape);
  const properties = schema.properties as Record<string, Json>;
  const base = { anyOf: [{ enum: presetsOf(system) }, { type: 'string', pattern: '[./]' }] };
  return { ...schema, properties: { ...properties, extends: { ...properties.extends, ...base } } };
}

function scenarioOf(system: SystemName): Json {
  const side = describe(inputOf({ system }).sideShape);
  return {
    type: 'object',
    required: ['rules', 'sides'],
    additionalProperties: false,
    properties: {
      $schema: { type: 'string' },
      system: { const: system },
      title: describe(label),
      rules: { anyOf: [{ enum: presetsOf(system) }, { type: 'string', pattern: '[./]' }, rulesOf(system)] },
      sides: { type: 'array', minItems: 2, maxItems: 2, items: side },
    },
  };
}

/** The files of the package's `schema` folder, by name. */
export function jsonSchemas(): Record<string, Json> {
  return {
    'scenario.schema.json': {
      $schema: DRAFT,
      title: 'Tiltyard scenario',
      anyOf: SYSTEM_NAMES.map(scenarioOf),
    },
    'rules.schema.json': {
      $schema: DRAFT,
      title: 'Tiltyard rules',
      anyOf: SYSTEM_NAMES.map(rulesOf),
    },
  };
}
