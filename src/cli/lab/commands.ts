import { type Command, Option } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { repeated, scenarioCommand, whole, withBudget, withChance } from '../options.js';

const FORMATS = ['table', 'csv', 'json', 'svg'];
const MEASURES = ['score', 'first', 'second', 'draw', 'stalemate', 'rounds'];

function withFormats(command: Command, shown: readonly string[]): Command {
  command.addOption(
    new Option('--format <format>', 'how to give the result').choices(FORMATS).default('table'),
  );
  for (const format of FORMATS.slice(1)) {
    const others = FORMATS.slice(1).filter((other) => other !== format);
    command.addOption(
      new Option(`--${format}`, `the same as --format ${format}`).implies({ format }).conflicts(others),
    );
  }
  return command
    .option('--out <file>', 'save the result to a file')
    .addOption(
      new Option('--show <figure>', 'what a chart or a grid shows').choices(shown).default(shown[0]),
    );
}

function manyOdds(command: Command): Command {
  return withBudget(withChance(withFormats(command, MEASURES), 'for any simulation (default: 1)'))
    .option('--games <n>', 'games to play where it is too large to compute', whole(1, LIMITS.games))
    .option('--workers <n>', 'threads to use (default: one for each core, up to 8)', whole(1, 256));
}

/** The designer's commands. */
export function addLabCommands(tiltyard: Command): void {
  withBudget(
    scenarioCommand(
      tiltyard,
      'advise <file>',
      'show best play at the start of a scenario, or where a record stands',
    ),
  )
    .option('--all', 'list every bet')
    .action(async (file, flags) => (await import('./advise.js')).adviseCommand(file, flags));

  withBudget(
    withFormats(scenarioCommand(tiltyard, 'audit <file>', 'find which choices are worth making', false), [
      'share',
      'worth',
    ]),
  ).action(async (file, flags) => (await import('./audit.js')).auditCommand(file, flags));

  manyOdds(
    scenarioCommand(tiltyard, 'sweep <file>', 'compute the odds over one or two changing values', false),
  )
    .requiredOption(
      '--vary <path=values>',
      'as in sides.0.stat=8..16 or rules.insight=off,shared (once or twice)',
      repeated,
    )
    .addOption(new Option('--chart <kind>', 'for two paths (default: heat)').choices(['line', 'heat']))
    .argument('[more...]', 'a second PATH=VALUES, if it has no --vary of its own')
    .action(async (file, more, flags) =>
      (await import('./sweep.js')).sweepCommand(file, { ...flags, vary: [...flags.vary, ...more] }),
    );

  manyOdds(
    scenarioCommand(tiltyard, 'compare <files...>', 'set the odds of several scenarios side by side', false),
  ).action(async (files, flags) => (await import('./compare.js')).compareCommand(files, flags));

  withFormats(
    tiltyard.command('armour').alias('armor').description('compare every skirmish option against armour'),
    ['win', 'attacks'],
  )
    .option('--dice <n>', 'the dice that the fighter starts with', whole(1, LIMITS.dice - 1), 1)
    .action(async (flags) => (await import('./armour.js')).armourCommand(flags));
}
