import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { SIDES } from '../../core/step.js';
import { exampleNamed, useAddress, useOpening } from '../setup/address.js';
import { blankDraft, check, type Draft } from '../setup/draft.js';
import { exportScenario } from '../setup/files.js';
import type { Editing } from '../setup/inputs.js';
import { packScenario } from '../setup/link.js';
import { rulesTitle } from '../setup/presets.js';
import { RulesEditor } from '../setup/rules-editor.js';
import { SIDE_TITLES, SideEditor, sideName } from '../setup/side.js';
import { Starts } from '../setup/starts.js';
import { go, hrefOf, type PageProps } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { startConflict } from '../shell/start.js';
import { CopyLink } from '../ui/copy.js';
import { Dialog } from '../ui/dialog.js';
import { Segments } from '../ui/fields.js';
import { useTask, useTitle } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { DeadEnd, Problem } from '../ui/notice.js';
import { Bench } from './bench.js';
import { BenchContext } from './computed.js';
import { type Question, questionIn, Results } from './results.js';
import './lab.css';
import './figures.css';

/** `#/lab`, with what `useOpening` and `questionIn` read, and `after` as on the set-up page. */
export function LabPage({ route }: PageProps): VNode {
  const { draft, problem } = useOpening(route);
  const [bench] = useState(() => new Bench());
  useEffect(() => () => bench.close(), []);
  if (problem) return <DeadEnd title="This lab page cannot be opened">{problem}</DeadEnd>;
  return (
    <BenchContext.Provider value={bench}>
      <Lab key={route} start={draft ?? firstLook('wager')} query={route.query} />
    </BenchContext.Provider>
  );
}

const SYSTEMS = [
  { value: 'wager', label: 'Wager' },
  { value: 'skirmish', label: 'Skirmish' },
] as const;

/** A blank skirmish has no gear, and so nothing to show. */
function firstLook(system: Draft['system']): Draft {
  return system === 'wager' ? blankDraft(system) : exampleNamed('knight-and-mob');
}

function Lab({ start, query }: { start: Draft; query: URLSearchParams }): VNode {
  useTitle('Lab');
  const { service, facts } = useSite();
  const [draft, setDraft] = useState(start);
  const [question, setQuestion] = useState(() => questionIn(query));
  const [setAside, putAside] = useState<{ draft: Draft; question: Question } | null>(null);
  const [dialog, setDialog] = useState<'open' | 'share' | null>(null);
  const task = useTask();
  // A GM's key, so it is kept out of an address that is meant to be shared.
  const after = query.get('after') ?? undefined;
  const { scenario, fault } = useMemo(() => check(draft), [draft]);
  const s = useMemo(() => (scenario ? packScenario(scenario) : undefined), [scenario]);
  useAddress(s ? hrefOf('lab', { ...question, s }) : null);
  const close = (): void => setDialog(null);
  function changeSystem(system: Draft['system']): void {
    putAside({ draft, question });
    setDraft(setAside?.draft ?? firstLook(system));
    setQuestion(setAside?.question ?? {});
  }

  return (
    <div class="page lab">
      <div class="row apart lab-head">
        <div class="wraps">
          <h1>The lab</h1>
          <p class="flourish faint">
            {scenario?.title ?? `${sideName(draft, 0)} against ${sideName(draft, 1)}`}
          </p>
        </div>
        <div class="row">
          <button type="button" onClick={() => setDialog('open')}>
            Open…
          </button>
          <button type="button" disabled={!scenario} onClick={() => setDialog('share')}>
            Share
          </button>
          <button
            type="button"
            class="primary"
            disabled={!scenario}
            aria-disabled={task.busy}
            onClick={() => scenario && task.run(() => startConflict(service, scenario, { after }))}
          >
            <Icon name="flag" />
            Play this
          </button>
        </div>
      </div>
      <div class="stack tight lab-inputs">
        <div class="lab-system">
          <Segments<Draft['system']>
            label={<span class="unseen">System</span>}
            options={SYSTEMS}
            value={draft.system}
            onChange={changeSystem}
          />
        </div>
        <Inputs key={draft.system} value={draft} onChange={setDraft} />
        <div class="row">
          <button
            type="button"
            class="small"
            disabled={!scenario}
            onClick={() => go(hrefOf('new', { after, s }))}
          >
            Add stakes and players
          </button>
        </div>
      </div>
      <section class="panel stack lab-results" aria-label="Results">
        <Problem>{fault ?? task.problem}</Problem>
        {scenario && (
          <Results key={scenario.system} scenario={scenario} value={question} onChange={setQuestion} />
        )}
      </section>
      {dialog === 'open' && (
        <Dialog title="Open in the lab" wide onClose={close}>
          <Starts hrefFor={(opening) => hrefOf('lab', { after, ...opening })} onImport={close} />
        </Dialog>
      )}
      {dialog === 'share' && scenario && (
        <Dialog title="Share this page" onClose={close}>
          <p>
            The link holds the rules, both sides and what you are looking at. That includes any numbers hidden
            from players.
          </p>
          <CopyLink
            label="Link to this lab page"
            link={new URL(hrefOf('lab', { ...question, s }), facts.address ?? location.href).href}
          />
          <div class="row">
            <button type="button" onClick={() => exportScenario(scenario)}>
              <Icon name="download" />
              Export the scenario
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Inputs({ value: draft, onChange }: Editing<Draft>): VNode {
  // On a phone they start folded, so that the results are in sight.
  const [open] = useState(() => matchMedia('(min-width: 60rem)').matches);
  return (
    <>
      <details class="panel" open={open} aria-label="Rules">
        <summary>
          Rules <small>{rulesTitle(draft.rules)}</small>
        </summary>
        <RulesEditor value={draft} onChange={onChange} />
      </details>
      {SIDES.map((side) => (
        <details key={side} class={`panel side-form side-${side}`} open={open} aria-label={SIDE_TITLES[side]}>
          <summary>{sideName(draft, side)}</summary>
          <SideEditor side={side} stakes={false} value={draft} onChange={onChange} />
        </details>
      ))}
    </>
  );
}
