import type { Side } from '../../../core/step.js';
import { listed } from '../../../core/words.js';
import { withFighters } from '../field.js';
import { isStanding } from '../kernel/position.js';
import { copyOnto } from '../kernel/refit.js';
import { setSpent } from '../kernel/uses.js';
import { HABITS, type Habit, type Sheet } from '../setup.js';
import type { SkirmishState } from '../state.js';

/** The game, with one seat's fighters keeping to a habit whatever the file says. */
export function withSeatHabit(
  state: SkirmishState,
  seat: number,
  habit: Habit,
  spends: boolean,
): SkirmishState {
  const { position } = state;
  // Alike fighters are known by their sharing one sheet.
  const sheets = new Map<Sheet, Sheet>();
  const ordered = position.field.fighters
    .filter(({ troop }) => troop === seat)
    .map((fighter) => {
      const sheet = sheets.get(fighter.sheet) ?? { ...fighter.sheet, tactics: habit };
      sheets.set(fighter.sheet, sheet);
      return { ...fighter, sheet, habit };
    });
  const next = copyOnto(withFighters(position.field, ordered), position);
  if (position.stepField === position.field) next.stepField = next.field;
  // To a habit, a use that it may not spend is the same as one that is gone.
  for (const { id, abilities } of spends ? [] : ordered)
    setSpent(next, id, Object.fromEntries(abilities.map(({ name, uses = 0 }) => [name, uses])));
  return { ...state, position: next };
}

/** A side's habit, and those standing who keep to another: "focus, but random for Archer". */
export function describeHabits({ scenario, position }: SkirmishState, side: Side): string {
  const { field } = position;
  const { tactics } = scenario.sides[side];
  const standing = field.sides[side].filter((fighter) => isStanding(position, fighter));
  const others = HABITS.filter((habit) => habit !== tactics).flatMap((habit) => {
    const keeping = standing.filter(({ sheet }) => sheet.tactics === habit);
    const names = keeping.map(({ troop, name }) =>
      standing.every((each) => each.troop !== troop || each.sheet.tactics === habit)
        ? field.troops[troop].name
        : name,
    );
    return names.length > 0 ? [`${habit} for ${listed([...new Set(names)])}`] : [];
  });
  return others.length > 0 ? `${tactics}, but ${others.join(', and ')}` : tactics;
}
