import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dateAndTime, duration, fromNow } from '../ui/times.js';
import { Act } from './act.js';
import { isLive, useTable } from './context.js';

const TICK_MS = 20_000;

/** The deadline, and what happens to whoever misses it. */
export function Clock(): VNode | null {
  const { view, gm } = useTable();
  const { deadline, latestEnd, post } = view;
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (!isLive(view) || !(deadline || post.paused)) return null;

  return (
    <section class="notice with-button clock" aria-label="Deadline">
      <p>
        {deadline?.at ? (
          <b>
            Due by <time dateTime={new Date(deadline.at).toISOString()}>{dateAndTime(deadline.at)}</time>,{' '}
            {fromNow(deadline.at)}.
          </b>
        ) : (
          <b>The clock is paused{deadline?.left ? `, with ${duration(deadline.left)} left` : ''}.</b>
        )}{' '}
        {deadline?.fallback}{' '}
        {latestEnd !== null && `The wager ends by ${dateAndTime(latestEnd)} at the latest.`}
      </p>
      {gm && (
        <Act class="small" command={{ type: 'post', post: { paused: !post.paused } }}>
          {post.paused ? 'Resume' : 'Pause'}
        </Act>
      )}
    </section>
  );
}
