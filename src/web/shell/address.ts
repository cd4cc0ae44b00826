import { useLayoutEffect } from 'preact/hooks';

/** Browsers refuse to rewrite the address at the speed of typing. */
const SETTLE_MS = 250;

/** Keeps the address in step with a page, so that a copy of it opens the same. */
export function useAddress(href: string | null): void {
  useLayoutEffect(() => {
    if (href === null) return;
    const before = location.hash;
    const write = (): void => {
      if (location.hash === before && before !== href) history.replaceState(history.state, '', href);
    };
    const timer = setTimeout(write, SETTLE_MS);
    // A click may be about to leave the page.
    addEventListener('click', write, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('click', write, true);
    };
  }, [href]);
}
