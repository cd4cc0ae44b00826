import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Finding } from '../../shared-analysis/report.js';
import {
  chanceIn,
  costIn,
  describeMethod,
  foldAlike,
  LOSSES_UNDER_WAY,
  meanLength,
  percent,
} from '../../shared-analysis/wording.js';
import { useSite } from '../shell/site.js';
import { Button } from '../ui/button.js';
import { type Loaded, messageOf } from '../ui/hooks.js';
import { LossTable } from '../ui/losses.js';
import { useStored } from '../ui/stored.js';
import { useTable } from './context.js';

const MOST_ADVISED = 5;

/** An answer that takes longer is worth an estimate in the meantime. */
const SLOW_MS = 100;

type Figures<T> = Loaded<T> & { readonly stale: boolean; readonly estimated?: boolean };

/**
 * Asks again whenever the table moves, one question at a time, since an answer may take seconds. Unless the last came
 * quickly, it first gets an estimate, which it shows if the answer keeps it waiting.
 */
function useFigures<T>(
  ask: () => Promise<T>,
  estimate?: () => Promise<{ value: T; final: boolean }>,
): Figures<T> {
  const { revision } = useTable().view;
  const asking = useRef(false);
  const slow = useRef(true);
  const [answer, setAnswer] = useState<Loaded<T> & { revision?: number; estimated?: boolean }>({});
  async function update(): Promise<void> {
    asking.current = true;
    const rough = slow.current ? await estimate?.().catch(() => null) : null;
    slow.current = false;
    const timer = setTimeout(() => {
      slow.current = true;
      if (rough) setAnswer({ value: rough.value, revision, estimated: true });
    }, SLOW_MS);
    const loaded = await (rough?.final ? Promise.resolve(rough.value) : ask()).then(
      (value) => ({ value }),
      (error: unknown) => ({ error }),
    );
    clearTimeout(timer);
    asking.current = false;
    setAnswer({ ...loaded, revision });
  }
  useEffect(() => {
    if (!asking.current && answer.revision !== revision) void update();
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
    <section class="panel stack tight odds" aria-label="The odds">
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
  const { value, error, stale, estimated } = useFigures(
    () => service.odds(credentials),
    async () => {
      const value = await service.odds(credentials, true);
      return { value, final: !value.odds.notes.some(({ code }) => code === 'estimate') };
    },
  );
  if (!value) return <p class="faint">{error && !stale ? messageOf(error) : 'Working them out…'}</p>;
  const { odds } = value;
  const neither = odds.draw + odds.stalemate;
  return (
    <div class="stack tight" aria-busy={stale || !!estimated}>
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
      {odds.sides && (
        <div class="stack tight losses">
          <LossTable odds={odds} sides={view.sides} />
          <small>{LOSSES_UNDER_WAY}</small>
        </div>
      )}
      <small>
        {stale ? 'Updating… ' : estimated && 'A closer answer is on its way… '}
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
  const { credentials, view } = useTable();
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
            {foldAlike(mix)
              .filter(({ probability }, rank) => rank < MOST_ADVISED || probability > 0)
              .map(({ label, probability, cost, error }, rank) => (
                <tr key={rank}>
                  <td>{label}</td>
                  <td>{probability > 0 ? percent(probability, 0) : '–'}</td>
                  <td>{costIn({ cost: 100 * Math.max(0, cost), error: error && 100 * error }, 1)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      ))}
      {value.method && (
        <small>
          Play: how often {value.method === 'simulated' ? 'to pick' : 'the best player picks'} it. Cost: the
          points of winning chance that it gives up.
          {value.method === 'simulated' && ` ${describeMethod({ ...value, method: value.method })}`}
        </small>
      )}
      <Notes notes={value.notes} />
    </div>
  );
}
