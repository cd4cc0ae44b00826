import type { VNode } from 'preact';
import type { AuditedChoice } from '../../analysis/index.js';
import { SIDES } from '../../core/step.js';
import { costIn, percent } from '../../shared-analysis/wording.js';
import type { JobResult } from '../jobs/jobs.js';
import { LossTable } from '../ui/losses.js';
import { Meter, Method } from './figures.js';
import { ModifierEffects } from './modifiers.js';

function describeWorth({ worth, error }: AuditedChoice): string {
  if (worth === null) return 'vital';
  if (error) return costIn({ cost: worth, error }, 3);
  return worth === 0 ? 'none' : worth < 0.00005 ? '<0.0001' : worth.toFixed(4);
}

export function AuditReport({ input: scenario, output: audit }: JobResult<'audit'>): VNode {
  const dearest = Math.max(0.01, ...audit.choices.map(({ worth }) => worth ?? 0));
  const told = new Set(audit.findings.map(({ text }) => text));
  return (
    <>
      <h3 class="ruled">Findings</h3>
      <ul class="findings stack tight">
        {audit.findings.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {audit.modifiers ? (
        <ModifierEffects modifiers={audit.modifiers} names={scenario.sides.map(({ name }) => name)} />
      ) : null}
      {!audit.modifiers?.some(({ applies }) => applies) && <LossTable odds={audit} sides={scenario.sides} />}
      {audit.choices.length > 0 && (
        <>
          <h3 class="ruled">What each choice is worth</h3>
          <div class="columns fit audited">
            {SIDES.filter((side) => audit.choices.some((choice) => choice.side === side)).map((side) => (
              <table key={side} class={`side-${side}`}>
                <caption>{scenario.sides[side].name}</caption>
                <thead>
                  <tr>
                    <th>Choice</th>
                    <th>Share</th>
                    <th>Worth</th>
                  </tr>
                </thead>
                <tbody>
                  {audit.choices
                    .filter((choice) => choice.side === side)
                    .map((choice) => (
                      <tr key={choice.name}>
                        <th scope="row">{choice.title}</th>
                        <td>
                          {percent(choice.share, 1)}
                          <Meter share={choice.share} />
                        </td>
                        <td>
                          {describeWorth(choice)}
                          <Meter share={(choice.worth ?? dearest) / dearest} />
                        </td>
                      </tr>
                    ))}
                </tbody>
              </table>
            ))}
          </div>
          <p>
            <b>Share</b> is how often {audit.trials ? 'the rules of thumb make' : 'optimal play makes'} the
            choice. <b>Worth</b> is the score that a side loses when it alone is denied it, so 0.01 is one win
            in a hundred.
            {audit.choices.some(({ worth }) => worth === null) &&
              ' Without a vital one, the side could have no choice at all.'}
          </p>
        </>
      )}
      <Method of={{ ...audit, notes: audit.notes.filter(({ text }) => !told.has(text)) }}>
        {audit.play === 'habits'
          ? `The sides play by habit here${audit.trials ? ', but for the shares and worths' : ''}.`
          : 'Both sides play optimally here, whatever their tactics.'}
        {!audit.trials &&
          audit.worthError > 0.00005 &&
          ` A worth may be out by ${audit.worthError.toPrecision(2)}.`}
      </Method>
    </>
  );
}
