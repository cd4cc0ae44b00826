export const RECORD_FORMAT = 'tiltyard-record';
export const RECORD_VERSION = 4;

/** Whether a file's text is meant as a record rather than a scenario, even if it is damaged. */
export function looksLikeRecord(text: string): boolean {
  return /^\s*\{/.test(text) && new RegExp(`"format"\\s*:\\s*"${RECORD_FORMAT}"`).test(text);
}
