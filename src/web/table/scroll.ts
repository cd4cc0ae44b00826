export function isTyping(): boolean {
  return document.activeElement?.matches('textarea, input[type=text], input[type=number]') ?? false;
}

/** Brings news into sight, but never from under someone who is writing. */
export function showUnlessTyping(news: Element | null): void {
  if (!isTyping()) news?.scrollIntoView({ block: 'nearest' });
}
