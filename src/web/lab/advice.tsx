import type { VNode } from 'preact';
import { costIn } from '../../figures/wording.js';
import type { Answer } from './computed.js';
import { Method } from './figures.js';

const MOST_LISTED = 12;

export function AdviceReport({ output: advice }: Answer<'advice'>): VNode {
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
              {mix.slice(0, MOST_LISTED).map((entry) => (
                <tr key={entry.label}>
                  <th scope="row">{entry.label}</th>
                  <td>{entry.probability > 0 ? <b>Advised</b> : costIn(entry, 4)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {mix.length > MOST_LISTED && (
            <small>
              These are the best {MOST_LISTED} of {mix.length} choices.
            </small>
          )}
        </div>
      ))}
      <Method of={advice}>
        A cost is the score that a side gives up by making that choice once, and playing its best afterwards.
      </Method>
    </>
  );
}
