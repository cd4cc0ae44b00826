import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Scenario } from '../../scenario/scenario.js';
import type { Editing } from '../setup/inputs.js';
import { useKept } from '../ui/kept.js';
import { ARMOUR_DICE, Armour } from './armour.js';
import { AuditReport } from './audit.js';
import { Computed } from './computed.js';
import { followed } from './follow.js';
import { MapReport } from './map.js';
import { OddsReport } from './odds.js';
import { ShownContext } from './shown.js';
import { Sweep, type Varied } from './sweep.js';

/** What the lab is asked about a scenario. It goes into the address as it is. */
export interface Question extends Varied {
  readonly view?: string;
  readonly show?: string;
  readonly dice?: string;
}

const VIEWS = {
  wager: { odds: 'Odds', audit: 'Audit', map: 'Strategy', sweep: 'Sweep' },
  skirmish: { odds: 'Odds', audit: 'Audit', sweep: 'Sweep', armour: 'Armour' },
};

export function questionIn(query: URLSearchParams): Question {
  return Object.fromEntries(
    ['view', 'show', 'x', 'y', 'dice'].map((key) => [key, query.get(key) ?? undefined]),
  );
}

/** Keeps a sweep on the same fighter or member through edits, even those made while the scenario had a fault. */
function useFollowed(scenario: Scenario, { value, onChange }: Editing<Question>): Question {
  const [before, setBefore] = useKept(`asked-of-${scenario.system}`, scenario);
  const [x, y] = useMemo(
    () => [value.x, value.y].map((axis) => followed(axis, before, scenario)),
    [value.x, value.y, before, scenario],
  );
  useLayoutEffect(() => {
    setBefore(scenario);
    if (x !== value.x || y !== value.y) onChange({ ...value, x, y });
  }, [scenario]);
  return { ...value, x, y };
}

export function Results({ scenario, value, onChange }: Editing<Question> & { scenario: Scenario }): VNode {
  const question = useFollowed(scenario, { value, onChange });
  const views = Object.entries(VIEWS[scenario.system]);
  const [view, title] = views.find(([name]) => name === question.view) ?? views[0];
  return (
    <ShownContext.Provider value={[question.show, (show) => onChange({ ...question, show })]}>
      <div class="lab-views">
        {views.map(([name, label]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === view}
            onClick={() => onChange({ ...question, view: name, show: undefined })}
          >
            {label}
          </button>
        ))}
      </div>
      <h2 class="unseen">{title}</h2>
      <div key={view} class="stack">
        {view === 'odds' && (
          <Computed job="odds" input={scenario}>
            {(odds, input) => <OddsReport scenario={input} odds={odds} />}
          </Computed>
        )}
        {view === 'audit' && (
          <Computed job="audit" input={scenario}>
            {(audit, input) => <AuditReport scenario={input} audit={audit} />}
          </Computed>
        )}
        {view === 'map' && scenario.system === 'wager' && (
          <Computed job="map" input={scenario}>
            {(map, input) => <MapReport scenario={input} map={map} />}
          </Computed>
        )}
        {view === 'sweep' && (
          <Sweep
            scenario={scenario}
            value={question}
            onChange={(varied) => onChange({ ...question, ...varied })}
          />
        )}
        {view === 'armour' && (
          <Armour
            value={ARMOUR_DICE.find((dice) => `${dice}` === question.dice) ?? 1}
            onChange={(dice) => onChange({ ...question, dice: `${dice}` })}
          />
        )}
      </div>
    </ShownContext.Provider>
  );
}
