// Redraws the charts of docs/questions.md by running the commands printed under them.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

for (const [, words] of readFileSync('docs/questions.md', 'utf8').matchAll(/^tiltyard (.* --out .*)$/gm))
  execSync(`node dist/cli/main.js ${words}`, { stdio: 'inherit' });
