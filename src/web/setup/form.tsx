import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { bySide, SIDES, withSide } from '../../core/step.js';
import { systemOf } from '../../match/game.js';
import { DEFAULT_SETTINGS, type SeatPlayer, type Settings } from '../../match/inputs.js';
import { SaveEncounter } from '../campaign/encounters/from-setup.js';
import type { ConflictView } from '../service/service.js';
import { useAddress } from '../shell/address.js';
import { go, hrefOf } from '../shell/route.js';
import { playerOfSide } from '../shell/seating.js';
import { useSite } from '../shell/site.js';
import { Button } from '../ui/button.js';
import { Faults, GroupFault } from '../ui/faults.js';
import { binder, Segments, Switch } from '../ui/fields.js';
import { Shield } from '../ui/shield.js';
import { useStored } from '../ui/stored.js';
import { useChecked } from './checked.js';
import type { Draft } from './draft.js';
import { exportScenario } from './files.js';
import { NameField } from './inputs.js';
import { keepUnfinished, PLAYERS, playQuery, type Work } from './play.js';
import { RulesEditor } from './rules-editor.js';
import { draftTitle, SIDE_TITLES, SideEditor, sideName } from './side.js';

interface FormProps {
  readonly start: Work;
  /** The conflict before, whose settings and computer players carry over. */
  readonly previous: ConflictView | undefined;
}

export function SetupForm({ start, previous }: FormProps): VNode {
  const { facts } = useSite();
  const [work, setWork] = useStored('setup', start, 'history');
  const { draft, play } = work;
  const { scenario, faults, s, problems, begin } = useChecked(work, 'Begin');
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
    <Faults value={faults}>
      <NameField label="Title" placeholder={draftTitle(draft)} {...binder(draft, setDraft)('title')} />
      <div class="columns fit both-sides">
        {SIDES.map((side) => (
          <section key={side} class={`panel stack side-form side-${side}`} aria-label={SIDE_TITLES[side]}>
            <h2 class="with-shield">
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
        {problems}
        <div class="row">
          {begin}
          <Button disabled={!scenario} onClick={() => go(hrefOf('lab', { s, ...playQuery(play) }))}>
            See the odds
          </Button>
          <Button disabled={!scenario} onClick={() => scenario && exportScenario(scenario, draft)}>
            Export
          </Button>
          <SaveEncounter scenario={scenario} players={players} settings={settings} />
        </div>
      </div>
    </Faults>
  );
}
