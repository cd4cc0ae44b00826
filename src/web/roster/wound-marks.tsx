import type { VNode } from 'preact';
import { capitalised } from '../../core/words.js';
import './roster.css';

export function WoundMarks({
  injuries,
  endurance,
  health,
}: {
  injuries: number;
  endurance: number;
  health: string;
}): VNode {
  return (
    <p class="row">
      <span class="wound-marks" aria-hidden="true">
        {Array.from({ length: endurance }, (_, step) => (
          <i key={step} class={step < injuries ? 'taken' : undefined} />
        ))}
      </span>
      <b>{capitalised(health)}</b>
    </p>
  );
}
