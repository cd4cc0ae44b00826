import { type Creature, PLAIN_CREATURE } from './creature.js';

type Figures = [
  defence: number,
  offence: number,
  endurance: number,
  dice: number,
  attacks: number,
  morale: number | null,
];

function creature(
  name: string,
  figures: Figures,
  description: string,
  more: Partial<Creature> = {},
): Creature {
  const [defence, offence, endurance, dice, attacks, morale] = figures;
  return {
    ...PLAIN_CREATURE,
    name,
    defence,
    offence,
    endurance,
    dice,
    attacks,
    morale,
    description,
    ...more,
  };
}

const UNDEAD = ['undead'];

/** Creatures that any scenario or campaign can name, roughly from the least dangerous to the most. */
export const STARTING_BESTIARY: readonly Creature[] = [
  creature('Giant Rat', [0, 1, 1, 1, 1, 5], 'A cellar pest as big as a terrier, bold only in a crowd.', {
    speed: 5,
  }),
  creature('Kobold', [1, 1, 2, 1, 1, 6], 'A small tunneller that trusts its traps more than its knife.', {
    speed: 4,
  }),
  creature('Goblin', [1, 2, 2, 1, 1, 7], 'A night raider who fights while the fight looks easy.'),
  creature('Cultist', [0, 1, 3, 1, 1, 11], 'A robe, a dagger and no doubts at all.', { speed: 5 }),
  creature('Wolf', [1, 2, 3, 1, 1, 7], 'It hunts in a pack, and leaves when the meal costs too much.', {
    speed: 5,
  }),
  creature(
    'Bandit',
    [1, 2, 4, 1, 1, 7],
    'A deserter in a leather coat, who would rather be paid than fight.',
  ),
  creature('Skeleton', [1, 2, 3, 1, 1, null], 'Old bones that still keep their last order.', {
    tags: UNDEAD,
  }),
  creature('Zombie', [0, 2, 5, 1, 1, null], 'It is slow and easy to hit, and it keeps coming.', {
    speed: 0,
    tags: UNDEAD,
  }),
  creature('Guard', [2, 2, 4, 1, 1, 8], 'Mail, a spear and a wish to see the end of the watch.'),
  creature('Orc', [2, 3, 3, 1, 1, 8], 'A soldier of the hill clans, with a heavy blade.', {
    speed: 2,
    heft: 1,
  }),
  creature('Giant Spider', [1, 3, 4, 1, 1, 8], 'It drops on whoever walks last.', {
    speed: 5,
    abilities: [{ name: 'venom' }],
  }),
  creature('Ghoul', [1, 2, 4, 1, 2, 9], 'A grave robber that has long since stopped selling what it finds.', {
    speed: 4,
    tags: UNDEAD,
    abilities: [{ name: 'paralysis' }],
  }),
  creature('Boar', [1, 3, 5, 1, 1, 10], 'It charges first, and is slow to notice its wounds.', {
    heft: 1,
  }),
  creature(
    'Bandit Captain',
    [2, 3, 5, 2, 1, 9],
    'The one who took the best of the plunder, and can keep it.',
    { tags: ['leader'] },
  ),
  creature('Wight', [2, 2, 5, 1, 1, null], 'A barrow’s first tenant, who shrugs off plain steel.', {
    tags: UNDEAD,
    abilities: [{ name: 'drain' }],
    statuses: ['warded'],
  }),
  creature('Knight', [3, 3, 5, 2, 1, 10], 'Plate, a longsword and twenty years of practice.', { speed: 2 }),
  creature('Bear', [1, 3, 7, 2, 2, 8], 'It wants your food, or wants you away from its cubs.', {
    abilities: [{ name: 'grab' }],
  }),
  creature('Ogre', [2, 4, 7, 2, 1, 9], 'Nine feet of appetite, with a gatepost for a club.', {
    speed: 1,
    heft: 1,
  }),
  creature('Wraith', [3, 3, 6, 2, 1, null], 'A cold shape that remembers one grievance.', {
    speed: 4,
    tags: UNDEAD,
    abilities: [{ name: 'drain' }],
    statuses: ['warded'],
  }),
  creature(
    'Troll',
    [2, 3, 9, 2, 3, 10],
    'Long arms, a longer hunger, and wounds that close until it is burnt.',
    {
      statuses: ['regenerating'],
    },
  ),
  creature('Hill Giant', [2, 5, 11, 3, 1, 8], 'A shepherd who counts other people’s flocks as his own.', {
    speed: 1,
    heft: 1,
  }),
  creature('Dragon', [4, 4, 14, 3, 3, 10], 'Old, vain and armoured like a gatehouse.', {
    abilities: [{ name: 'breath', targets: 6, margin: 2, tags: ['ranged', 'fire'] }],
    notes: ['It flies.'],
  }),
];
