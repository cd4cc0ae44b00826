import { useLayoutEffect } from 'preact/hooks';

const SIZES = [1, 0.93, 0.86, 0.79, 0.72, 0.65, 0.58, 0.52];

function shrink(): void {
  const page = document.documentElement;
  let tallest = Number.POSITIVE_INFINITY;
  for (const size of SIZES) {
    page.style.setProperty('--fit', `${size}`);
    // Only a screen the size of a TV heeds it.
    if (page.scrollHeight <= page.clientHeight || page.scrollHeight === tallest) return;
    tallest = page.scrollHeight;
  }
}

/** Nobody scrolls a TV, so its type shrinks until the whole table is in sight. */
export function useFitToScreen(wanted: boolean): void {
  useLayoutEffect(() => {
    // A class, since the browsers in TVs lack :has().
    document.documentElement.classList.toggle('on-tv', wanted);
    return () => document.documentElement.classList.remove('on-tv');
  }, [wanted]);
  useLayoutEffect(() => {
    if (!wanted) return undefined;
    shrink();
    addEventListener('resize', shrink);
    document.fonts.addEventListener('loadingdone', shrink);
    return () => {
      removeEventListener('resize', shrink);
      document.fonts.removeEventListener('loadingdone', shrink);
    };
  });
}
