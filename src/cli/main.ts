#!/usr/bin/env node
import { CommanderError } from 'commander';
import { TiltyardError } from '../core/errors.js';
import { printError } from './output.js';
import { program } from './program.js';

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') printError(error.message);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await program().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    printError(error instanceof Error ? error.message : String(error));
    process.exitCode = error instanceof TiltyardError ? 2 : 1;
  }
}
