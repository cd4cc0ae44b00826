import { type Conversion, conversionShape, STANDARD_CONVERSION } from '../bestiary/conversion.js';
import { label, mapping, oneOf, whole } from '../parsing/shapes.js';

/** What the GM means by a hard fight: one chance lies in this range of percentages. */
export interface Hard {
  /** That the party wins, that one of them falls, or that one of them dies. */
  readonly chance: 'win' | 'fall' | 'death';
  readonly least: number;
  readonly most: number;
}

export interface Settings {
  readonly name: string;
  readonly hard: Hard;
  readonly conversion: Conversion;
}

/** The id of a campaign's one entry of settings. */
export const SETTINGS_ID = 'settings';

const USUAL_HARD: Hard = { chance: 'win', least: 60, most: 85 };

const percent = whole(0, 100);
const hardShape = mapping({ chance: oneOf('win', 'fall', 'death'), least: percent, most: percent }).refine(
  ({ least, most }) => least <= most,
  { path: ['most'], message: 'This must not be below the least.' },
);

export const settingsShape = mapping({
  name: label,
  hard: hardShape.optional(),
  conversion: conversionShape.optional(),
}).transform(
  ({ name, hard = USUAL_HARD, conversion = STANDARD_CONVERSION }): Settings => ({ name, hard, conversion }),
);
