import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { type Pair, SIDES, withSide } from '../../core/step.js';
import { startGame } from '../../table/game.js';
import { DEFAULT_SETTINGS, type SeatPlayer, type Settings } from '../../table/inputs.js';
import { seatsOf } from '../../table/seats.js';
import { go, hrefOf } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { startConflict } from '../shell/start.js';
import { Segments, Switch, TextField } from '../ui/fields.js';
import { useTask } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/notice.js';
import { Shield } from '../ui/shield.js';
import { useAddress } from './address.js';
import { check, type Draft } from './draft.js';
import { exportScenario } from './files.js';
import { packScenario } from './link.js';
import { RulesEditor } from './rules-editor.js';
import { SIDE_TITLES, SideEditor, sideName } from './side.js';
import type { HrefFor } from './starts.js';

interface FormProps {
  readonly start: Draft;
  readonly after: string | undefined;
  /** The settings of the conflict before. */
  readonly carried: Settings | undefined;
  readonly hrefFor: HrefFor;
}

const PLAYERS = [
  { value: 'person', label: 'People' },
  { value: 'computer', label: 'Computer' },
  { value: 'easy', label: 'Easy computer' },
] as const;

export function SetupForm({ start, after, carried = DEFAULT_SETTINGS, hrefFor }: FormProps): VNode {
  const { service, facts } = useSite();
  const [draft, setDraft] = useState(start);
  const [settings, setSettings] = useState(carried);
  const [players, setPlayers] = useState<Pair<SeatPlayer>>(['person', 'person']);
  const task = useTask();
  const { scenario, fault } = useMemo(() => check(draft), [draft]);
  const packed = useMemo(() => scenario && packScenario(scenario), [scenario]);
  useAddress(packed && draft !== start ? hrefFor({ s: packed }) : null);

  async function begin(): Promise<void> {
    if (!scenario) return;
    const bySeat = seatsOf(startGame(scenario).state).map(({ side }) => players[side]);
    await startConflict(service, scenario, { after, settings, players: bySeat });
  }

  return (
    <>
      <TextField
        label="Title"
        placeholder={`${sideName(draft, 0)} against ${sideName(draft, 1)}`}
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
              onChange={(player) => setPlayers(withSide(players, side, player))}
            />
          </section>
        ))}
      </div>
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
            onChange={(typed) => setSettings({ ...settings, dice: typed ? 'typed' : 'rolled' })}
          />
          <Switch
            label="Odds and advice for players"
            hint="The GM always has them."
            value={settings.advice}
            onChange={(advice) => setSettings({ ...settings, advice })}
          />
          {draft.system === 'wager' && (
            <Switch
              label="Declare in the open"
              hint="The first side chooses for all to see, then the second."
              value={settings.declare === 'open'}
              onChange={(open) => setSettings({ ...settings, declare: open ? 'open' : 'secret' })}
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
        <Problem>{fault ?? task.problem}</Problem>
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={!scenario}
            aria-disabled={task.busy}
            onClick={() => task.run(begin)}
          >
            <Icon name="flag" />
            Begin
          </button>
          <button
            type="button"
            disabled={!scenario}
            onClick={() => packed && go(hrefOf('lab', { s: packed, after }))}
          >
            See the odds
          </button>
          <button type="button" disabled={!scenario} onClick={() => scenario && exportScenario(scenario)}>
            Export
          </button>
        </div>
      </div>
    </>
  );
}
