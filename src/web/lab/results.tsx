import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Scenario } from '../../scenario/scenario.js';
import type { Editing } from '../setup/inputs.js';
import { useKept } from '../ui/kept.js';
import { followed } from './follow.js';
import { ShownContext } from './shown.js';
import { type Question, viewsOf } from './views.js';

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
  const views = viewsOf(scenario);
  const { name: view, label: title, View } = views.find(({ name }) => name === question.view) ?? views[0];
  return (
    <ShownContext.Provider value={[question.show, (show) => onChange({ ...question, show })]}>
      <div class="lab-views">
        {views.map(({ name, label }) => (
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
        <View scenario={scenario} value={question} onChange={onChange} />
      </div>
    </ShownContext.Provider>
  );
}
