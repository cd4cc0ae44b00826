import { LIMITS } from '../../../core/limits.js';
import { SIDES, type Side } from '../../../core/step.js';
import type { WagerChange } from '../../../systems/wager/state.js';
import { amendment, askSide, type GmMenuItem } from '../amendment.js';
import { askText, askWhole, choose, chooseIfAny } from '../prompts.js';
import type { WagerView } from './board.js';

async function askBonus(view: WagerView): Promise<WagerChange> {
  const side = await askSide(view, 'For whom?');
  return { type: 'roleplay', side, bonus: await askWhole('The bonus', 0, view.rules.maxRoleplay, 1) };
}

async function askStat(view: WagerView): Promise<WagerChange> {
  const side = await askSide(view, 'Whose stat?');
  const now = view.sides[side];
  const onSheet = now.sheet
    .filter(({ name, stat }) => name !== (now.statName ?? 'stat') || stat !== now.stat)
    .map(({ name, stat }) => ({ value: name, label: `${name} ${stat}` }));
  const listed = await chooseIfAny<string | null>('To which?', [
    ...onSheet,
    { value: null, label: 'Another…' },
  ]);
  if (listed !== null) return { type: 'stat', side, statName: listed };
  const statName = (await askText('The stat’s name', 'such as Strength')) || undefined;
  return { type: 'stat', side, statName, stat: await askWhole('Its value', 1, LIMITS.stat, now.stat) };
}

async function askTokens(view: WagerView): Promise<WagerChange> {
  const side = await askSide(view, 'Whose pile?');
  const most = view.rules.cap ?? LIMITS.number;
  return { type: 'tokens', side, tokens: await askWhole('Tokens', 0, most, view.sides[side].tokens) };
}

export function wagerAmendments(view: WagerView): GmMenuItem[] {
  const concede = amendment('Concede', async () => ({
    type: 'concede',
    side: await askSide(view, 'Who concedes?'),
  }));
  // Once both picks are revealed, the round can only be rolled or undone.
  if (!view.canAmend) return [concede];

  const membersOf = (side: Side) => view.seats.filter((seat) => seat.side === side);
  const parties = SIDES.filter((side) => membersOf(side).length > 1);
  const speaker = amendment('Change who speaks', async () => {
    const side = await askSide(view, 'For which side?', parties);
    const members = membersOf(side).map(({ name }, member) => ({ value: member, label: name }));
    return { type: 'speaker', side, member: await choose('Who speaks?', members) };
  });
  return [
    ...(view.rules.maxRoleplay > 0 ? [amendment('Grant a role-play bonus', () => askBonus(view))] : []),
    amendment('Switch a stat', () => askStat(view)),
    ...(parties.length > 0 ? [speaker] : []),
    amendment('Change a pile of tokens', () => askTokens(view)),
    concede,
  ];
}
