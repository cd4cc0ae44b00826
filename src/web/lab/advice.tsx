import type { VNode } from 'preact';
import { costIn, foldAlike } from '../../shared-analysis/wording.js';
import type { JobResult } from '../jobs/jobs.js';
import { Method } from './figures.js';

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
              {foldAlike(mix).map((entry) => (
                <tr key={entry.label}>
                  <th scope="row">{entry.label}</th>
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
