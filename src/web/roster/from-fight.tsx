import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, kitOf } from '../../campaign/character.js';
import { describeHealth } from '../../campaign/wording.js';
import { capitalised, counted } from '../../core/words.js';
import { titleOf } from '../../scenario/title.js';
import { spentOf, withSpent } from '../../systems/skirmish/spent.js';
import { namesakeOf } from '../campaign/adding.js';
import { useCampaign } from '../campaign/current.js';
import { isLocalKey } from '../service/local-keys.js';
import type { ConflictView, Credentials } from '../service/service.js';
import { PickCard, ticking } from '../setup/inputs.js';
import { tableHref } from '../shell/keys.js';
import { useSite } from '../shell/site.js';
import { Form } from '../ui/form.js';
import { messageOf, useLoad } from '../ui/hooks.js';
import { Loading, Problem } from '../ui/notice.js';
import { toast } from '../ui/toast.js';

type SkirmishView = Extract<ConflictView, { system: 'skirmish' }>;

/** Offers to make characters of a fight's fighters, as hurt and as spent as they are. */
export function FromFight({ credentials }: { credentials: Credentials }): VNode {
  const { service } = useSite();
  const { value: view, error } = useLoad(() => service.view(credentials), [credentials.key, credentials.id]);
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!view) return <Loading />;
  if (view.system === 'wager') return <Problem>That conflict is a wager, which has no fighters.</Problem>;
  return <Fighters view={view} tableKey={credentials.key} />;
}

function Fighters({ view, tableKey }: { view: SkirmishView; tableKey: string }): VNode {
  const campaign = useCampaign();
  const [ticked, setTicked] = useState<readonly number[]>([]);
  const [saved, setSaved] = useState<number | null>(null);
  const fighters = view.fighters.flatMap(({ id, seat, name, status, abilities, numbers }) => {
    if (!numbers) return [];
    const { sheet, endurance } = numbers;
    // One who is dead by a status may have few real injuries.
    const injuries = status === 'dead' ? endurance + 1 : numbers.injuries;
    const character: Character = withSpent(
      { name, stats: {}, sheet, injuries, kit: kitOf(view.rules, sheet) },
      spentOf(abilities),
    );
    return [{ id, seat, character, isTaken: Boolean(namesakeOf(character, campaign.lists.character)) }];
  });
  async function save(): Promise<void> {
    const chosen = fighters.filter(({ id, isTaken }) => ticked.includes(id) && !isTaken);
    const characters = chosen.map(({ character }) => character);
    if (chosen.length === 0) throw new Error('Tick at least one fighter.');
    const twin = characters.find((each) => namesakeOf(each, characters) !== each);
    if (twin) throw new Error(`Two of these are called ${twin.name}. Tick only one.`);
    const ids = await campaign.saveAll(characters.map((data) => ({ kind: 'character', data })));
    setSaved(chosen.length);
    if (view.next || isLocalKey(tableKey) !== isLocalKey(campaign.key)) return;
    // From now on each is that character at the table too, unless they share their seat with the rest of a group.
    const bySeat = view.seats.map((_, seat) => {
      const [alone, another] = fighters.filter((each) => each.seat === seat);
      return another ? null : (ids[chosen.indexOf(alone)] ?? null);
    });
    await (await campaign.service())
      .follow(campaign.key, tableKey, bySeat)
      .catch((error: Error) =>
        toast(`They are saved, but this table’s later injuries won’t reach them. ${error.message}`),
      );
  }
  const back = (
    <a class="button" href={tableHref(tableKey)}>
      Back to the table
    </a>
  );
  if (saved !== null) {
    return (
      <div class="notice row apart">
        <span role="status">
          Saved {counted(saved, 'character')}. They will start their next fight as they ended this one.
        </span>
        {back}
      </div>
    );
  }
  return (
    <section class="panel stack" aria-label="Fighters to add">
      <h2>After {titleOf(view)}</h2>
      <p>Whoever came from the roster has their injuries there already. You can add any of the others.</p>
      <Form verb="Save to the roster" also={back} onSubmit={save}>
        <div class="columns offers">
          {fighters.map(({ id, character, isTaken }) => (
            <PickCard key={id} title={character.name} disabled={isTaken} {...ticking(id, ticked, setTicked)}>
              {isTaken ? 'The roster has someone of this name.' : capitalised(describeHealth(character))}
            </PickCard>
          ))}
        </div>
      </Form>
    </section>
  );
}
