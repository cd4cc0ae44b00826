/** Some text as one argument of a command that can be pasted into a shell. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_./:=-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
