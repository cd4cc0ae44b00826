import { Campaigns } from '../../../src/campaign/use-cases.js';
import { UseCases } from '../../../src/table-service/use-cases.js';
import { ENTRIES } from './campaign.js';
import { sameThread } from './yard.js';

/** An unsaved skirmish. A string is a character's id, and anything else a fighter typed by hand. */
export function skirmishOf(first, second = [{ name: 'Ogre', endurance: 40 }]) {
  const sides = [first, second].map((people, side) => ({
    name: `Side ${side}`,
    fighters: people.map((person) => (typeof person === 'string' ? { character: person } : person)),
  }));
  return { rules: 'skirmish', sides };
}

/** A new campaign on one of `STORES`, and what its GM can do. `other` is a second device, and `reopen` a restart. */
export async function campaignOn(setUp, entries = ENTRIES) {
  const { open, another, read, watch } = setUp();
  let key: string;
  function clientOf(store) {
    const tables = new UseCases(store, sameThread());
    const campaigns = new Campaigns(store.campaigns, store, tables);
    const contents = (since = 0) => campaigns.contents(key, { since: `${since}` });
    const dataOf = async (wanted) => (await contents()).entries.find(({ id }) => id === wanted)?.data;
    const edit = (...edits) => campaigns.edit(key, { edits });
    async function change(kind, id, fields) {
      const base = await dataOf(id);
      return edit({ kind, id, base, data: fields && { ...base, ...fields } });
    }
    function at(links) {
      const gm = { id: links.id, key: links.gmKey };
      const send = async (...commands) => {
        for (const command of commands) await tables.send(gm, command);
      };
      return { links, gm, send };
    }
    async function reissue(character) {
      const links = await campaigns.reissue(key, { character });
      key = links.gmKey;
      return links;
    }
    return {
      store,
      tables,
      campaigns,
      contents,
      dataOf,
      edit,
      change,
      at,
      reissue,
      fight: async (encounter = 'ford', more = {}) => at(await campaigns.start(key, { encounter, ...more })),
      view: async (credentials) => read(await tables.view(credentials)),
      watch: (credentials, watcher) => watch(store, credentials, watcher),
      injuries: async () => [(await dataOf('hask')).injuries, (await dataOf('wen')).injuries],
    };
  }
  const first = clientOf(open());
  const links = await first.campaigns.create({ name: 'The Marches', entries });
  key = links.gmKey;
  const players = Object.fromEntries(links.players.map((player) => [player.character, player.key]));
  return { ...first, key, players, other: clientOf(another(first.store)), reopen: () => clientOf(open()) };
}
