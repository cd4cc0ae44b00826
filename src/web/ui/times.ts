const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** In the reader's own time zone, which it names. */
export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

function inUnits(span: number): [number, 'day' | 'hour' | 'minute'] {
  const size = Math.abs(span);
  if (size >= 2 * DAY) return [Math.round(span / DAY), 'day'];
  return size >= 2 * HOUR ? [Math.round(span / HOUR), 'hour'] : [Math.round(span / MINUTE), 'minute'];
}

/** "3 days" */
export function duration(span: number): string {
  const [count, unit] = inUnits(span);
  return count.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}

/** "in 3 days", "5 minutes ago" */
export function fromNow(at: number, now: number = Date.now()): string {
  const [count, unit] = inUnits(at - now);
  if (count === 0) return at > now ? 'in under a minute' : 'just now';
  return new Intl.RelativeTimeFormat('en').format(count, unit);
}
