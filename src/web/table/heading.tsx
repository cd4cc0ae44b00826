import type { VNode } from 'preact';
import { capitalised } from '../../core/words.js';
import { titleOf } from '../../scenario/title.js';
import { tableHref } from '../shell/keys.js';
import { hrefOf } from '../shell/route.js';
import { useTitle } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { useTable } from './context.js';
import { Toolbar } from './gm/toolbar.js';

export function Heading(): VNode {
  const { view, pass, gm, screens } = useTable();
  const title = titleOf(view);
  useTitle(view.prompt ? `Your move: ${title}` : title);
  const last = screens.lastRound(view);
  const { role } = view;
  return (
    <div class="heading">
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
          <a href={hrefOf('rules', { key: pass.key, id: pass.id })}>Rules in force</a>
          {view.previous && <a href={tableHref(pass.key, view.previous)}>The conflict before</a>}
          {view.next && <a href={tableHref(pass.key)}>The latest conflict</a>}
        </p>
      </div>
      {gm && <Toolbar />}
      {role === 'spectator' && document.fullscreenEnabled && (
        <button
          type="button"
          class="small full-screen"
          onClick={() => document.documentElement.requestFullscreen()}
        >
          <Icon name="screen" />
          Full screen
        </button>
      )}
    </div>
  );
}
