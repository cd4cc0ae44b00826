import { odds } from '../analysis/odds.js';
import { simulate } from '../analysis/simulate.js';
import type { Creature } from '../bestiary/creature.js';
import type { Scenario } from '../scenario/scenario.js';
import { describeTactics, titleOf } from '../scenario/title.js';
import type { Odds, OddsOptions } from '../shared-analysis/report.js';
import { withCreatureNotes } from './creature-notes.js';
import { loadScenario, type ScenarioFlags } from './load.js';
import { figuresAsText } from './odds-text.js';
import { print, printJson, progressLine, warnIfUnsettled } from './output.js';

type OddsFlags = ScenarioFlags &
  Pick<OddsOptions, 'fractions' | 'games' | 'seed' | 'maxRounds' | 'maxStates'>;

function commandOf(figuresOf: (scenario: Scenario, options: OddsOptions) => Odds) {
  return async (file: string, flags: OddsFlags): Promise<void> => {
    const creatures: Creature[] = [];
    const scenario = await loadScenario(file, flags, { onCreature: (creature) => creatures.push(creature) });
    const figures = withCreatureNotes(
      figuresOf(scenario, { ...flags, onProgress: progressLine() }),
      creatures,
    );
    if (!flags.json)
      return print(figuresAsText([titleOf(scenario), describeTactics(scenario)], scenario, figures));
    printJson(figures);
    // The text has it among its notes.
    warnIfUnsettled(figures);
  };
}

export const oddsCommand = commandOf(odds);
export const simulateCommand = commandOf(simulate);
