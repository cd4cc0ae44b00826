import { odds } from '../analysis/odds.js';
import { simulate } from '../analysis/simulate.js';
import type { Odds, OddsOptions } from '../figures/report.js';
import type { Scenario } from '../scenario/scenario.js';
import { loadScenario, type ScenarioFlags } from './load.js';
import { oddsAsText } from './odds-text.js';
import { print, printJson, progressLine, warnIfUnsettled } from './output.js';

type OddsFlags = ScenarioFlags &
  Pick<OddsOptions, 'fractions' | 'games' | 'seed' | 'maxRounds' | 'maxStates'>;

function report(scenario: Scenario, figures: Odds, json?: boolean): void {
  if (json) printJson(figures);
  else print(oddsAsText(scenario, figures));
  // The text has it among its notes.
  if (json) warnIfUnsettled(figures);
}

export async function oddsCommand(file: string, flags: OddsFlags): Promise<void> {
  const scenario = await loadScenario(file, flags);
  report(scenario, odds(scenario, { ...flags, onProgress: progressLine() }), flags.json);
}

export async function simulateCommand(file: string, flags: OddsFlags): Promise<void> {
  const scenario = await loadScenario(file, flags);
  report(scenario, simulate(scenario, { ...flags, onProgress: progressLine() }), flags.json);
}
