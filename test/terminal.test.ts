import { expect, test } from 'vitest';
import { folderWith } from './support/cli.js';
import { KEYS, openTerminal } from './support/terminal.js';

const PEOPLE = '--first person --second person';
const DUEL = `rules: skirmish
sides: [{ fighters: [{ name: Hask, weapon: dagger }] }, { fighters: [{ name: Wolf, weapon: club }] }]`;

test('two people pick in secret, type dice, undo, stop with Ctrl-C and resume', async () => {
  const folder = folderWith();
  const first = openTerminal(folder, 'play --set rules=wager');
  await first.pick('What shall we play', "The duke's bake-off");
  await first.pick('Who plays Mirabel', 'A person');
  await first.pick('Who plays Old Tobb', 'A person');
  await first.pick('dice', 'We roll real dice');

  await first.type('Mirabel, pick in secret', 'pRoBe 88');
  await first.type('Mirabel, pick in secret', 'pRoBe 5');
  await first.type('Old Tobb, pick in secret', 'undo');
  await first.type('Mirabel, pick in secret', 'dEfEnD 3');
  await first.press('Old Tobb, pick in secret', KEYS.ctrlC);
  await first.endsWith('To resume: tiltyard play bake-off.record.json');
  expect(first.screen()).toContain('That is not on offer');
  expect(first.screen()).toMatch(/Mirabel .* pick sealed/);
  expect(first.everDrawn()).not.toMatch(/pRo|dEf|88|bet [35]/);
  expect((await folder.run('replay bake-off.record.json --json')).stdout).not.toMatch(/defend/i);

  const second = openTerminal(folder, 'play bake-off.record.json');
  await second.asks('Old Tobb, pick in secret');
  expect(second.everDrawn()).not.toContain('bet 3');
  await second.type('Old Tobb, pick in secret', '1 2');
  await second.type('Type two d20', '21 3');
  await second.type('Type two d20', '19 3');
  await second.asks('Round 2');
  expect(second.screen()).toContain('A d20 must be a whole number from 1 to 20, not 21.');
  expect(second.screen()).toContain('Mirabel loses 3 tokens: 7 → 4.');

  await second.type('Round 2: Mirabel', 'undo');
  await second.asks('These were undone.*19 3');
  await second.type('Type two d20', `${KEYS.backspace.repeat(3)}1 17`);
  await second.asks('Round 2');
  expect(second.screen()).toContain('d20 11 − 1 defend = 10, below Dexterity 14');
  expect(second.screen()).toContain('Round 2: Mirabel 9, Old Tobb 4');

  await second.type('Round 2: Mirabel', 'all in');
  await second.type('Round 2: Old Tobb', 'probe 1');
  await second.type('Type two d20', '5 20');
  await second.pick('It is over', 'Finish');
  await second.endsWith('tiltyard replay bake-off.record.json');
  expect(second.screen()).toContain('Stakes: She wins the royal contract');
  expect(await folder.json('replay bake-off.record.json --json')).toMatchObject({
    result: 'first',
    rounds: 2,
  });
  expect(Object.keys(folder.contents())).toEqual(['bake-off.record.json']);
});

test('the GM grants a bonus, changes speaker and stat, and narrates; each is saved at once', async () => {
  const folder = folderWith({ 'argument.record.json': 'Last week’s game' });
  const habit = '--set sides.1.tactics=defend';
  const table = openTerminal(folder, `play argument --first person --second computer --dice typed ${habit}`);
  const gm = async (label) => {
    await table.pick('what do you do', 'GM menu');
    await table.pick('GM menu', label);
  };
  await gm('Grant a role-play bonus');
  await table.pick('For whom', 'The company');
  await table.type('The bonus', '3');
  await table.type('The bonus', '2');
  await gm('Change who speaks');
  await table.pick('Who speaks', 'Hask');
  await gm('Switch a stat');
  await table.pick('Whose stat', 'The company');
  await table.pick('To which', 'Strength 14');
  await table.press('what do you do', KEYS.escape);
  await table.pick('GM menu', 'Narrate');
  await table.pick('Who speaks', 'Hask');
  await table.type('What happens', 'I lean on the gate.');
  await table.pick('Hask, what do you do', 'Attack');
  await table.type('Your bet', '2');
  await table.type('Type two d20', '15 15');
  await table.asks('Round 2');

  const { stdout } = await folder.run('replay argument-2.record.json');
  expect(stdout).toContain('Hask: I lean on the gate.');
  expect(stdout).toContain('d20 15 + 1 attack − 2 role-play = 14, at or below Strength 14');
  expect(folder.read('argument.record.json')).toBe('Last week’s game');
  await table.press('Round 2', KEYS.ctrlD);
  await table.endsWith('To resume: tiltyard play argument-2.record.json');
});

