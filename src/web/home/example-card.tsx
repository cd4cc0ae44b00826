import type { VNode } from 'preact';
import { titleOf } from '../../scenario/title.js';
import type { Example } from '../shell/examples.js';
import { hrefOf } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { startConflict } from '../shell/start.js';
import { type DeviceUse, deviceUseName } from '../table/device.js';
import { Button } from '../ui/button.js';
import { useTask } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { Shield } from '../ui/shield.js';
import { writeStored } from '../ui/stored.js';

interface ExampleCardProps {
  readonly example: Example;
  /** How this device is used against the computer, if the system has a use for that. */
  readonly soloUse: DeviceUse | null;
}

export function ExampleCard({ example: { name, scenario }, soloUse }: ExampleCardProps): VNode {
  const { service } = useSite();
  const task = useTask();
  const title = titleOf(scenario);
  const [first, second] = scenario.sides;

  async function againstComputer(): Promise<void> {
    const links = await startConflict(service, scenario, { players: ['person', 'computer'] });
    if (links && soloUse !== null) writeStored(deviceUseName(links.id), soloUse);
  }

  return (
    <article class="panel stack example" aria-label={title}>
      <div class="arms">
        <Shield name={first.name} side={0} />
        <Shield name={second.name} side={1} />
      </div>
      <h3>{title}</h3>
      <p>
        {first.name} <span class="flourish faint">against</span> {second.name}
      </p>
      <Problem>{task.problem}</Problem>
      <Button class="primary" onClick={() => task.run(() => startConflict(service, scenario))}>
        Start
      </Button>
      <div class="row apart">
        <Button class="small quiet" onClick={() => task.run(againstComputer)}>
          Play the computer
        </Button>
        <a class="button small quiet" href={hrefOf('new', { example: name })}>
          Edit
        </a>
      </div>
    </article>
  );
}
