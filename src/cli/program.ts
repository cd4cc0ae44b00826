import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MAX_ROUNDS, LIMITS } from '../core/limits.js';
import { plain } from './output.js';

// Each command's code is imported only when it runs, which keeps start-up short.

const PLAYERS = ['person', 'computer', 'easy'];

export function whole(least: number, most: number): (text: string) => number {
  return (text: string): number => {
    const value = /^\d+$|^\d{1,3}(?:[,_]\d{3})+$|^\d+e\d+$/.test(text)
      ? Number(text.replace(/[,_]/g, ''))
      : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString('en')}.`);
  };
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** A command that reads a scenario. */
export function scenarioCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--set <path=value>', 'change the scenario, as in rules.insight=shared (repeatable)', repeated)
    .option('--json', 'print one JSON document');
}

function withChance(command: Command, seedHelp: string): Command {
  return command
    .option('--seed <n>', seedHelp, whole(0, LIMITS.seed))
    .option(
      '--max-rounds <n>',
      'stop an endless game, as a stalemate',
      whole(1, LIMITS.rounds),
      DEFAULT_MAX_ROUNDS,
    );
}

export function withBudget(command: Command): Command {
  return command.option('--max-states <n>', 'the most states to compute with', whole(1, 1e9));
}

export function program(): Command {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const tiltyard = new Command('tiltyard')
    .description('Play Wager and Skirmish, and find out how they really play.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(plain(message)) })
    .addHelpText(
      'after',
      '\nA file may be - for standard input, or an example’s name: try "tiltyard odds duel".',
    );

  withChance(
    scenarioCommand(
      tiltyard,
      'play [file]',
      'play a scenario or resume a record; with no file, pick an example',
    ),
    'roll the same dice every time',
  )
    .option('--auto', 'let the computer play every side')
    .option('--record <out>', 'where to save the record')
    .addOption(new Option('--first <player>', 'who plays the first side').choices(PLAYERS))
    .addOption(new Option('--second <player>', 'who plays the second side').choices(PLAYERS))
    .addOption(
      new Option('--dice <dice>', 'roll the dice, or type in real ones').choices(['rolled', 'typed']),
    )
    .option('--open', 'declare a wager’s choices in the open, attacker first')
    .action(async (file, flags) => (await import('./play/command.js')).play(file, flags));

  tiltyard
    .command('replay <record>')
    .description('tell the story of a record')
    .addOption(
      new Option('--format <format>', 'how to print it')
        .choices(['text', 'markdown', 'json'])
        .default('text'),
    )
    .addOption(
      new Option('--markdown', 'the same as --format markdown')
        .implies({ format: 'markdown' })
        .conflicts('json'),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .option('--players', 'leave out the numbers of hidden fighters')
    .action(async (file, flags) => (await import('./replay.js')).replay(file, flags));

  withBudget(
    withChance(
      scenarioCommand(tiltyard, 'odds <file>', 'compute who wins, and how'),
      'for a simulation (default: 1)',
    ),
  )
    .option('--fractions', 'give exact fractions too')
    .option('--games <n>', 'games to play if it is too large to compute', whole(1, LIMITS.games))
    .action(async (file, flags) => (await import('./odds.js')).oddsCommand(file, flags));

  withBudget(
    withChance(
      scenarioCommand(tiltyard, 'simulate <file>', 'play many games and count'),
      'for the dice (default: 1)',
    ),
  )
    .option(
      '--games <n>',
      'games to play (default: 100,000, or fewer if they are long)',
      whole(1, LIMITS.games),
    )
    .action(async (file, flags) => (await import('./odds.js')).simulateCommand(file, flags));

  scenarioCommand(tiltyard, 'rules [preset-or-file]', 'show the rules in force, or list the presets').action(
    async (source, flags) => (await import('./rules.js')).rulesCommand(source, flags),
  );

  return tiltyard;
}
