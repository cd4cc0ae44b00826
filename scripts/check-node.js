// Stops with a plain message on a Node that the build would fail on. It runs before anything is installed, and
// keeps to syntax that Node 12 reads.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);
const lines = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, first, second]) => ({
  major: Number(first),
  minor: Number(second),
  orLater: sign === '>=',
}));

if (
  !lines.some((line) => (major === line.major ? minor >= line.minor : line.orLater && major > line.major))
) {
  const needed = lines.map((line) =>
    line.orLater ? `${line.major} or later` : `${line.major} (from ${line.major}.${line.minor})`,
  );
  console.error(
    `Tiltyard needs Node ${needed.join(', or ')}, and this is Node ${process.versions.node}.\n` +
      'Install the LTS release from https://nodejs.org/, then run this command again.',
  );
  process.exit(1);
}
