/** Brings news into sight, but never from under someone who is writing. */
export function showUnlessTyping(news: Element | null): void {
  if (document.activeElement?.matches('textarea, input[type=text], input[type=number]')) return;
  news?.scrollIntoView({ block: 'nearest' });
}
