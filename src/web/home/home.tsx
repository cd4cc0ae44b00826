import type { VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import { EXAMPLES } from '../shell/examples.js';
import { hrefOf } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { openTable } from '../shell/start.js';
import { FileButton, readText } from '../ui/files.js';
import { useTask, useTitle } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/notice.js';
import { Conflicts } from './conflicts.js';
import { ExampleCard } from './example-card.js';
import { Illustration } from './illustration.js';
import './home.css';

const SYSTEMS = [
  {
    system: 'wager',
    title: 'Wagers',
    soloUse: 0,
    pitch:
      'For arguments, intrigues and wars. Each side picks an action and a bet in secret, then rolls a d20. Whoever runs out of tokens loses.',
  },
  {
    system: 'skirmish',
    title: 'Skirmishes',
    soloUse: null,
    pitch:
      'For fights in which armour is a threshold. A 4 or more on a d6 hits, but a weapon that is too weak does nothing at all.',
  },
] as const;

export function Home(): VNode {
  const { service, facts } = useSite();
  const task = useTask();
  useTitle(null);
  async function importRecord(file: File): Promise<void> {
    const record = await readText(file, LIMITS.recordBytes);
    await openTable((hostKey) => service.importRecord(record, hostKey));
  }
  return (
    <div class="page stack home">
      <div class="hero">
        <div class="stack">
          <h1>Settle it in the yard</h1>
          <p class="flourish">
            Run a battle of wits or of blades, on one screen or on everyone’s phones. Start an example below,
            and you are the GM.
          </p>
          <div class="row fill">
            <a class="button primary" href={hrefOf('new')}>
              <Icon name="quill" />
              Set up your own
            </a>
            <FileButton accept=".json,application/json" onFile={(file) => task.run(() => importRecord(file))}>
              Import a record
            </FileButton>
          </div>
        </div>
        <Illustration />
      </div>
      <Problem>{task.problem}</Problem>
      {facts.kind === 'local' && (
        <p class="notice">
          <b>There is no server here, so games live only in this browser.</b> Play by passing this device
          round. Export a game’s record to keep it or move it, since clearing the browser’s data erases it.
        </p>
      )}
      <Conflicts />
      {SYSTEMS.map(({ system, title, pitch, soloUse }) => (
        <section key={system} class="stack tight" aria-label={title}>
          <h2 class="ruled">{title}</h2>
          <p class="faint">{pitch}</p>
          <div class="columns examples">
            {EXAMPLES.filter(({ scenario }) => scenario.system === system).map((example) => (
              <ExampleCard key={example.name} example={example} soloUse={soloUse} />
            ))}
          </div>
        </section>
      ))}
      <p class="credits">
        <small>
          The wager is Andreas Davour’s design. The skirmish is that of the game The Fen.{' '}
          <a href="./licences.md">Licences</a>
        </small>
      </p>
    </div>
  );
}
