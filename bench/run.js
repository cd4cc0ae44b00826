// npm run bench [-- WORDS | --baseline | --growth | --widths]. It prints Markdown tables.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { baseline } from './baseline.js';
import { CASES } from './cases.js';
import { heading, row, shown } from './measure.js';
import { growth, widths } from './studies.js';

const STUDIES = { baseline, growth, widths };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(Object.keys(STUDIES).map((name) => [name, { type: 'boolean' }])),
});

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
if (Object.keys(values).length === 0) {
  heading('work', 'median', 'peak memory', 'target', '');
  for (const [name, target] of Object.entries(CASES)) {
    if (!name.includes(positionals.join(' '))) continue;
    const { ms, mb } = JSON.parse(
      execFileSync(process.execPath, [fileURLToPath(new URL('one.js', import.meta.url)), name]),
    );
    const met = ms <= target.ms && mb <= (target.mb ?? mb);
    const aim = [target.ms && shown(target.ms), target.mb && `${target.mb} MB`].filter(Boolean).join(', ');
    row(name, shown(ms), target.mb ? `${Math.round(mb)} MB` : '', aim, !aim ? '' : met ? 'met' : 'missed');
  }
}
for (const name of Object.keys(values)) await STUDIES[name]();
