import { LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { TiltyardError } from '../core/errors.js';
import * as shapes from '../match/shapes.js';
import { DISCORD_ID } from '../table-service/post-limits.js';

/** A Discord webhook, and the code that a GM must know to use it. */
export interface Channel {
  readonly url: string;
  readonly code: string;
  /** In a forum, the ids of the tags to put on each new post. */
  readonly tags?: readonly string[];
}

const tagId = z.string().regex(DISCORD_ID, 'give the tag’s id, which is 17 to 20 digits, and not its name');

/** A list, or text such as `123, 456`. */
const tagsShape = z.preprocess(
  (tags) => (typeof tags === 'string' ? tags.split(/[\s,]+/).filter(Boolean) : tags),
  z.array(tagId).max(5, 'Discord allows at most 5 tags on a post'),
);

const channelsShape = z.record(
  shapes.name,
  z.strictObject({
    url: z.url({ protocol: /^https?$/, error: 'give the webhook’s address, starting with https://' }),
    code: z.string().trim().min(6, 'give at least 6 characters').max(200),
    tags: tagsShape.optional(),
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
