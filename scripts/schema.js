// Writes the JSON Schemas from the built shapes. A test fails while they are stale.
import { writeFileSync } from 'node:fs';
import { jsonSchemas } from '../dist/scenario/json-schema.js';

for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(new URL(`../schema/${name}`, import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
}
