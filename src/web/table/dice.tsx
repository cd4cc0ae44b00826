import type { VNode } from 'preact';

/** It also stands for any other die that has no pips. */
export function D20({ face, sides = 20 }: { face: number; sides?: number }): VNode {
  return (
    <svg
      class={sides === 20 ? 'die d20' : 'die numbered'}
      viewBox="0 0 60 64"
      role="img"
      aria-label={`d${sides} showing ${face}`}
    >
      <path class="die-body" d="M30 2 57 17v30L30 62 3 47V17z" />
      {sides === 20 && (
        <path
          class="die-edges"
          d="M30 10 51 46H9zM30 2v8L3 17l6 29-6 1M30 10l27 7-6 29 6 1M9 46l21 16 21-16"
        />
      )}
      <text x="30" y={sides === 20 ? 41 : 45}>
        {face}
      </text>
    </svg>
  );
}

/** Places on a three-by-three grid, by face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Both are null for a roll that is hidden from this reader. */
export function Die({ face, sides }: { face: number | null; sides: number | null }): VNode {
  if (face !== null && sides !== null && sides !== 6) return <D20 face={face} sides={sides} />;
  return (
    <svg
      class="die d6"
      viewBox="0 0 40 40"
      role="img"
      aria-label={face ? `d6 showing ${face}` : 'hidden roll'}
    >
      <rect class="die-body" x="2" y="2" width="36" height="36" rx="7" />
      {face === null && (
        <text x="20" y="28">
          ?
        </text>
      )}
      {face !== null &&
        PIPS[face - 1].map((pip) => (
          <circle key={pip} cx={11 + (pip % 3) * 9} cy={11 + Math.floor(pip / 3) * 9} r="3.4" />
        ))}
    </svg>
  );
}