test('a mob attacks as one, takes an insight, is reinforced and flees', async () => {
  const folder = folderWith();
  const size = '--set sides.1.fighters.0.count=2';
  const table = openTerminal(folder, `play knight-and-mob ${PEOPLE} --dice typed ${size}`);
  await table.pick('Sir Aldous, what do you do', 'Something else');
  await table.pick('What else', 'Pass');
  await table.pick('Peasant 1, what do you do', 'All 2 attack');
  await table.type('Peasant 1 attacks Sir Aldous.*Peasant 2', '6 4');
  await table.pick('Round 2: Sir Aldous', 'GM menu');
  expect(table.screen()).toContain('1 offence − 3 defence + 1 insight = margin −1');
  expect(table.screen()).toContain('Shared: 1 insight into Sir Aldous');

  await table.pick('GM menu', 'Bring in reinforcements');
  await table.pick('For which side', 'The knight');
  await table.type('Their name', 'Squire');
  await table.type('How many', '');
  await table.pick('Which weapon', 'spear');
  await table.pick('Which armour', 'mail');
  await table.pick('Anything more', 'Endurance');
  await table.type('Endurance, or blank for the usual', '2');
  await table.pick('Anything more', 'Send them in');
  await table.pick('Round 2: Sir Aldous', 'GM menu');
  expect(table.screen()).toMatch(/Squire +●● +healthy +spear, mail, endurance 2/);
  await table.pick('GM menu', 'Have someone flee');
  await table.pick('Who', 'Peasant: all 2');
  await table.pick('How', 'Flee');
  await table.pick('It is over', 'Finish');
  await table.endsWith('The knight wins.');
});

test('a hidden fighter’s numbers never reach the shared screen', async () => {
  const table = openTerminal(folderWith(), `play party-and-monster ${PEOPLE} --dice typed`);
  await table.pick('Isaude, what do you do', 'Something else');
  await table.pick('What else', 'Change weapon');
  await table.press('To which', KEYS.escape);
  await table.pick('Isaude, what do you do', 'Attack Grulm');
  await table.type('Isaude attacks Grulm', '62');
  await table.pick('Take the benefit', 'Take 1 insight');
  await table.pick('Brother Wen, what do you do', 'Wait');
  await table.pick('Grulm, what do you do', 'Attack Hask');
  await table.type('Grulm attacks Hask', '5 3');
  await table.press('Hask, what do you do', KEYS.ctrlC);
  await table.endsWith('Grulm hits Hask: now bloodied.');
  expect(table.everDrawn()).not.toMatch(/margin|claws|stone|5 3/);
});

test('house rules: prospects, bars, several attacks, a d10, tags and morale', async () => {
  const file = `rules: skirmish-osr
sides:
  - fighters: [{ name: Ogre, weapon: club, endurance: 20, attacks: 2, die: 10, initiative: 9 }]
  - { name: Guards, morale: 7, fighters: [{ name: Pike, tags: [front, shield], endurance: 1 }, { name: Bow, tags: rear }] }`;
  const table = openTerminal(folderWith({ 'a.yaml': file }), `play a.yaml ${PEOPLE} --dice typed`);
  await table.asks('Ogre, attack 1 of 2.*Can’t attack Bow \\(ranks\\).*d10, hits on 5\\+ \\(shields\\)');
  expect(table.screen()).toMatch(/Ogre +● 20\/20.*Guards: morale 7/s);
  await table.pick('attack 1 of 2', 'Attack Pike');
  await table.type('Type the d10', '4');
  await table.pick('attack 2 of 2', 'GM menu');
  await table.pick('GM menu', 'Change gear');
  await table.pick('Who', 'Pike');
  await table.pick('Change what', 'Tags');
  await table.type('All its tags', 'Front');
  await table.pick('attack 2 of 2', 'Attack Pike');
  await table.type('Type the d10', '4');
  await table.type('A test of morale for Guards. Above 7, they flee', '62');
  await table.pick('It is over', 'Finish');
  await table.endsWith('The morale of Guards breaks, and they flee.');
  expect(table.screen()).toContain('Ogre misses Pike (attack 1 of 2; shields).');
});

