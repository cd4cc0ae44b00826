import type { VNode } from 'preact';
import type { Odds } from '../../shared-analysis/report.js';
import { lossRows, type NamedSide } from '../../shared-analysis/wording.js';

/** What a skirmish costs each side. It draws nothing for odds that don't say. */
export function LossTable({ odds, sides }: { odds: Odds; sides: readonly NamedSide[] }): VNode | null {
  const rows = lossRows(odds, sides, 1);
  return rows.length === 0 ? null : (
    <table class="wraps" aria-label="What it costs">
      <thead>
        <tr>
          <td />
          {sides.map(({ name }, side) => (
            <th key={side} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, first, second]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{first}</td>
            <td>{second}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
