import type { Result } from '../../core/step.js';
import { agreeing } from '../../core/words.js';
import type { Command } from '../../match/command-schema.js';
import type { Match } from '../../match/match.js';
import type { View } from '../../match/view.js';
import { print } from '../output.js';
import { amendment, type GmMenuItem, setting } from './amendment.js';
import { interruptible } from './interruptible.js';
import { askText, Back, choose, Leave } from './prompts.js';
import { screensOf } from './screens.js';
import { PLAYERS } from './setup.js';
import { undoOffers } from './shortcuts.js';

function goBack(): never {
  throw new Back();
}

function leave(): never {
  throw new Leave();
}

async function narrate({ seats }: View): Promise<Command> {
  const seat = await choose<number | undefined>('Who speaks?', [
    { value: undefined, label: 'The GM' },
    ...seats.map(({ name }, index) => ({ value: index, label: name })),
  ]);
  return { type: 'say', seat, text: (await askText('What happens?')) || goBack() };
}

async function showOdds(match: Match): Promise<never> {
  const { oddsInPlay } = await import('../odds-in-play.js');
  print(`\n${interruptible(() => oddsInPlay(match))}`);
  return goBack();
}

async function handOver({ seats }: View): Promise<Command> {
  const seat = await choose(
    'Which seat?',
    seats.map(({ name, player }, index) => ({ value: index, label: name, hint: player })),
  );
  const { name, player } = seats[seat];
  return { type: 'player', seat, player: await choose(`Who plays ${name}?`, PLAYERS, player) };
}

function askResult({ sides }: View): Promise<Result> {
  return choose<Result>('How does it end?', [
    { value: 'first', label: agreeing(sides[0].name, 'win') },
    { value: 'second', label: agreeing(sides[1].name, 'win') },
    { value: 'draw', label: 'A draw' },
    { value: 'stalemate', label: 'A stalemate' },
  ]);
}

/** The GM's menu. The players can see it too, so it lists only what is in `shown`, a spectator's view. */
export async function gmCommand(match: Match, gm: View, shown: View): Promise<Command> {
  const screens = screensOf(shown);
  const offers: GmMenuItem[] = [
    ...screens.amendments(shown),
    { label: 'Narrate', value: () => narrate(shown) },
    ...(shown.result ? [] : [{ label: 'Show the odds', value: () => showOdds(match) }]),
    { label: 'Change who plays', value: () => handOver(shown) },
    shown.settings.dice === 'typed'
      ? setting('Have the dice rolled', { dice: 'rolled' })
      : setting('Type in real dice', { dice: 'typed' }),
    ...screens.settings(shown),
    ...(!shown.result || shown.canAmend
      ? [amendment('End it here', async () => ({ type: 'end', result: await askResult(shown) }))]
      : []),
    ...undoOffers(gm).map((offer) => ({ ...offer, value: () => ({ type: offer.value }) })),
    { label: 'Save and stop', value: leave },
    { label: 'Back', value: goBack },
  ];
  return (await choose('GM menu (Esc goes back)', offers))();
}
