import type { WagerSide } from './setup.js';

const SHORT_FORMS = new Map([
  ['str', 'strength'],
  ['dex', 'dexterity'],
  ['con', 'constitution'],
  ['int', 'intelligence'],
  ['wis', 'wisdom'],
  ['cha', 'charisma'],
  ['chr', 'charisma'],
  ['agi', 'agility'],
  ['per', 'perception'],
  ['pow', 'power'],
  ['wil', 'willpower'],
  ['will', 'willpower'],
]);

function longForm(name: string): string {
  const bare = name.trim().toLowerCase().replace(/\.$/, '');
  return SHORT_FORMS.get(bare) ?? bare;
}

/** Whether two names are of one stat, as "CHA" and "Charisma" are. */
export function sameStat(one: string, another: string): boolean {
  return longForm(one) === longForm(another);
}

/**
 * A party with each stat spelt as its first member spells it, since play matches names by letter case alone.
 * Someone who has both "Int" and "Intelligence" means two stats, so those stay apart.
 */
export function withOneSpelling(side: WagerSide): WagerSide {
  const sheets = side.members.map(({ stats }) => Object.keys(stats));
  const respelt = (name: string): string => {
    const found = sheets.map((names) => names.filter((each) => sameStat(each, name)));
    const [first = name] = found.flat();
    return found.some(({ length }) => length > 1) || first.toLowerCase() === name.toLowerCase()
      ? name
      : first;
  };
  return {
    ...side,
    statName: side.statName && respelt(side.statName),
    members: side.members.map(({ name, stats }) => ({
      name,
      stats: Object.fromEntries(Object.entries(stats).map(([stat, value]) => [respelt(stat), value])),
    })),
  };
}
