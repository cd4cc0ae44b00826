import { HEADLINES, LOSS_MEASURES } from '../../analysis/measures.js';
import { LIMITS } from '../../core/limits.js';
import { repeated, type TiltyardCommand, whole } from '../options.js';

const MEASURES = [...HEADLINES, ...LOSS_MEASURES];

function withFormats(command: TiltyardCommand, shown: readonly string[]): TiltyardCommand {
  return command
    .formats('how to give the result', ['table', 'csv', 'json', 'svg'])
    .option('--out <file>', 'save the result to a file')
    .choice('--show <figure>', 'what a chart or a grid shows', shown, shown[0]);
}

function manyOdds(command: TiltyardCommand): TiltyardCommand {
  return withFormats(command.withSet(), MEASURES)

    .withGames('games to play where it is too large to compute')
    .option('--workers <n>', 'threads to use (default: one for each core, up to 8)', whole(1, 256));
}

/** The designer's commands. */
export function addLabCommands(tiltyard: TiltyardCommand): void {
  tiltyard
    .command('advise <file>')
    .description('show best play at the start of a scenario, or where a record stands')
    .withSet()
    .withJson()
    .withBudget()
    .option('--approximate', 'play a skirmish out, without trying to solve it')
    .option('--seed <n>', 'for the dice, if it is played out (default: 1)', whole(0, LIMITS.seed))
    .option('--all', 'list every bet and target')
    .action(async (file, flags) => (await import('./advise.js')).adviseCommand(file, flags));

  withFormats(tiltyard.command('audit <file>').withSet(), ['share', 'worth', 'modifiers'])
    .description('find which choices are worth making, and what each house rule does')
    .withBudget()
    .action(async (file, flags) => (await import('./audit.js')).auditCommand(file, flags));

  manyOdds(tiltyard.command('sweep <file>'))
    .description('compute the odds over one to four changing values')
    .requiredOption(
      '--vary <path=values>',
      'as in sides.0.stat=8..16 or rules.insight=off,shared (up to four times)',
      repeated,
    )
    .choice('--chart <kind>', 'for several paths (default: heat)', ['line', 'heat'])
    .argument('[more...]', 'further PATH=VALUES, if they have no --vary of their own')
    .action(async (file, more, flags) =>
      (await import('./sweep.js')).sweepCommand(file, { ...flags, vary: [...flags.vary, ...more] }),
    );

  manyOdds(tiltyard.command('compare <files...>'))
    .description('set the odds of several scenarios side by side')
    .action(async (files, flags) => (await import('./compare.js')).compareCommand(files, flags));

  tiltyard
    .command('series <files...>')
    .description('compute the odds of skirmishes in a row, with injuries and spent uses carried forward')
    .option('--heal <list>', 'the injuries healed between fights, or a list with rests, such as 0,4+rest')
    .withSet()
    .withJson()

    .withGames('series to play where it is too large to compute')
    .action(async (files, flags) => (await import('./series.js')).seriesCommand(files, flags));

  tiltyard
    .command('tune <goals>')
    .description('find the simplest changes under which some goals hold')
    .option('--changes <n>', 'the most changes in an answer; 0 only checks the goals', whole(0, 20), 2)
    .option('--top <n>', 'the most answers to give', whole(1, 10_000), 5)
    .option('--save <file>', 'save an answer as a rules file')
    .option('--answer <n>', 'which answer to save (default: 1)', whole(1, 10_000))
    .withSet()
    .withJson()

    .withGames('games to play where it is too large to compute')
    .option('--workers <n>', 'threads to use (default: one for each core)', whole(1, 256))
    .action(async (file, flags) => (await import('../tune/command.js')).tuneCommand(file, flags));

  withFormats(tiltyard.command('armour [rules]').withSet(), ['win', 'attacks'])
    .alias('armor')
    .description('compare every skirmish option against armour, and any rules of your own')
    .option('--dice <n>', 'the dice that the fighter starts with', whole(1, LIMITS.dice - 1), 1)
    .action(async (rules, flags) => (await import('./armour.js')).armourCommand(rules, flags));
}
