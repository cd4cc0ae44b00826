import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Finding } from '../../figures/report.js';
import { chanceIn, describeMethod, LOSSES_UNDER_WAY, meanLength, percent } from '../../figures/wording.js';
import { useSite } from '../shell/site.js';
import { Button } from '../ui/button.js';
import { type Loaded, messageOf } from '../ui/hooks.js';
import { LossTable } from '../ui/losses.js';
import { useStored } from '../ui/stored.js';
import { useTable } from './context.js';

const MOST_ADVISED = 5;

/** Asks again whenever the table moves, one question at a time, since an answer may take seconds. */
function useFigures<T>(ask: () => Promise<T>): Loaded<T> & { readonly stale: boolean } {
  const { revision } = useTable().view;
  const asking = useRef(false);
  const [answer, setAnswer] = useState<Loaded<T> & { revision?: number }>({});
  useEffect(() => {
    if (asking.current || answer.revision === revision) return;
    asking.current = true;
    void ask()
      .then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      )
      .then((loaded) => {
        asking.current = false;
        setAnswer({ ...loaded, revision });
      });
  }, [revision, answer]);
  return { ...answer, stale: answer.revision !== revision };
}

export function OddsPanel(): VNode {
  const { view, gm } = useTable();
  const watching = view.role === 'spectator';
  const [open, setOpen] = useStored('odds', false);
  const [advised, setAdvised] = useState(false);
  const choosing = gm ? view.seatPrompts.length > 0 : view.prompt !== null;
  return (
    <section class="panel stack tight" aria-label="The odds">
      <div class="row apart">
        <h2>The odds</h2>
        {!watching && (
          <Button class="small" onClick={() => setOpen(!open)} icon="scales">
            {open ? 'Hide the odds' : 'Show the odds'}
          </Button>
        )}
      </div>
      {(open || watching) && <Chances />}
      {open && choosing && (
        <details open={advised} onToggle={({ currentTarget }) => setAdvised(currentTarget.open)}>
          <summary>Advice</summary>
          {advised && <Advice />}
        </details>
      )}
      {open && gm && (view.oddsWithheld || !view.settings.advice) && (
        <small>Only you see this. {view.oddsWithheld}</small>
      )}
    </section>
  );
}

function Chances(): VNode {
  const { service } = useSite();
  const { credentials, view } = useTable();
  const { value, error, stale } = useFigures(() => service.odds(credentials));
  if (!value) return <p class="faint">{error && !stale ? messageOf(error) : 'Working them out…'}</p>;
  const { odds } = value;
  const neither = odds.draw + odds.stalemate;
  return (
    <div class="stack tight" aria-busy={stale}>
      <svg class="odds-bar" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <rect class="side-0" width={odds.first} height="1" />
        <rect class="side-1" x={1 - odds.second} width={odds.second} height="1" />
      </svg>
      <dl class="chances">
        {[odds.first, odds.second].map((chance, side) => (
          <div key={side} class={`side-${side}`}>
            <dt>{view.sides[side].name}</dt>
            <dd>{chanceIn(odds, chance, 1)}</dd>
          </div>
        ))}
      </dl>
      <LossTable odds={odds} sides={view.sides} />
      {odds.sides && <small>{LOSSES_UNDER_WAY}</small>}
      <small>
        {stale && 'Updating… '}
        {neither > 1e-9 && `No winner: ${chanceIn(odds, neither, 1)}. `}
        {odds.rounds !== null && `Mean length: ${meanLength(odds.rounds)}. `}
        {describeMethod(odds)}
      </small>
      <Notes notes={odds.notes} />
    </div>
  );
}

function Notes({ notes }: { notes: readonly Finding[] }): VNode {
  return (
    <>
      {notes.map(({ text }, index) => (
        <small key={index} class="wraps">
          {text}
        </small>
      ))}
    </>
  );
}

function Advice(): VNode {
  const { service } = useSite();
  const { credentials, view, screens } = useTable();
  const { value, error, stale } = useFigures(() => service.advice(credentials));
  if (!value || stale) return <p class="faint">{error && !stale ? messageOf(error) : 'Thinking…'}</p>;
  return (
    <div class="stack tight">
      {value.choices.map(({ side, mix }) => (
        <table key={side}>
          <thead>
            <tr>
              <th>{view.sides[side].name}</th>
              <th>Play</th>
              <th>Cost</th>
            </tr>
          </thead>
          <tbody>
            {mix
              .filter(({ probability }, rank) => rank < MOST_ADVISED || probability > 0)
              .map(({ choice, probability, cost }, rank) => (
                <tr key={rank}>
                  <td>{screens.describeChoice(view, choice)}</td>
                  <td>{probability > 0 ? percent(probability, 0) : '–'}</td>
                  <td>{(Math.max(0, cost) * 100).toFixed(1)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      ))}
      <small>
        Play: how often the best player picks it. Cost: the points of winning chance that it gives up.
      </small>
      <Notes notes={value.notes} />
    </div>
  );
}
