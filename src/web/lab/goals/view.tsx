import type { VNode } from 'preact';
import { USUAL_CHANGES } from '../../../analysis/tune/size.js';
import { LIMITS } from '../../../core/limits.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { hasOptimalSide } from '../../../shared-analysis/tactics.js';
import { currentCampaign } from '../../campaign/current.js';
import { packScenario } from '../../setup/link.js';
import { asYaml, writtenRules } from '../../setup/written.js';
import { GOALS_EXAMPLES } from '../../shell/examples.js';
import { go, hrefOf } from '../../shell/route.js';
import { Button } from '../../ui/button.js';
import { Segments, TextField } from '../../ui/fields.js';
import { download, FileButton, readText } from '../../ui/files.js';
import { useTask } from '../../ui/hooks.js';
import { Problem } from '../../ui/notice.js';
import { useLabState } from '../state.js';
import { Answers } from './answers.js';
import { useLabGoals } from './context.js';
import { GoalEditor } from './editor.js';
import { goalsFile, goalsUnder, packGoals, pinnedFrom, readGoalsFile, withGoal } from './pinned.js';

const CHANGES = [1, 2, 3].map((value) => ({ value, label: `${value}` }));
/** Past this many goals, they start folded. */
const MOST_OPEN = 4;

/** It opens as a new step of the tab's history, so Back finds the goals that were pinned before. */
function openGoals(file: string, text: string): void {
  const goals = readGoalsFile(file, text);
  const [{ scenario }] = goals.goals;
  go(
    hrefOf('lab', {
      view: 'goals',
      s: packScenario(scenario),
      g: packGoals(pinnedFrom(goals), scenario.rules).g,
    }),
  );
}

export function GoalsView({ scenario }: { scenario: Scenario }): VNode {
  const { pinned, pin, checks, search, varyFault } = useLabGoals();
  const { goals } = pinned;
  const [picked, setChanges] = useLabState<number | null>(`changes.${scenario.system}`, (last) => last);
  // Two changes to a wager that must be solved can take hours.
  const isSlow = scenario.system === 'wager' && hasOptimalSide(scenario) && !pinned.vary.trim();
  const changes = picked ?? (isSlow ? 1 : USUAL_CHANGES);
  const task = useTask();
  const isReady = goals.length > 0 && !varyFault && checks.every(({ goal }) => goal);
  async function openFile(file: File): Promise<void> {
    await currentCampaign().refresh();
    openGoals(file.name, await readText(file, LIMITS.fileBytes));
  }
  function save(): void {
    goalsUnder(pinned, scenario.rules);
    download('goals.yaml', asYaml(goalsFile(pinned, writtenRules(scenario.rules))), 'application/yaml');
  }
  return (
    <>
      {goals.length === 0 && (
        <p>
          Say how a conflict should come out, and the lab looks for the simplest change to the rules that does
          it. Pin this one and set its ranges. Then change the sides, and pin as many more as you like.
        </p>
      )}
      {goals.map((goal, index) => (
        <GoalEditor
          key={index}
          check={checks[index]}
          present={scenario}
          open={goals.length <= MOST_OPEN || index === goals.length - 1}
          value={goal}
          onChange={(changed) => pin({ ...pinned, goals: goals.with(index, changed) })}
          onRemove={() => pin({ ...pinned, goals: goals.toSpliced(index, 1) })}
        />
      ))}
      <div class="row">
        <Button
          icon="plus"
          class={goals.length === 0 ? 'primary' : ''}
          onClick={() => pin(withGoal(pinned, scenario))}
        >
          Pin this as a goal
        </Button>
        <FileButton accept=".yaml,.yml,.json,.txt" onFile={(file) => task.run(() => openFile(file))}>
          Open a goals file
        </FileButton>
        {goals.length > 0 && (
          <Button icon="download" disabled={!isReady} onClick={() => task.run(save)}>
            Save as a file
          </Button>
        )}
      </div>
      <Problem>{task.problem}</Problem>
      {goals.length === 0 ? (
        <div class="row">
          <span class="faint">Or try an example:</span>
          {GOALS_EXAMPLES.map(({ file, title, text }) => (
            <Button key={file} class="small" onClick={() => task.run(() => openGoals(file, text))}>
              {title}
            </Button>
          ))}
        </div>
      ) : (
        <div class="stack tight">
          <div class="row foot">
            <Segments label="Most changes" options={CHANGES} value={changes} onChange={setChanges} />
            <Button
              class="primary"
              icon="scales"
              disabled={!isReady || !!search.running}
              onClick={() => search.start(() => goalsUnder(pinned, scenario.rules), changes)}
            >
              Search
            </Button>
          </div>
          <details open={!!pinned.vary || undefined}>
            <summary>Limit what may change</summary>
            <TextField
              label="Changes to try"
              hint="One to a line, as in a sweep: rules.insight=off,shared or sides.1.fighters.0.count=1..12. With none, it tries every option, and in a skirmish invents rules too."
              rows={3}
              fault={varyFault}
              value={pinned.vary}
              onChange={(vary) => pin({ ...pinned, vary })}
            />
          </details>
        </div>
      )}
      <Answers present={scenario} />
    </>
  );
}
