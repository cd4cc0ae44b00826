import { counted, signed } from '../../core/words.js';
import { percent } from '../../shared-analysis/wording.js';
import {
  ARMOUR_DUEL,
  type ArmourRow,
  armourNotes,
  compareArmour,
  describeArmourMethod,
} from '../../systems/skirmish/analysis/armour.js';
import { columns, paragraphs } from '../layout.js';
import type { ScenarioFlags } from '../load.js';
import { printAside, progressLine } from '../output.js';
import { rulesOf } from '../rules.js';
import { wrapped } from '../wrap.js';
import { asCsv, deliver, type FormatFlags } from './formats.js';

interface ArmourFlags extends ScenarioFlags, FormatFlags {
  readonly dice: number;
  readonly show: 'win' | 'attacks';
}

const HEADINGS = { attacks: 'Attacks needed to put an opponent out', win: 'Chance to win the duel' };

export async function armourCommand(source: string | undefined, flags: ArmourFlags): Promise<void> {
  const send = deliver(flags, source ? [source] : []);
  const rules = source || flags.set ? await rulesOf(source ?? 'skirmish', flags) : undefined;
  const notes = rules ? armourNotes(rules) : [];
  const rows = compareArmour({ dice: flags.dice, rules, onProgress: progressLine() });
  const methods = { attacks: 'Exact means.', win: describeArmourMethod(rows) };
  const options = [...new Set(rows.map(({ option }) => option))];
  const margins = [...new Set(rows.map(({ margin }) => margin))];
  const rowsOf = (option: string): ArmourRow[] => rows.filter((row) => row.option === option);
  const table = (show: ArmourFlags['show'], cell: (row: ArmourRow) => string): string[] => [
    `${HEADINGS[show]}. ${methods[show]}`,
    ...columns(
      [['margin', ...margins.map(signed)], ...options.map((option) => [option, ...rowsOf(option).map(cell)])],
      'lr',
    ),
  ];
  await send({
    json: () => ({
      dice: flags.dice,
      methods: { attacks: 'exact', win: 'solved' },
      rows,
      ...(rules && { notes }),
    }),
    csv: () => asCsv(rows.map(({ bounds: [low, high], ...row }) => ({ ...row, low, high }))),
    table: () =>
      paragraphs(
        [
          `What helps a fighter with ${counted(flags.dice, 'die', 'dice')} to get through armour?`,
          wrapped(ARMOUR_DUEL, 0),
        ],
        table('attacks', ({ attacks }) => attacks?.toFixed(1) ?? 'never'),
        table('win', ({ win }) => percent(win, 1)),
        notes.map(({ text }) => wrapped(`Note: ${text}`)),
      ),
    svg: async () =>
      (await import('../../charts/line.js')).lineChart({
        title: HEADINGS[flags.show],
        caption: methods[flags.show],
        xLabel: 'margin: offence less defence',
        yLabel: flags.show === 'win' ? 'chance to win' : 'attacks',
        scale: flags.show === 'win' ? 'chance' : 'log',
        xs: margins,
        series: options.map((name) => ({ name, ys: rowsOf(name).map((row) => row[flags.show]) })),
      }),
  });
  if (flags.format === 'csv' || flags.format === 'svg')
    for (const { text } of notes) printAside(`note: ${text}`);
}
