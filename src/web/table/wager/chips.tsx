import type { VNode } from 'preact';

const MOST_DRAWN = 50;
const [WIDTH, HEIGHT] = [200, 76];

/** A pile as stacks of chips: fives while they fit, then tens. The figure beside it is the true count. */
export function Chips({ count }: { count: number }): VNode {
  const drawn = Math.min(count, MOST_DRAWN);
  const [tall, thick] = drawn > 25 ? [10, 5.4] : [5, 8];
  const stacks = Math.ceil(drawn / tall);
  const width = Math.max(1, stacks) * (WIDTH / 5);
  return (
    <svg
      class="chips"
      viewBox={`0 ${tall === 5 ? 14 : 0} ${width} ${HEIGHT - (tall === 5 ? 14 : 0)}`}
      aria-hidden="true"
    >
      {drawn === 0 && <ellipse class="chip-gone" cx="20" cy="64" rx="18" ry="8" />}
      {Array.from({ length: drawn }, (_, chip) => {
        const x = 20 + Math.floor(chip / tall) * (WIDTH / 5) + (((chip * 7) % 3) - 1) * 0.9;
        return (
          <g key={chip} transform={`translate(${x} ${59 - (chip % tall) * thick})`}>
            <g class="chip">
              <path class="chip-edge" d="M-18 0v7a18 8 0 0 0 36 0V0z" />
              <path class="chip-marks" d="M-13 6v6M0 8v6.5M13 6v6" />
              <ellipse class="chip-face" rx="18" ry="8" />
              <ellipse class="chip-ring" rx="12" ry="4.8" />
            </g>
          </g>
        );
      })}
    </svg>
  );
}
