import { SIDES } from '../../../core/step.js';
import { maskOf } from '../conditions.js';
import { fieldOf } from '../field.js';
import type { Fighter } from '../fighter.js';
import type { SkirmishScenario, Troop } from '../setup.js';
import { nextTurn, type TurnListener } from './advance.js';
import { addStrength } from './morale.js';
import { blankPosition, countStanding, type Position, standingOn, workingCopy } from './position.js';
import { setInjuries, setStatuses } from './statuses.js';
import { beginStep } from './step-start.js';
import { setSpent } from './uses.js';
import { isStalemate, victory } from './verdict.js';

/** What a fighter brings to a fight beside its sheet. */
export type Wear = Pick<Troop, 'injuries' | 'spent'>;

/** By fighter, what a scenario starts it with. */
export function startingWear({ sides }: SkirmishScenario): Wear[] {
  const wear: Wear[] = [];
  for (const { fighters } of sides)
    for (const troop of fighters) for (let left = troop.count; left > 0; left--) wear.push(troop);
  return wear;
}

/** Gives a fighter its wear, and the statuses on its sheet. Call `countStanding` afterwards. */
export function join(position: Position, fighter: Fighter, { injuries, spent }: Wear): void {
  const { powers } = position.field;
  if (powers.inUse) {
    setStatuses(position, fighter.id, maskOf(powers.statuses, fighter.sheet.statuses));
    setSpent(position, fighter.id, spent);
  }
  setInjuries(position, fighter, injuries);
}

export function joinAll(position: Position, wear: readonly Wear[]): void {
  for (const fighter of position.field.fighters) join(position, fighter, wear[fighter.id]);
  countStanding(position);
}

/** Begins a fight on a blank position. */
export function openWith(position: Position, wear: readonly Wear[], table?: TurnListener): Position {
  joinAll(position, wear);
  for (const side of SIDES) addStrength(position, side, standingOn(position, side));
  beginStep(position);
  position.result = victory(position) ?? (isStalemate(position, 1) ? 'stalemate' : null);
  if (!position.result) nextTurn(position, table);
  return position;
}

/** The opening as a working copy, so that the attacks which it works out serve the analysis that follows. */
export function workingOpening(scenario: SkirmishScenario): Position {
  return openWith(workingCopy(blankPosition(fieldOf(scenario))), startingWear(scenario));
}

export function openingPosition(scenario: SkirmishScenario, table?: TurnListener): Position {
  return openWith(blankPosition(fieldOf(scenario)), startingWear(scenario), table);
}
