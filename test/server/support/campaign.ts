import { NEWCOMER } from '../../../src/campaign/character.js';

export const character = (id, name, more = {}) => ({
  kind: 'character',
  id,
  data: { ...NEWCOMER, name, stats: { Wit: 12 }, ...more },
});

/** Whatever has "secret" in it is the GM's preparation. */
export const ENTRIES = [
  character('hask', 'Hask'),
  character('wen', 'Wen', { injuries: 1 }),
  character('absent', 'Secret stranger'),
  { kind: 'creature', id: 'wolf', data: { name: 'Wolf', offence: 2, morale: 7, notes: 'A secret howl.' } },
  { kind: 'creature', id: 'lich', data: { name: 'Secret lich' } },
  {
    kind: 'rule-set',
    id: 'grim',
    data: { name: 'Secret rules', rules: { extends: 'skirmish', insight: 'shared' } },
  },
  {
    kind: 'encounter',
    id: 'ford',
    data: {
      name: 'The ford',
      notes: 'A secret ambush.',
      rules: 'skirmish',
      ruleSet: 'grim',
      party: ['hask', 'wen'],
      creatures: [{ id: 'wolf', count: 2, hidden: true }],
    },
  },
  {
    kind: 'encounter',
    id: 'court',
    data: {
      name: 'The secret court',
      rules: 'wager',
      party: ['wen', 'hask'],
      sides: [{}, { name: 'The duke', stat: 11 }],
    },
  },
];

/** On a real server. */
export async function startCampaign(yard, name = 'The Marches', entries = ENTRIES) {
  const { gmKey: key, players } = await yard.must('POST', 'campaigns', { body: { name, entries } });
  return {
    key,
    players: Object.fromEntries(players.map((player) => [player.character, player.key])),
    contents: () => yard.must('GET', 'campaign', { key }),
    start: async (encounter = 'ford') =>
      yard.seated(await yard.must('POST', 'campaign/fights', { key, body: { encounter } })),
  };
}

export const injure = (fighter, injuries) => ({
  type: 'change',
  change: { type: 'injuries', fighter, injuries },
});
export const END = { type: 'change', change: { type: 'end', result: 'first' } };
export const leaveUses = (fighter, ability, left) => ({
  type: 'change',
  change: { type: 'uses', fighter, ability, left },
});
export const setStatus = (fighter, status, has = true) => ({
  type: 'change',
  change: { type: 'status', fighters: [fighter], status, has },
});
