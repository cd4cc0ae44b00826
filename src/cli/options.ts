import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MAX_ROUNDS, LIMITS } from '../core/limits.js';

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

/** A command, with the options that several of them share. */
export class TiltyardCommand extends Command {
  override createCommand(name?: string): TiltyardCommand {
    return new TiltyardCommand(name);
  }

  /** An option that takes one of a few words. */
  choice(flags: string, help: string, choices: readonly string[], usual?: string): this {
    return this.addOption(new Option(flags, help).choices(choices).default(usual));
  }

  /** `--format`, and a flag for each format but the first, which is the default. */
  formats(help: string, formats: readonly string[]): this {
    const [usual, ...flagged] = formats;
    this.choice('--format <format>', help, formats, usual);
    for (const format of flagged) {
      const others = flagged.filter((other) => other !== format);
      this.addOption(
        new Option(`--${format}`, `the same as --format ${format}`).implies({ format }).conflicts(others),
      );
    }
    return this;
  }

  withSet(): this {
    return this.option(
      '--set <path=value>',
      'change the scenario, as in rules.insight=shared (repeatable)',
      repeated,
    );
  }

  withJson(): this {
    return this.option('--json', 'print one JSON document');
  }

  withChance(seedHelp: string): this {
    return this.option('--seed <n>', seedHelp, whole(0, LIMITS.seed)).option(
      '--max-rounds <n>',
      'stop an endless game, as a stalemate',
      whole(1, LIMITS.rounds),
      DEFAULT_MAX_ROUNDS,
    );
  }

  withBudget(): this {
    return this.option('--max-states <n>', 'the most states to compute with', whole(1, 1e9));
  }

  /** The options of a command that may simulate. */
  withGames(gamesHelp: string, seedHelp: string = 'for any simulation (default: 1)'): this {
    return this.withChance(seedHelp).withBudget().option('--games <n>', gamesHelp, whole(1, LIMITS.games));
  }

  withData(): this {
    return this.option('--data <dir>', 'where conflicts are kept (default: your data folder)');
  }
}