test('abilities are used, statuses show, and the GM changes both', async () => {
  const file = `rules: skirmish
sides:
  - fighters: [{ name: Mira, initiative: 9, abilities: [sleep] }]
  - fighters:
      - { name: Orc, count: 2, initiative: -9 }
      - { name: Wight, hidden: yes, tags: undead, abilities: [{ name: chill, gives: held }] }`;
  const table = openTerminal(folderWith({ 'a.yaml': file }), `play a.yaml ${PEOPLE} --dice typed`);
  await table.pick('Mira, what do you do', 'Sleep');
  await table.pick('Sleep on whom.*Can’t take Wight\\.', 'Use sleep on Orc 1 and Orc 2');
  await table.type('Mira uses sleep on Orc 1.*Mira \\(at Orc 2\\)', '61');
  await table.pick('Wight, what do you do', 'Use an ability');
  await table.type('The name of the ability', 'Chill');
  await table.pick('On whom', 'Mira');
  await table.asks('Wight attacks Mira');
  expect(table.everDrawn()).not.toMatch(/chill/i);
  await table.type('Wight attacks Mira', '5');
  await table.pick('Orc 2, what do you do', 'GM menu');
  expect(table.screen()).toMatch(
    /Mira .*HELD;.*sleep \(0\s+of 1 left\).*Orc 1 +asleep, out.*numbers hidden; chill/s,
  );
  await table.pick('GM menu', 'Restore a use');
  await table.pick('Who', 'Mira');
  await table.pick('Which ability', 'sleep');
  await table.type('How many uses', '');
  await table.press('Orc 2, what do you do', KEYS.escape);
  await table.pick('GM menu', 'Bring someone back');
  await table.pick('Who', 'Orc 1');
  await table.pick('Orc 2, what do you do', 'Attack Mira');
  await table.type('Orc 2 attacks Mira', '1');
  await table.type('Mira is held. That ends on 4 or more', '4');
  await table.press('Wight, what do you do', KEYS.ctrlC);
  await table.endsWith('Mira rolls, and is no longer held.');
  expect(table.screen()).toMatch(/sleep has 1 use left.*The GM brings Orc 1 back/s);
});

test('the GM plays on from a stalemate, and changes gear to break it', async () => {
  const stalemate = 'rules: skirmish\nsides: [{ fighters: [&a { armour: plate }] }, { fighters: [*a] }]';
  const table = openTerminal(folderWith({ 'a.yaml': stalemate }), `play a.yaml ${PEOPLE} --dice typed`);
  await table.pick('A stalemate', 'Play on');
  await table.pick('Round 1: Red', 'GM menu');
  await table.pick('GM menu', 'Change gear');
  await table.pick('Who', 'Blue');
  await table.pick('Change what', 'Armour');
  await table.pick('Which armour', 'none');
  await table.pick('Round 1: Red', 'Attack Blue');
  await table.type('Red attacks Blue', '4');
  await table.asks('Round 1: Blue');
  expect(table.screen()).toContain('Red hits Blue: now bruised.');
});

test('undo says what it will take back, redo restores it, and a flight is confirmed and can be reversed', async () => {
  const table = openTerminal(folderWith({ 'a.yaml': DUEL }), `play a.yaml ${PEOPLE} --dice typed`);
  await table.pick('Hask, what do you do', 'Attack Wolf');
  await table.asks('undo: Take back the attack by Hask on Wolf');
  await table.type('Hask attacks Wolf', '4');
  await table.pick('Wolf, what do you do', 'Undo');
  await table.asks('redo: Restore the dice of Hask');
  await table.type('Hask attacks Wolf', `${KEYS.ctrlU}redo`);
  await table.pick('Wolf, what do you do', 'GM menu');
  await table.pick('GM menu', 'Show the odds');

  const flee = async (answer) => {
    await table.pick('Wolf, what do you do', 'Something else');
    await table.pick('What else', 'Flee');
    await table.pick('no more part', answer);
  };
  await flee('Go back');
  await flee('Flee');
  await table.pick('It is over', 'GM menu');
  await table.pick('GM menu', 'Bring someone back');
  await table.pick('Who', 'Wolf');
  await table.asks('Round 2: Hask');
  expect(table.screen()).toMatch(/restores the dice of Hask.*d6 4.*optimal.*Wolf flees.*Wolf returns/s);
});

test('Ctrl-C before the game begins leaves nothing behind', async () => {
  const folder = folderWith();
  const table = openTerminal(folder, 'play duel');
  await table.press('Who plays', KEYS.ctrlC);
  await table.endsWith('Who plays');
  expect(folder.contents()).toEqual({});
});

test('an interrupt that no question hears also says how to resume', async () => {
  const table = openTerminal(folderWith(), 'play bake-off --first person --second computer --dice rolled');
  await table.asks('what do you do');
  table.signal('SIGINT');
  await table.endsWith('To resume: tiltyard play bake-off.record.json');
});

test('Ctrl-C while the computer thinks saves the game, and says how to resume it', async () => {
  const folder = folderWith();
  const slow = '--set rules=wager --set sides.0.tokens=60 --set sides.1.tokens=60';
  const table = openTerminal(folder, `play bake-off --first person --second computer --dice rolled ${slow}`);
  await table.pick('what do you do', 'Defend');
  await table.type('Your bet', '2');
  await table.interrupt(/… \d/);
  await table.endsWith('To resume: tiltyard play bake-off.record.json');
  expect(JSON.parse(folder.read('bake-off.record.json')).inputs.at(-1)).toMatchObject({
    type: 'seal',
    side: 0,
  });
});
