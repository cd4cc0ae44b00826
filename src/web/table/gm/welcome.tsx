import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useSite } from '../../shell/site.js';
import { Button } from '../../ui/button.js';
import { useTable } from '../context.js';
import { useDevice } from '../device.js';
import { Seats } from './seats.js';

/** The one question that a GM must answer at a new table. It goes once it is answered, or play begins. */
export function Welcome(): VNode | null {
  const { facts } = useSite();
  const { view } = useTable();
  const { chosen, setUse } = useDevice(view);
  const [inviting, setInviting] = useState(false);
  if (inviting) return <Seats onClose={() => setInviting(false)} />;

  const begun = view.canUndo || view.result || view.previous || view.next;
  const alone = view.seats.filter(({ player }) => player === 'person').length < 2;
  if (chosen || begun || alone || facts.kind === 'local') return null;

  function invite(): void {
    setUse('run');
    setInviting(true);
  }
  return (
    <section class="notice row apart" aria-label="Getting started">
      <p>
        <b>The table is set.</b> How will you play?
      </p>
      <div class="row fill">
        <Button class="primary" onClick={invite} icon="people">
          Invite the players
        </Button>
        <Button onClick={() => setUse('pass')} icon="screen">
          Share this device
        </Button>
      </div>
    </section>
  );
}
