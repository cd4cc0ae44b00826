import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { startYard } from './support/yard.js';

test('the description is valid OpenAPI, and says what a move holds', async () => {
  const description = await (await startYard()).must('GET', 'openapi.json');
  expect(await new Validator().validate(structuredClone(description))).toEqual({ valid: true });
  const { requestBody, security } = description.paths['/api/conflicts/{id}/moves'].post;
  expect(requestBody.content['application/json'].schema.required).toEqual(['prompt', 'choice']);
  expect(security).toEqual([{ key: [] }]);
});
