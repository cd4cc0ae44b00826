import { type Audit, audit } from '../../analysis/audit/audit.js';
import { SIDES } from '../../core/step.js';
import { describeMethod, describeParties, percent } from '../../figures/wording.js';
import type { Scenario } from '../../scenario/scenario.js';
import { titleOf } from '../../scenario/title.js';
import { bar, columns, paragraphs } from '../layout.js';
import { loadScenario, type ScenarioFlags } from '../load.js';
import { progressLine, warnIfUnsettled } from '../output.js';
import { wrapped } from '../wrap.js';
import { asCsv, deliver, type FormatFlags } from './formats.js';

interface AuditFlags extends ScenarioFlags, FormatFlags {
  readonly maxStates?: number;
  readonly show: 'share' | 'worth';
}

export async function auditCommand(file: string, flags: AuditFlags): Promise<void> {
  const send = deliver(flags, [file]);
  const scenario = await loadScenario(file, flags);
  const found = audit(scenario, { maxStates: flags.maxStates, onProgress: progressLine() });
  const nameOf = (side: 0 | 1): string => scenario.sides[side].name;
  const assumes = describeParties([found]);
  await send({
    json: () => found,
    table: () => auditAsText(scenario, found),
    csv: () =>
      asCsv(
        found.choices.map(({ side, name, share, worth }) => ({
          side: nameOf(side),
          name,
          share,
          worth,
          method: found.method,
          ...(assumes && { assumes }),
        })),
      ),
    svg: async () =>
      (await import('../../charts/bars.js')).barChart({
        title: `${titleOf(scenario)}: ${flags.show} of each choice`,
        caption: `${describeMethod(found)} ${assumes}`.trim(),
        xLabel: flags.show === 'share' ? 'share of optimal play' : 'score lost without it',
        yLabel: '',
        scale: flags.show === 'share' ? 'chance' : 'linear',
        bars: found.choices
          .filter(({ side }) => side === 0 || !isEven(found))
          .map((choice) => ({
            name: isEven(found) ? choice.title : `${nameOf(choice.side)}: ${choice.title}`,
            value: choice[flags.show],
          })),
      }),
  });
  if (flags.format !== 'table') warnIfUnsettled(found);
}

function rowsOf({ choices }: Audit, side: 0 | 1): string[][] {
  return choices
    .filter((choice) => choice.side === side)
    .map(({ title, share, worth }) => [
      title,
      percent(share < 1e-9 ? 0 : share, 1),
      bar(share, 20),
      worth === null ? '–' : worth.toFixed(4),
    ]);
}

/** Whether the two sides' figures read the same. */
function isEven(found: Audit): boolean {
  return String(rowsOf(found, 0)) === String(rowsOf(found, 1));
}

function auditAsText(scenario: Scenario, found: Audit): string {
  const tables = SIDES.filter((side) => rowsOf(found, side).length > 0 && (side === 0 || !isEven(found))).map(
    (side) => [
      isEven(found) ? 'Each side' : scenario.sides[side].name,
      ...columns([['', 'share', '', 'worth'], ...rowsOf(found, side)], 'lrlr'),
    ],
  );
  return paragraphs(
    [
      titleOf(scenario),
      describeMethod(found),
      `The score of ${scenario.sides[0].name} is ${found.score.toFixed(6)}.`,
    ],
    ...tables,
    tables.length > 0
      ? [
          'Share: how much of best play it makes up. Worth: the score that a side loses when it alone is denied it.',
        ]
      : [],
    ['Findings', ...found.findings.map(({ text }) => wrapped(`  - ${text}`))],
  );
}
