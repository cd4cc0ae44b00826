import type { VNode } from 'preact';

const STROKES = {
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  check: 'm5 13 4 4L19 7',
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  down: 'm6 9 6 6 6-6',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  flag: 'M5 21V3m0 1h14l-4 4 4 4H5',
  hourglass: 'M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9',
  minus: 'M5 12h14',
  moon: 'M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z',
  people: 'M5 8a4 4 0 1 0 0-.01M2 21c0-8 14-8 14 0M16 4c4 1 4 7 0 8m2 3c3 1 4 3 4 6',
  plus: 'M5 12h14M12 5v14',
  quill: 'M4 21 14 10M7 17C6 9 12 4 21 3c-1 9-5 15-14 14z',
  scales: 'M12 3v18M7 21h10M4 7h16M2 15l3-8 3 8c-1 2-5 2-6 0zm14 0 3-8 3 8c-1 2-5 2-6 0z',
  screen: 'M3 5h18v12H3zM8 21h8',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  sun: 'M8 12a4 4 0 1 0 0-.01M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
  swords: 'M4 20 19 5V3h-2M20 20 5 5V3h2M4 15l5 5M20 15l-5 5',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14',
  undo: 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
} as const;

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
