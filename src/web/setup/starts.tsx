import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../scenario/title.js';
import { EXAMPLES } from '../shell/examples.js';
import { go } from '../shell/route.js';
import { FileButton } from '../ui/files.js';
import { useTask } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/notice.js';
import { Shield } from '../ui/shield.js';
import { importFile } from './files.js';
import { packScenario } from './link.js';
import './setup.css';

/** The address that opens a starting point. */
export type HrefFor = (query: Record<string, string | undefined>) => string;

const BLANKS = [
  ['wager', 'scales', 'A blank wager', 'An argument, a contest, an intrigue or a war: anything but blows.'],
  ['skirmish', 'swords', 'A blank skirmish', 'A fight, in which a weapon must be a match for the armour.'],
] as const;

/** Where a scenario can come from: nothing, a file or an example. */
export function Starts({ hrefFor, onImport }: { hrefFor: HrefFor; onImport?: () => void }): VNode {
  const task = useTask();
  const [saved, setSaved] = useState<string | null>(null);
  async function open(file: File): Promise<void> {
    setSaved(null);
    const found = await importFile(file);
    if (typeof found === 'string') return setSaved(found);
    go(hrefFor({ s: packScenario(found) }));
    onImport?.();
  }
  return (
    <>
      <div class="columns fit blanks">
        {BLANKS.map(([blank, icon, title, text]) => (
          <a key={blank} class="panel start" href={hrefFor({ blank })}>
            <Icon name={icon} />
            <b>{title}</b>
            <small>{text}</small>
          </a>
        ))}
      </div>
      <div class="row">
        <FileButton accept=".yaml,.yml,.json,.txt" onFile={(file) => task.run(() => open(file))}>
          Import a file
        </FileButton>
        <small role="status">{saved ?? 'A scenario or a rule set, in YAML or JSON.'}</small>
      </div>
      <Problem>{task.problem}</Problem>
      <h2 class="ruled">Examples</h2>
      <div class="columns starts">
        {EXAMPLES.toSorted((a, b) => b.scenario.system.localeCompare(a.scenario.system)).map(
          ({ name, scenario }) => (
            <a key={name} class="panel start" href={hrefFor({ example: name })}>
              <span class="start-arms">
                <Shield name={scenario.sides[0].name} side={0} />
                <Shield name={scenario.sides[1].name} side={1} />
              </span>
              <b>{titleOf(scenario)}</b>
              <small>
                A {scenario.system}: {scenario.sides[0].name} v. {scenario.sides[1].name}
              </small>
            </a>
          ),
        )}
      </div>
    </>
  );
}
