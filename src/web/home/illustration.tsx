import type { VNode } from 'preact';
import type { Side } from '../../core/step.js';

function Pavilion({ side }: { side: Side }): VNode {
  return (
    <g class={`side-${side}`} transform={side === 0 ? 'translate(76)' : 'translate(344) scale(-1 1)'}>
      <path class="line" d="M0 44V8M-50 96l-22 70M50 96l22 70" />
      <path class="cloth" d="M0 9c14-5 22 7 42 1l-11 9 11 7c-20 5-28-7-42-2z" />
      <path class="canvas" d="M-46 96h92l9 70H-55z" />
      <path class="cloth" d="M-46 96h15l-6 70h-18zM46 96H31l6 70h18zM-16 96h32l3 70h-38z" />
      <path class="door" d="M0 112c-2 24-8 42-19 54h38c-11-12-17-30-19-54z" />
      <path class="canvas" d="M0 40C-10 64-30 82-52 92H52C30 82 10 64 0 40z" />
      <path
        class="cloth"
        d="M0 40C-6 64-18 82-31 92h20C-6 78-2 60 0 40zM0 40c6 24 18 42 31 52H11C6 78 2 60 0 40z"
      />
      <path class="gilt" d={`M-52 91H52v7${'a6.5 7 0 0 1-13 0'.repeat(8)}z`} />
      <circle class="gilt" cy="40" r="4" />
    </g>
  );
}

/** Two tents at the ends of the lists, and lances crossed over the tilt. */
export function Illustration(): VNode {
  return (
    <svg class="pavilions" viewBox="0 0 420 172" aria-hidden="true">
      <circle class="sun" cx="210" cy="88" r="58" />
      {([0, 1] as const).map((side) => (
        <g
          key={side}
          class={`side-${side}`}
          transform={`translate(210 92) scale(${1 - side * 2} 1) rotate(30)`}
        >
          <path class="cloth" d="M1-80 32-72 20-67 30-59 2-58z" />
          <path class="canvas" d="M0-92 5 36l7 10H3v34h-6V46h-9l7-10z" />
        </g>
      ))}
      <path class="canvas" d="M142 140h136v26H142z" />
      <path class="gilt" d={`M142 140${'l8.5 16 8.5-16'.repeat(8)}z`} />
      <path class="line" d="M2 166h416" />
      <Pavilion side={0} />
      <Pavilion side={1} />
    </svg>
  );
}
