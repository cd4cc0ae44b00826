import type { VNode } from 'preact';
import {
  ABOUT_EFFECT,
  type AuditedModifier,
  modifierLabel,
  modifiersTitle,
  modifierTable,
} from '../../analysis/audit/modifiers.js';
import { measureLabel } from '../../analysis/measures.js';
import { ABOUT_LOSSES } from '../../shared-analysis/wording.js';
import { HeatTable } from './figures.js';

/** The odds with and without each modifier, rider and starting status. */
export function ModifierEffects({
  modifiers,
  names,
}: {
  modifiers: readonly AuditedModifier[];
  names: readonly string[];
}): VNode {
  const { measures, rows } = modifierTable(modifiers, names);
  return (
    <>
      <h3 class="ruled">What {modifiersTitle(modifiers)} does</h3>
      {rows.length > 0 && (
        <>
          <HeatTable
            label={`The odds without ${modifiersTitle(modifiers)}`}
            down="Rules"
            across="The odds"
            columns={[
              'Score',
              'Its effect',
              ...measures.map((measure) => measureLabel(measure, names)),
              'Method',
            ]}
            rows={rows.map(({ label, score, change, losses, method }) => ({
              name: label,
              cells: [score, change, ...losses, method].map((text) => ({ text })),
            }))}
          />
          <p class="method">
            {ABOUT_EFFECT} {ABOUT_LOSSES}
          </p>
        </>
      )}
      <ul class="findings stack tight">
        {modifiers.map((modifier, index) => (
          <li key={index}>
            <b>{modifierLabel(modifier, names)}</b>: {modifier.text}{' '}
            {!modifier.applies && <i>It can’t apply in this fight.</i>}
          </li>
        ))}
      </ul>
    </>
  );
}
