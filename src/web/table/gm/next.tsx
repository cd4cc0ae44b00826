import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../core/words.js';
import { titleOf } from '../../../scenario/title.js';
import { hrefOf } from '../../shell/route.js';
import { useSite } from '../../shell/site.js';
import { Dialog } from '../../ui/dialog.js';
import { messageOf, useLoad, useTask } from '../../ui/hooks.js';
import { Icon } from '../../ui/icon.js';
import { Loading, Problem } from '../../ui/notice.js';
import { useTable } from '../context.js';

export function NextButton({
  class: look,
  children,
}: {
  class?: string;
  children: ComponentChildren;
}): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setOpen(true)}>
        <Icon name="swords" />
        {children}
      </button>
      {open && <Next onClose={() => setOpen(false)} />}
    </>
  );
}

function Next({ onClose }: { onClose: () => void }): VNode {
  const { service } = useSite();
  const { pass, view } = useTable();
  const task = useTask();
  // These bring the rules and the YAML reader, which no player's phone needs.
  const { value, error } = useLoad(
    async () => ({ ...(await import('../../shell/examples.js')), ...(await import('../../shell/start.js')) }),
    [],
  );
  return (
    <Dialog title="The next conflict" onClose={onClose}>
      <p>
        It starts at this same table: everyone’s screen follows, with no new link.
        {!view.result && ' This conflict is left as it stands.'}
      </p>
      <a class="button primary" href={hrefOf('new', { after: pass.key })}>
        Set one up
      </a>
      <h3 class="ruled">Or take an example</h3>
      <Problem>{error ? messageOf(error) : task.problem}</Problem>
      {!value && !error && <Loading />}
      <div class="pair">
        {value?.EXAMPLES.toSorted((one, another) =>
          one.scenario.system.localeCompare(another.scenario.system),
        ).map(({ name, scenario }) => (
          <button
            key={name}
            type="button"
            class="offer"
            onClick={() => task.run(() => value.startConflict(service, scenario, { after: pass.key }))}
          >
            {titleOf(scenario)} <small>{capitalised(scenario.system)}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
