import type { VNode } from 'preact';
import { costIn } from '../../shared-analysis/wording.js';
import type { JobResult } from '../jobs/jobs.js';
import { Method } from './figures.js';

type Entry = JobResult<'advice'>['output']['choices'][number]['mix'][number];

/** Choices with the very same figures, such as attacks on alike fighters, share a row. */
function rowsOf(mix: readonly Entry[]): Entry[][] {
  const rows = new Map<string, Entry[]>();
  for (const entry of mix) {
    const key = [entry.choice.action, entry.cost, entry.error].join();
    rows.set(key, [...(rows.get(key) ?? []), entry]);
  }
  return [...rows.values()];
}

export function AdviceReport({ output: advice }: JobResult<'advice'>): VNode {
  return (
    <>
      {advice.choices.map(({ side, mix }, index) => (
        <div key={side} class="stack tight">
          <h3 class="ruled">{advice.choosers[index]}</h3>
          <table>
            <thead>
              <tr>
                <th scope="col">Choice</th>
                <th scope="col">Cost</th>
              </tr>
            </thead>
            <tbody>
              {rowsOf(mix).map(([entry, ...alike]) => (
                <tr key={entry.label}>
                  <th scope="row">
                    {entry.label}
                    {alike.length > 0 && `, or ${alike.length} more as good`}
                  </th>
                  <td>{entry.probability > 0 ? <b>Advised</b> : costIn(entry, 4)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ))}
      <Method of={advice}>
        A cost is the score that a side gives up by making that choice once, and playing its best afterwards.
      </Method>
    </>
  );
}
