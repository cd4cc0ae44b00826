import * as z from 'zod';
import { errorShape, NAMED_SHAPES } from './answers.js';
import { ROUTES, type Route } from './routes.js';

const HOLDERS = {
  any: 'Any key to the table.',
  seat: 'A seat’s key or the GM’s.',
  gm: 'The GM’s key.',
  none: 'No key.',
  'campaign-gm': 'The GM’s key to the campaign.',
  'campaign-player': 'A player’s key to the campaign.',
};

const REFUSALS =
  '400 bad input; 401 unknown key or wrong host key; 403 not for this key, site or host name; 404 no such conflict; 409 stale prompt or clashing edit; ' +
  '413 body too large; 422 illegal or past a limit; 429 too many requests or streams, or no memory free; 503 not stored, since the storage is full or locked.';

function inline(shape: z.ZodType): object {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(shape, { io: 'input' });
  return schema;
}

function referenceTo(name: string): string {
  return `#/components/schemas/${name}`;
}

function namedSchemas(): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, shape] of Object.entries(NAMED_SHAPES)) registry.add(shape, { id });
  const { schemas } = z.toJSONSchema(registry, { io: 'input', uri: referenceTo });
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { $schema: _dialect, $id: _id, ...schema }]) => [name, schema]),
  );
}

function content(shape: z.ZodType, type: string = 'application/json'): object {
  const name = Object.keys(NAMED_SHAPES).find((each) => NAMED_SHAPES[each] === shape);
  return { [type]: { schema: name ? { $ref: referenceTo(name) } : inline(shape) } };
}

function operation(operationId: string, route: Route): object {
  const text = { type: 'string' };
  const key = route.key === 'none' ? {} : { key: [] };
  return {
    operationId,
    summary: route.summary,
    description: HOLDERS[route.key],
    security: route.needsHostKey ? [{ ...key, hostKey: [] }, key] : [key],
    parameters: [
      ...(route.path.includes(':id') ? [{ name: 'id', in: 'path', required: true, schema: text }] : []),
      ...Object.entries(route.query?.shape ?? {}).map(([name, shape]) => ({
        name,
        in: 'query',
        schema: inline(shape),
      })),
      ...(route.takesIdempotencyKey ? [{ name: 'Idempotency-Key', in: 'header', schema: text }] : []),
    ],
    ...(route.body && { requestBody: { required: true, content: content(route.body) } }),
    responses: {
      [route.status ?? 200]: { description: 'Done.', content: content(route.answer, route.type) },
      default: { description: REFUSALS, content: content(errorShape) },
    },
  };
}

/** All but `servers`, which depends on how the server was reached. */
export function describeApi(version: string): object {
  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const path = route.path.replace(':id', '{id}');
    paths[path] = { ...paths[path], [route.method]: operation(name, route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Tiltyard', version, license: { name: 'MIT', identifier: 'MIT' } },
    paths,
    components: {
      schemas: namedSchemas(),
      securitySchemes: {
        key: { type: 'http', scheme: 'bearer' },
        hostKey: { type: 'apiKey', in: 'header', name: 'X-Host-Key' },
      },
    },
  };
}
