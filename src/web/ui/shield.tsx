import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Side } from '../../core/step.js';

const OUTLINE = 'M3 3h42v22c0 14-10 22-21 28C13 47 3 39 3 25z';

/** Chevron, bend, cross, saltire, pale, fess, quarters, pile, bars, lozenge, roundels, and chief indented. */
const CHARGES = [
  'M0 38 24 14l24 24v12L24 26 0 50z',
  'M0 0h10l38 40v16L0 8z',
  'M19 0h10v18h19v10H29v28H19V28H0V18h19z',
  'M0 0h8l16 18L40 0h8v6L30 25l18 20v9L24 31 0 54v-9l18-20L0 6z',
  'M17 0h14v56H17z',
  'M0 18h48v13H0z',
  'M0 0h24v25H0zM24 25h24v31H24z',
  'M10 0h28L24 42z',
  'M0 10h48v7H0zM0 24h48v7H0zM0 38h48v7H0z',
  'M24 8l13 18-13 18-13-18z',
  'M9 15a6 6 0 1 0 0-.1zM27 15a6 6 0 1 0 0-.1zM18 34a6 6 0 1 0 0-.1z',
  'M0 0h48v14l-8 9-8-9-8 9-8-9-8 9-8-9z',
];

function hashOf(name: string): number {
  let hash = 7;
  for (const letter of name) hash = (hash * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003;
  return hash;
}

/** Arms for a name: the field is its side's colour, and the same name always bears the same charge. */
export function Shield({ name, side }: { name: string; side: Side }): VNode {
  const clip = useId();
  const hash = hashOf(name);
  const metal = Math.floor(hash / CHARGES.length) % 2 === 0 ? 'or' : 'argent';
  return (
    <svg class={`shield side-${side}`} viewBox="0 0 48 56" aria-hidden="true">
      <clipPath id={clip}>
        <path d={OUTLINE} />
      </clipPath>
      <path class="shield-field" d={OUTLINE} />
      <path class={`shield-${metal}`} d={CHARGES[hash % CHARGES.length]} clip-path={`url(#${clip})`} />
      <path class="shield-shade" d="M24 3h21v22c0 14-10 22-21 28z" />
      <path class="shield-rim" d={OUTLINE} />
    </svg>
  );
}
