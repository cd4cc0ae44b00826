import { LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { TiltyardError } from '../core/errors.js';
import * as shapes from '../match/shapes.js';

/** A Discord webhook, and the code that a GM must know to use it. */
export interface Channel {
  readonly url: string;
  readonly code: string;
}

const channelsShape = z.record(
  shapes.name,
  z.strictObject({
    url: z.url({ protocol: /^https?$/, error: 'give the webhook’s address, starting with https://' }),
    code: z.string().trim().min(6, 'give at least 6 characters').max(200),
  }),
);

/** Reads the file of channels. It holds secrets, so no message quotes a value from it. */
export function parseChannels(text: string, file: string): Map<string, Channel> {
  const lineCounter = new LineCounter();
  // Every value is text, so a code such as 007007 is kept as typed.
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const [fault] = document.errors;
  if (fault) {
    const { line } = lineCounter.linePos(fault.pos[0]);
    throw new TiltyardError('bad-input', `${file}:${line}: This is not valid YAML.`);
  }
  return new Map(Object.entries(shapes.readShape(channelsShape, document.toJS() || {}, file, 'bad-input')));
}
