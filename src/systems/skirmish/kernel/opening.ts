import { SIDES } from '../../../core/step.js';
import { fieldOf } from '../field.js';
import type { SkirmishScenario } from '../setup.js';
import { nextTurn, type TurnListener } from './advance.js';
import { addStrength } from './morale.js';
import { blankPosition, countStanding, type Position, standingOn, workingCopy } from './position.js';
import { beginStep } from './step-start.js';
import { isStalemate, victory } from './verdict.js';

/** By fighter, the injuries that a scenario starts it with. */
export function startingInjuries({ sides }: SkirmishScenario): number[] {
  const injuries: number[] = [];
  for (const { fighters } of sides)
    for (const troop of fighters)
      for (let left = troop.count; left > 0; left--) injuries.push(troop.injuries);
  return injuries;
}

/** Begins a fight on a blank position, with these injuries by fighter. */
export function openWith(position: Position, injuries: readonly number[], table?: TurnListener): Position {
  position.cells.set(injuries);
  countStanding(position);
  for (const side of SIDES) addStrength(position, side, standingOn(position, side));
  beginStep(position);
  position.result = victory(position) ?? (isStalemate(position, 1) ? 'stalemate' : null);
  if (!position.result) nextTurn(position, table);
  return position;
}

/** The opening as a working copy, so that the attacks which it works out serve the analysis that follows. */
export function workingOpening(scenario: SkirmishScenario): Position {
  return openWith(workingCopy(blankPosition(fieldOf(scenario))), startingInjuries(scenario));
}

export function openingPosition(scenario: SkirmishScenario, table?: TurnListener): Position {
  return openWith(blankPosition(fieldOf(scenario)), startingInjuries(scenario), table);
}
