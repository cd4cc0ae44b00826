import type { VNode } from 'preact';
import { EXAMPLES } from '../shell/examples.js';

export function Home(): VNode {
  return (
    <div class="page stack">
      <h1>Tiltyard</h1>
      <ul>
        {EXAMPLES.map(({ name, scenario }) => (
          <li key={name}>{scenario.title}</li>
        ))}
      </ul>
    </div>
  );
}
