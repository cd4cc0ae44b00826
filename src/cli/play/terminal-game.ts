import { TiltyardError } from '../../core/errors.js';
import { lengthOf } from '../../match/chain.js';
import { runCommand } from '../../match/commands.js';
import { advance, type Host } from '../../match/host.js';
import { logFor } from '../../match/log.js';
import { type Match, resultOf } from '../../match/match.js';
import { entryAsText, storyAsText } from '../../match/story.js';
import { viewFor } from '../../match/view.js';
import { print, printAside } from '../output.js';
import { wrapped } from '../wrap.js';
import { interruptible } from './interruptible.js';
import { Back, Leave, requireTerminal, warn } from './prompts.js';
import { commandFor, saveRecord } from './record-file.js';
import { screensOf } from './screens.js';
import { nextCommand } from './turn.js';

/** How much of the log a resumed game opens with. */
const RECAP = 12;

/** A match at a shared screen, which shows only what a spectator may see. */
class TerminalGame {
  private saved: Match | null = null;
  /** The id of the last log entry that was printed. */
  private told: number;
  private board = '';

  constructor(
    public match: Match,
    private readonly host: Host,
    private readonly path: string,
  ) {
    this.told = Math.max(0, lengthOf(match.log) - RECAP);
  }

  save(): void {
    if (this.saved !== this.match) saveRecord(this.path, this.match);
    this.saved = this.match;
  }

  /** A full disk needn't end the game: the next save writes everything. */
  private keep(match: Match): void {
    this.match = match;
    try {
      this.save();
    } catch (error) {
      warn(`${(error as Error).message} Play goes on, and saving will be tried again.`);
    }
  }

  open(): void {
    print(`\n${storyAsText(this.match.scenario, [])}`);
    printAside(
      `\nSaving to ${this.path} as you go.\nCtrl-C stops, and playing that file resumes. Esc opens the GM menu.`,
    );
    if (this.told > 0) print('\n  …');
  }

  /** A step at a time, so that an interruption loses only the move that the computer was thinking about. */
  private playOn(): void {
    for (let before: Match | null = null; before !== this.match; ) {
      before = this.match;
      this.match = advance(before, { ...this.host, maxSteps: 1 });
    }
  }

  /** Rolls dice and moves for the computer, then prints the new entries of the story, and the board if it has changed. */
  catchUp(): void {
    interruptible(() => this.playOn());
    this.keep(this.match);
    const { match } = this;
    const entries = logFor(match, 'spectator', { limit: lengthOf(match.log) - this.told });
    const lines = entries
      .filter(({ event }) => event.type !== 'typed-dice')
      .flatMap(entryAsText)
      .flatMap((text) => text.split('\n').map((line) => wrapped(line)));
    if (lines.length > 0) print((lines[0] === '' ? lines : ['', ...lines]).join('\n'));
    this.told = lengthOf(match.log);

    const shown = viewFor(match, 'spectator', 0);
    const board = screensOf(shown).boardLines(shown).join('\n');
    if (board && (board !== this.board || entries.some(({ event }) => event.type === 'undo')))
      print(`\n${board}`);
    this.board = board;
  }

  /** Asks for one input. It is saved before the computer thinks, which may take a while. */
  async ask(): Promise<void> {
    try {
      const command = await nextCommand(this.match);
      this.keep(runCommand(this.match, 'gm', command, { ...this.host, maxSteps: 0 }));
    } catch (error) {
      if (error instanceof TiltyardError) warn(error.message);
      else if (!(error instanceof Back)) throw error;
    }
  }
}

/** A question hides it. */
const SHOW_CURSOR = '\x1b[?25h';

function needsSomeone(match: Match): boolean {
  const { result, settings, seats } = viewFor(match, 'gm', 0);
  return !result && (settings.dice === 'typed' || seats.some(({ player }) => player === 'person'));
}

/** Plays until the people at the table stop. */
export async function playAtTerminal(match: Match, host: Host, path: string): Promise<void> {
  if (needsSomeone(match)) requireTerminal();
  const game = new TerminalGame(match, host, path);
  game.save();
  game.open();
  const leave = (): void => {
    game.save();
    printAside(
      resultOf(game.match)
        ? `\nSaved. To read it again: ${commandFor('replay', path)}`
        : `\nSaved. To resume: ${commandFor('play', path)}`,
    );
  };
  // Between the computer's move and the next question, Ctrl-C is a signal that neither of them hears.
  const interrupt = (): void => {
    if (process.stdout.isTTY) process.stdout.write(SHOW_CURSOR);
    leave();
    process.exit();
  };
  process.on('SIGINT', interrupt);
  try {
    for (game.catchUp(); process.stdin.isTTY; game.catchUp()) await game.ask();
  } catch (error) {
    if (!(error instanceof Leave)) throw error;
  } finally {
    process.off('SIGINT', interrupt);
  }
  leave();
}
