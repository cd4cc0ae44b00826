// A party with a cleric and a magic-user, and foes with venom.

export const casters = (spells = ['sleep', 'magic-missile']) => [
  { name: 'Fighter', weapon: 'longsword', armour: 'plate', tags: ['shield'], endurance: 8 },
  {
    name: 'Cleric',
    weapon: 'club',
    armour: 'mail',
    tags: ['shield'],
    endurance: 6,
    abilities: [{ name: 'cure', uses: 2 }, 'bless'],
  },
  { name: 'Thief', weapon: 'shortsword', armour: 'leather' },
  { name: 'Mage', weapon: 'dagger', abilities: spells },
];

export const spiders = (count) => [
  { name: 'Spider', weapon: 'spear', armour: 'leather', count, abilities: ['venom'] },
];
