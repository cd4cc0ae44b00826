import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { bySide, SIDES, withSide } from '../../core/step.js';
import { systemOf } from '../../match/game.js';
import { DEFAULT_SETTINGS, type SeatPlayer, type Settings } from '../../match/inputs.js';
import type { ConflictView } from '../service/service.js';
import { useAddress } from '../shell/address.js';
import { go, hrefOf } from '../shell/route.js';
import { playerOfSide } from '../shell/seating.js';
import { useSite } from '../shell/site.js';
import { Faults, GroupFault } from '../ui/faults.js';
import { Segments, Switch, TextField } from '../ui/fields.js';
import { useTask } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { useKept } from '../ui/kept.js';
import { Problem } from '../ui/notice.js';
import { Shield } from '../ui/shield.js';
import { asDraft, check, type Draft } from './draft.js';
import { FaultSummary } from './fault-summary.js';
import { exportScenario } from './files.js';
import { packScenario } from './link.js';
import { begin, keepUnfinished, PLAYERS, playQuery, type Work } from './play.js';
import { RulesEditor } from './rules-editor.js';
import { draftTitle, SIDE_TITLES, SideEditor, sideName } from './side.js';

interface FormProps {
  readonly start: Work;
  /** The conflict before, whose settings and computer players carry over. */
  readonly previous: ConflictView | undefined;
}

export function SetupForm({ start, previous }: FormProps): VNode {
  const { service, facts } = useSite();
  const [work, setWork] = useKept('setup', start);
  const { draft, play } = work;
  const task = useTask();
  const { scenario, faults } = useMemo(() => check(draft), [draft]);
  const s = useMemo(() => scenario && packScenario(asDraft(scenario, draft)), [scenario]);
  const opened = useRef(work);
  useAddress(s && work !== opened.current ? hrefOf('new', { s, ...playQuery(play) }) : null);
  const settings = { ...DEFAULT_SETTINGS, ...previous?.settings, ...play.settings };
  const players = play.players ?? bySide((side) => playerOfSide(previous?.seats ?? [], side));

  function change(changes: Partial<Work>): void {
    setWork({ ...work, ...changes });
    keepUnfinished({ ...work, ...changes });
  }
  const setDraft = (changed: Draft): void => change({ draft: changed });
  const setSettings = (changed: Partial<Settings>): void =>
    change({ play: { ...play, settings: { ...play.settings, ...changed } } });

  return (
    <Faults of={faults}>
      <TextField
        label="Title"
        at="title"
        placeholder={draftTitle(draft)}
        maxLength={LIMITS.name}
        value={draft.title ?? ''}
        onChange={(title) => setDraft({ ...draft, title })}
      />
      <div class="both-sides">
        {SIDES.map((side) => (
          <section key={side} class={`panel stack side-form side-${side}`} aria-label={SIDE_TITLES[side]}>
            <h2>
              <Shield name={sideName(draft, side)} side={side} />
              {sideName(draft, side)}
            </h2>
            <SideEditor side={side} stakes value={draft} onChange={setDraft} />
            <Segments<SeatPlayer>
              label="Played by"
              options={PLAYERS}
              value={players[side]}
              onChange={(player) => change({ play: { ...play, players: withSide(players, side, player) } })}
            />
          </section>
        ))}
      </div>
      <GroupFault at="sides" />
      <section class="panel stack" aria-label="Rules">
        <h2>Rules</h2>
        <RulesEditor value={draft} onChange={setDraft} />
      </section>
      <section class="panel stack" aria-label="At the table">
        <h2>At the table</h2>
        <div class="columns">
          <Switch
            label="Real dice"
            hint="Every roll waits for the GM to type it in."
            value={settings.dice === 'typed'}
            onChange={(typed) => setSettings({ dice: typed ? 'typed' : 'rolled' })}
          />
          <Switch
            label="Odds and advice for players"
            hint="The GM always has them."
            value={settings.advice}
            onChange={(advice) => setSettings({ advice })}
          />
          {systemOf(draft).bets && (
            <Switch
              label="Declare in the open"
              hint="The first side chooses for all to see, then the second."
              value={settings.declare === 'open'}
              onChange={(open) => setSettings({ declare: open ? 'open' : 'secret' })}
            />
          )}
        </div>
        {facts.kind === 'local' && (
          <small>
            With no server, this game lives only in this browser. You can export it from the table.
          </small>
        )}
      </section>
      <div class="setup-bar stack tight">
        <FaultSummary draft={draft} faults={faults} />
        <Problem>{task.problem}</Problem>
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={!scenario}
            aria-disabled={task.busy}
            onClick={() => scenario && task.run(() => begin(service, scenario, play))}
          >
            <Icon name="flag" />
            Begin
          </button>
          <button
            type="button"
            disabled={!scenario}
            onClick={() => s && go(hrefOf('lab', { s, ...playQuery(play) }))}
          >
            See the odds
          </button>
          <button
            type="button"
            disabled={!scenario}
            onClick={() => scenario && exportScenario(scenario, draft)}
          >
            Export
          </button>
        </div>
      </div>
    </Faults>
  );
}
