import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isDead } from '../../../campaign/character.js';
import { type Encounter, readEncounter } from '../../../campaign/encounter.js';
import type { Kept } from '../../../campaign/ids.js';
import { LIMITS } from '../../../core/limits.js';
import { SIDES } from '../../../core/step.js';
import { listed } from '../../../core/words.js';
import { ABOUT_LOSSES, describeMethod } from '../../../figures/wording.js';
import { systemOf } from '../../../match/game.js';
import { describeTactics } from '../../../scenario/title.js';
import { useJob } from '../../jobs/use-job.js';
import { NameField } from '../../setup/inputs.js';
import { packScenario } from '../../setup/link.js';
import { playQuery } from '../../setup/play.js';
import { go, hrefOf } from '../../shell/route.js';
import { Button } from '../../ui/button.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { binder, TextField } from '../../ui/fields.js';
import { useTask } from '../../ui/hooks.js';
import { Problem } from '../../ui/notice.js';
import { useStored } from '../../ui/stored.js';
import { toast } from '../../ui/toast.js';
import type { OpenCampaign } from '../open.js';
import { cast, shelvesFor } from './casting.js';
import { Caveats, Chances } from './figures.js';
import { CreaturePicker, Creatures } from './foes.js';
import { Extras, HabitField, OpponentsStat, PartyPicker, PlayFields, RulesField, SideName } from './parts.js';

interface Edit {
  /** As it was stored when the editing began. A new one has none. */
  readonly base?: Kept<Encounter>;
  readonly encounter: Encounter;
}

export const NEW = 'new';
const LIST = hrefOf('campaign/encounters');

export function draftName({ key }: OpenCampaign, id: string): string {
  return `${key}.encounter.${id}`;
}

function blank({ lists }: OpenCampaign): Encounter {
  const living = lists.character.filter((character) => !isDead(character)).map(({ id }) => id);
  return { ...readEncounter({ name: NEW, rules: 'skirmish', party: living }), name: '' };
}

export function Builder({ campaign, id }: { campaign: OpenCampaign; id: string }): VNode {
  const [edit, setEdit] = useStored<Edit | null>(draftName(campaign, id), null, 'tab');
  const stored = campaign.lists.encounter.find((each) => each.id === id);
  const untouched = useMemo(
    () => (id === NEW ? { encounter: blank(campaign) } : stored && { base: stored, encounter: stored }),
    [stored, campaign.lists.character],
  );
  const shown = edit ?? untouched;
  if (shown)
    return <Building campaign={campaign} edit={shown} isChanged={edit !== null} onChange={setEdit} />;
  return (
    <p class="panel">
      There is no such encounter. It may have been deleted. <a href={LIST}>See the others.</a>
    </p>
  );
}

interface BuildingProps {
  readonly campaign: OpenCampaign;
  readonly edit: Edit;
  readonly isChanged: boolean;
  readonly onChange: (edit: Edit | null) => void;
}

function Building({ campaign, edit: { base, encounter }, isChanged, onChange }: BuildingProps): VNode {
  const task = useTask();
  const change = (changed: Encounter): void => onChange({ base, encounter: changed });
  const part = { campaign, value: encounter, onChange: change };
  const bind = binder(encounter, change);
  const shelves = shelvesFor([encounter], campaign.lists);
  const { scenario, fault } = useMemo(() => cast(encounter, shelves), [encounter, campaign.lists]);
  const job = useJob('encounterOdds', scenario ? { ...scenario, title: null } : null, { preload: true });
  const odds = job.result?.output;
  const isFight = Boolean(systemOf(encounter.rules).turns);
  const foes = shelves.creature.map(({ name }) => name);
  const usualName = foes.length === 0 ? 'An encounter' : listed(foes).slice(0, LIMITS.name);

  async function save(): Promise<string> {
    const name = encounter.name.trim() || usualName;
    const id = await campaign.save('encounter', { ...encounter, name }, base);
    leave();
    toast(`Saved ${name}.`);
    return id;
  }
  function leave(): void {
    onChange(null);
    go(LIST, { replace: true });
  }
  async function start(): Promise<void> {
    const id = await save();
    // The list is on show by now, so it is there that a failure is told.
    await campaign
      .start(id)
      .catch((error: Error) => toast(`It is saved, but did not start. ${error.message}`));
  }
  return (
    <>
      <NameField
        label="Name"
        hint="Players see it once it starts."
        placeholder={usualName}
        {...bind('name')}
      />
      <div class="columns fit campaign-parts">
        <div class="stack">
          <section class="panel stack side-form side-0" aria-label="The party">
            <h2>The party</h2>
            <PartyPicker {...part} />
            <Extras side={encounter.sides[0]} />
            {encounter.sides[0].name !== undefined && <SideName side={0} {...part} />}
          </section>
          {isFight && (
            <section class="panel stack" aria-label="Add creatures">
              <h2>Add creatures</h2>
              <CreaturePicker {...part} />
            </section>
          )}
        </div>
        <div class="stack">
          <section class="panel stack side-form side-1" aria-label="The foes">
            <h2>The foes</h2>
            <Extras side={encounter.sides[1]} />
            {isFight && <Creatures {...part} />}
            <OpponentsStat {...part} />
            <SideName side={1} {...part} />
          </section>
          {scenario && job.result && odds && (
            <section class="panel stack tight" aria-label="About the chances">
              <h2>About the chances</h2>
              <small class="wraps">
                {describeMethod(odds)} {describeTactics(job.result.input)}{' '}
                {odds.sides &&
                  `The party is as hurt as it is now, and only its losses count. ${ABOUT_LOSSES}`}
              </small>
              <Caveats notes={odds.notes} creatures={shelves.creature} />
              <a href={hrefOf('new', { s: packScenario(scenario), ...playQuery(encounter) })}>
                Open a copy in set-up
              </a>
            </section>
          )}
        </div>
      </div>
      <section class="panel stack" aria-label="Rules and play">
        <h2>Rules and play</h2>
        <div class="columns">
          <RulesField {...part} />
          {isFight && SIDES.map((side) => <HabitField key={side} side={side} {...part} />)}
        </div>
        <PlayFields {...part} />
        <TextField
          label="Notes"
          hint="For you alone."
          rows={3}
          maxLength={LIMITS.narration}
          {...bind('notes')}
        />
      </section>
      <div class="setup-bar builder-bar">
        <Problem>{task.problem ?? job.problem}</Problem>
        {fault ? <p class="wraps">{fault}</p> : <Chances {...job} />}
        <div class="row">
          <Button class="primary" aria-disabled={task.busy} onClick={() => task.run(save)}>
            Save
          </Button>
          <Button disabled={!scenario} aria-disabled={task.busy} onClick={() => task.run(start)}>
            Save and start
          </Button>
          {isChanged && (
            <ConfirmButton
              class="quiet"
              label="Discard"
              title="Discard your changes?"
              verb="Discard them"
              onConfirm={leave}
            >
              {base ? 'The encounter stays as it was last saved.' : 'This encounter has not been saved.'}
            </ConfirmButton>
          )}
        </div>
      </div>
    </>
  );
}
