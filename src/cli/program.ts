import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { LIMITS } from '../core/limits.js';
import { addLabCommands } from './lab/commands.js';
import { scenarioCommand, whole, withBudget, withChance } from './options.js';
import { plain } from './output.js';

// Each command's code is imported only when it runs, which keeps start-up short.

const PLAYERS = ['person', 'computer', 'easy'];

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

  addLabCommands(tiltyard);

  scenarioCommand(tiltyard, 'rules [preset-or-file]', 'show the rules in force, or list the presets').action(
    async (source, flags) => (await import('./rules.js')).rulesCommand(source, flags),
  );

  const data = ['--data <dir>', 'where conflicts are kept (default: your data folder)'] as const;
  tiltyard
    .command('serve')
    .description('run the web app and its server')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', whole(0, 65_535), 8458)
    .option('--lan', 'let other devices on this network join, and print a QR code')
    .option(...data)
    .option('--url <address>', 'the address that players use, behind a proxy')
    .addOption(
      new Option('--host-key <key>', 'needed to start or import a conflict').env('TILTYARD_HOST_KEY'),
    )
    .option('--rate <n>', 'requests a minute from one address (default: 1,200)', whole(1, 1e9))
    .option('--max-streams <n>', 'the most open streams (default: 5,000)', whole(1, 1e6))
    .action(async (flags) => (await import('./serve.js')).serve(flags));

  tiltyard
    .command('backup [file]')
    .description('copy the server’s database, even while it runs')
    .option(...data)
    .action(async (file, flags) => (await import('./backup.js')).backupCommand(file, flags));

  tiltyard
    .command('restore <file>')
    .description('put a backup in place, with the server stopped')
    .option(...data)
    .action(async (file, flags) => (await import('./backup.js')).restoreCommand(file, flags));

  tiltyard
    .command('prune')
    .description('delete old conflicts and shrink the database, with the server stopped')
    .option(
      '--older-than <days>',
      'delete the tables where nothing has happened for this long',
      whole(0, 36_500),
    )
    .option('--unfinished', 'include tables whose last conflict never ended')
    .option('--dry-run', 'only list what would be deleted; the server may be running')
    .option(...data)
    .action(async (flags) => (await import('./prune.js')).pruneCommand(flags));

  return tiltyard;
}
