import { listed, spaced } from '../../../core/words.js';
import type { Finding, SideAdvice } from '../../../shared-analysis/report.js';
import type { Position } from '../kernel/position.js';
import type { SkirmishChoice } from '../state.js';
import { describeSkirmishChoice } from '../wording.js';
import type { Search } from './search.js';

/** A cost below this would show as no points. */
const NOTHING = 0.0005;

/** The figure for an ability that takes several assumes that more are named afterwards, so its label says so. */
export function adviceLabel(position: Position, choice: SkirmishChoice): string {
  const { field, actor, made } = position;
  const opens =
    choice.action === 'use' &&
    made === 0 &&
    field.powers.usable[actor.id].some(({ name, targets }) => name === choice.ability && targets > 1);
  return opens
    ? `Use ${spaced(choice.ability)}, starting with ${field.fighters[choice.target].name}`
    : describeSkirmishChoice(position, choice);
}

export function searchNotes({ mix, games }: Search, unsolved: readonly string[]): Finding[] {
  const text =
    'This fight was not solved, so each choice was played out with the same dice. ' +
    `In those games, rules of thumb stand in for the best play of ${listed(unsolved)}. ` +
    'The score and the costs are those of such games, and best play may give others. The interval and the errors allow only for the luck of the dice.';
  const notes: Finding[] = [{ code: 'simulated', text }];
  if (games === 0 || mix.some(({ error }) => error === 1))
    notes.push({
      code: 'untried',
      text: 'It is too large to try every choice. One with an error of 1 was not tried, and the rules of thumb chose instead.',
    });
  return notes;
}

/** For each ability on offer that has a limit, whether to spend a use on this turn. */
export function spendingNotes(
  { field, actor, made }: Position,
  { side, mix }: SideAdvice<SkirmishChoice>,
): Finding[] {
  return field.powers.usable[actor.id].flatMap(({ name, uses }): Finding[] => {
    const isUse = ({ choice }: (typeof mix)[number]): boolean =>
      choice.action === 'use' && choice.ability === name;
    const spends = isUse(mix[0]);
    const rival = mix.find((entry) => isUse(entry) !== spends);
    if (made > 0 || uses === null || !rival || rival.error === 1) return [];
    const { cost, error = 0 } = rival;
    const instead = spends ? 'the best other choice' : 'using it now';
    const verdict =
      cost > Math.max(error, NOTHING)
        ? `${instead} costs ${(100 * cost).toFixed(1)} points`
        : `${instead} is about as good${error > 0 ? ', as far as these games can tell' : ''}`;
    const text = spends ? `Use ${spaced(name)} now: ${verdict}.` : `Keep ${spaced(name)}: ${verdict}.`;
    return [{ code: spends ? 'spend' : 'keep', text, side }];
  });
}
