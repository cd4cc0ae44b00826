import { type Command, InvalidArgumentError } from 'commander';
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

/** A command that reads a scenario. One with several formats adds `--json` itself. */
export function scenarioCommand(
  parent: Command,
  usage: string,
  description: string,
  json: boolean = true,
): Command {
  const command = parent
    .command(usage)
    .description(description)
    .option('--set <path=value>', 'change the scenario, as in rules.insight=shared (repeatable)', repeated);
  return json ? command.option('--json', 'print one JSON document') : command;
}

export function withChance(command: Command, seedHelp: string): Command {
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
