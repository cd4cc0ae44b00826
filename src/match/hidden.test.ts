import { expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { skirmish, tableFor } from '../../test/support/table.js';

/** The hero hits a hidden troll, who misses in return. */
function exchange(troll, faces) {
  const table = tableFor(skirmish([{ name: 'Hero', weapon: 'shortsword' }], [{ name: 'Troll', ...troll }]), {
    faces,
  });
  table.move(0, { action: 'attack', target: 1 });
  table.move(1, { action: 'attack', target: 0 });
  return table;
}

test('two hidden fighters with different numbers look the same to everyone else', () => {
  const one = exchange({ hidden: true, weapon: 'axe', armour: 'mail' }, [4, 1]);
  const another = exchange({ hidden: true, weapon: 'polearm', armour: 'leather', dice: 2 }, [4, 3, 2]);
  expect(one.story(0)).toContain('Hero hits Troll: hurt.');
  for (const role of [0, 'spectator']) expect(one.view(role)).toEqual(another.view(role));
  for (const role of [1, 'gm']) expect(one.view(role).fighters[1].numbers).toMatchObject({ injuries: 1 });
  expect(one.story('gm')).toContain('2 offence − 2 defence');
});

test('hiding a fighter covers its past, and showing it uncovers only what follows', () => {
  const shown = exchange({ weapon: 'axe', armour: 'mail' }, [4, 1]);
  expect(shown.story(0)).toContain('defence');
  shown.change({ type: 'sheet', fighters: [1], sheet: { hidden: true } });
  expect(shown.story(0)).not.toContain('defence');

  const hidden = exchange({ hidden: true, weapon: 'axe', armour: 'mail' }, [4, 1]);
  hidden.change({ type: 'sheet', fighters: [1], sheet: { hidden: false } });
  expect(hidden.story(0)).not.toContain('defence');
  expect(hidden.view(0).fighters[1].numbers.defence).toBe(2);
});

test('the GM’s changes to a hidden fighter are told without their numbers', () => {
  const table = exchange({ hidden: true, weapon: 'axe', armour: 'mail' }, [4, 1]);
  table.change({ type: 'sheet', fighters: [1], sheet: { armour: 'plate' } });
  table.change({ type: 'injuries', fighter: 1, injuries: 3 });
  expect(table.story('gm')).toMatch(/plate[\s\S]*bloodied/);
  expect(JSON.stringify(table.view(0).log)).not.toMatch(/plate|bloodied|"injuries":3/);
});

const GEAR = {
  weapons: { claws: { tier: 3, speed: 1 }, sling: { tier: 1, speed: 6 } },
  armour: { 'stone-hide': 2 },
};

function lair(options) {
  const troll = { name: 'Troll', weapon: 'claws', armour: 'stone-hide', hidden: true };
  return tableFor(skirmish([{ name: 'Hero', weapon: 'sling' }, { name: 'Squire' }], [troll], GEAR), options);
}

test('a hidden fighter’s own gear is known to its seat and the GM, until it is shown', () => {
  const table = lair();
  const told = (role) => /claws|stone-hide/.test(JSON.stringify(table.view(role)));
  expect([0, 1, 'spectator', 2, 'gm'].map(told)).toEqual([false, false, false, true, true]);
  expect(Object.keys(table.view(1).rules.weapons)).toContain('sling');
  table.change({ type: 'sheet', fighters: [2], sheet: { hidden: false } });
  expect(told(0)).toBe(true);
});

test('nobody can take up its claws, and asking does not tell that they exist', () => {
  const table = lair();
  const rearm = (weapon) => refusal(() => table.move(0, { action: 'change-weapon', weapon }));
  expect(rearm('claws')).toMatch(/^illegal-choice/);
  expect(rearm('claws')).toBe(rearm('fangs'));
  expect(JSON.stringify(table.view('gm').seatPrompts)).not.toContain('claws');
});

test('the table says when the computer chooses by numbers hidden from its seat', () => {
  const host = { computer: () => undefined };
  const says = (players) => lair({ players, host }).view('spectator').computerSeesHidden;
  expect(says(['person', 'person', 'computer'])).toBe(false);
  expect(says(['person', 'computer', 'person'])).toBe(true);
});

test('withheld odds come with their reason', () => {
  const table = lair({ settings: { advice: true } });
  expect(table.view(0).oddsWithheld).toMatch(/give away a hidden fighter/);
  expect(table.view('gm').oddsWithheld).toMatch(/^Players get no odds/);
  expect(table.view(2).oddsWithheld).toBeNull();
});

test('the prompts for a shared screen are the same whatever a hidden fighter’s numbers', () => {
  const covered = (sheet, faces) => {
    const troll = { name: 'Troll', hidden: true, initiative: 9, ...sheet };
    const table = tableFor(skirmish([troll], [{ armour: 'plate' }], { insight: 'personal' }), { faces });
    const turn = table.view('gm').coveredPrompts;
    table.move(0, { action: 'attack', target: 1 });
    expect(table.view('gm').seatPrompts).toMatchObject([{ kind: 'benefit', faces }]);
    expect([0, 1, 'spectator'].map((role) => table.view(role).coveredPrompts)).toEqual([null, null, null]);
    return [turn, table.view('gm').coveredPrompts];
  };
  const plain = covered({ weapon: 'club' }, [6]);
  expect(plain.map(([{ kind }]) => kind)).toEqual(['turn', 'benefit']);
  expect(covered({ weapon: 'spear', dice: 2, attacks: 3, strong: true }, [2, 6])).toEqual(plain);
});
