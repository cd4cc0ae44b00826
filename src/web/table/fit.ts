import { useLayoutEffect } from 'preact/hooks';

const SIZES = [1, 0.93, 0.86, 0.79, 0.72, 0.65, 0.58, 0.52];
/** The table of losses is shown only if the page fits at one of these. */
const ROOMY_SIZES = SIZES.slice(0, 4);

/** Tries each size of type in turn, and gives whether the page fits at one. */
function fitsAt(sizes: readonly number[], roomy: boolean): boolean {
  const page = document.documentElement;
  page.classList.toggle('roomy', roomy);
  let tallest = Number.POSITIVE_INFINITY;
  for (const size of sizes) {
    page.style.setProperty('--fit', `${size}`);
    // If the height did not change, the screen is too small for the styles that use --fit.
    if (page.scrollHeight <= page.clientHeight || page.scrollHeight === tallest) return true;
    tallest = page.scrollHeight;
  }
  return false;
}

function shrink(): void {
  if (!document.querySelector('.losses') || !fitsAt(ROOMY_SIZES, true)) fitsAt(SIZES, false);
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
    // The odds and the fonts arrive later. Resizing the page from inside an observer's own callback is an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(shrink));
    for (const part of document.querySelectorAll('body, .odds')) observer.observe(part);
    return () => {
      removeEventListener('resize', shrink);
      observer.disconnect();
    };
  });
}
