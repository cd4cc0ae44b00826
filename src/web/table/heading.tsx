import type { VNode } from 'preact';
import { capitalised } from '../../core/words.js';
import { titleOf } from '../../scenario/title.js';
import { tableHref } from '../shell/keys.js';
import { hrefOf } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { useTitle } from '../ui/hooks.js';
import { useTable } from './context.js';
import { Toolbar } from './gm/toolbar.js';

export function Heading(): VNode {
  const { view, credentials, gm, screens } = useTable();
  const title = titleOf(view);
  useTitle(view.prompt ? `Your move: ${title}` : title);
  const last = screens.lastRound(view);
  const { role } = view;
  return (
    <div class="row apart heading">
      <div>
        <h1>{title}</h1>
        <p class="row subtitle">
          <b>
            {capitalised(view.system)}, round {view.round}
            {last !== null && ` of ${last}`}
            {view.label && ` · ${view.label}`}
          </b>
          <span class="badge gold">
            {typeof role === 'number'
              ? `You play ${view.seats[role].name}`
              : gm
                ? 'You are the GM'
                : 'Watching'}
          </span>
          <a href={hrefOf('rules', { key: credentials.key, id: credentials.id })}>Rules in force</a>
          {view.previous && <a href={tableHref(credentials.key, view.previous)}>The conflict before</a>}
          {view.next && <a href={tableHref(credentials.key)}>The latest conflict</a>}
        </p>
      </div>
      {gm && <Toolbar />}
      {role === 'spectator' && document.fullscreenEnabled && (
        <Button
          class="small full-screen"
          onClick={() => document.documentElement.requestFullscreen()}
          icon="screen"
        >
          Full screen
        </Button>
      )}
    </div>
  );
}
