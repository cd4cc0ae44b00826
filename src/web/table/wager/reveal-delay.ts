import { useEffect, useRef, useState } from 'preact/hooks';
import type { WagerView } from '../context.js';
import { lastId } from '../log.js';

/** As long as the reveal takes in reveal.css. */
const REVEAL_MS = 2_400;

/** While a reveal is animated, the view from before it, so that the piles and the story don't give it away. Otherwise `live`. */
export function useViewBeforeReveal(live: WagerView): WagerView {
  const shown = useRef(live);
  const [played, setPlayed] = useState(0);
  const rolled = live.log.findLast(({ event }) => event.type === 'checks')?.id ?? 0;
  const held =
    rolled > Math.max(played, lastId(shown.current.log)) &&
    !matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (!held) shown.current = live;

  useEffect(() => {
    if (!held) return undefined;
    const timer = setTimeout(() => setPlayed(rolled), REVEAL_MS);
    return () => clearTimeout(timer);
  }, [held, rolled]);
  return shown.current;
}
