import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { stepsOf } from '../../bestiary/health.js';
import { afterFight, type Character, kitOf } from '../../campaign/character.js';
import { describeHealth } from '../../campaign/wording.js';
import { capitalised, counted } from '../../core/words.js';
import { sameName } from '../../input/names.js';
import { titleOf } from '../../scenario/title.js';
import { useCampaign } from '../campaign/current.js';
import type { ConflictView, Credentials } from '../service/service.js';
import { PickCard, ticking } from '../setup/inputs.js';
import { tableHref } from '../shell/keys.js';
import { useSite } from '../shell/site.js';
import { Form } from '../ui/form.js';
import { messageOf, useLoad } from '../ui/hooks.js';
import { Loading, Problem } from '../ui/notice.js';
import { ROSTER } from './character.js';
import { useCollection } from './collection.js';

type Fight = Extract<ConflictView, { system: 'skirmish' }>;

/** Offers to write a fight's injuries into the roster. */
export function Carry({ pass }: { pass: Credentials }): VNode {
  const { service } = useSite();
  const { value: view, error } = useLoad(() => service.view(pass), [pass.key, pass.id]);
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!view) return <Loading />;
  if (view.system === 'wager') return <Problem>That conflict is a wager, which leaves no injuries.</Problem>;
  return <Casualties view={view} back={tableHref(pass.key)} />;
}

function Casualties({ view, back }: { view: Fight; back: string }): VNode {
  const { items } = useCollection(ROSTER);
  const carried = useCampaign()?.fights.find(({ table }) => table === view.table)?.party ?? [];
  const rows = view.fighters.flatMap(({ id, name, numbers }) => {
    if (!numbers) return [];
    const { sheet, injuries } = numbers;
    const hurt = { injuries, steps: stepsOf(view.rules, sheet) };
    const known = items.find((character) => sameName(character.name, name));
    if (known && carried.includes(known.id)) return [];
    const after: Character = known
      ? afterFight(known, hurt, view.rules.health)
      : { name, stats: {}, sheet, injuries, kit: kitOf(view.rules, sheet) };
    const alone = view.fighters.every((other) => other.id === id || !sameName(other.name, name));
    return [{ id, known, after, alone, hurt }];
  });
  const [ticked, setTicked] = useState(rows.filter(({ known, alone }) => known && alone).map(({ id }) => id));
  const [saved, setSaved] = useState<number | null>(null);
  async function save(): Promise<void> {
    const chosen = rows.filter(({ id }) => ticked.includes(id));
    if (chosen.length === 0) throw new Error('Tick at least one fighter.');
    const twin = chosen.find((row) =>
      chosen.some((other) => other !== row && sameName(other.after.name, row.after.name)),
    );
    if (twin) throw new Error(`Two of these are called ${twin.after.name}. Tick only one.`);
    for (const { known, after, hurt } of chosen) {
      if (known) await ROSTER.update(known.id, (stored) => afterFight(stored, hurt, view.rules.health));
      else await ROSTER.put(after);
    }
    setSaved(chosen.length);
  }
  const leave = (
    <a class="button" href={back}>
      Back to the table
    </a>
  );
  if (saved !== null) {
    return (
      <div class="notice row apart">
        <span role="status">
          Saved {counted(saved, 'character')}. They will start their next fight as they ended this one.
        </span>
        {leave}
      </div>
    );
  }
  return (
    <section class="panel stack" aria-label="Injuries to carry">
      <h2>After {titleOf(view)}</h2>
      {carried.length > 0 && (
        <p>
          The campaign has carried the party’s injuries already. You can add any of the others to the roster.
        </p>
      )}
      <Form verb="Save to the roster" also={leave} onSubmit={save}>
        <div class="columns offers">
          {rows.map(({ id, known, after }) => (
            <PickCard key={id} title={after.name} {...ticking(id, ticked, setTicked)}>
              {known
                ? `Was ${describeHealth(known)}. Now ${describeHealth(after)}.`
                : `${capitalised(describeHealth(after))}. Not in the roster yet.`}
            </PickCard>
          ))}
        </div>
      </Form>
    </section>
  );
}
