import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readRosterCsv, rosterCsv } from '../../bestiary/roster-csv.js';
import { type Character, isDead, NEWCOMER, usesHeldBy } from '../../campaign/character.js';
import type { WithId } from '../../campaign/ids.js';
import { describeHealth, describeSheetAndPowers, describeStats } from '../../campaign/wording.js';
import { LIMITS } from '../../core/limits.js';
import { capitalised, counted, listed } from '../../core/words.js';
import { quoted } from '../../parsing/names.js';
import { inWords } from '../../scenario/places.js';
import { enduranceOf } from '../../systems/skirmish/health.js';
import { withSpent } from '../../systems/skirmish/spent.js';
import { addMissing } from '../campaign/adding.js';
import { useCampaign } from '../campaign/current.js';
import { Unreachable } from '../campaign/unreachable.js';
import { isLocalKey } from '../service/local-keys.js';
import { hrefOf, type PageProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { download, FileButton, readText } from '../ui/files.js';
import { useTask, useTitle } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { Shield } from '../ui/shield.js';
import { useStored } from '../ui/stored.js';
import { toast } from '../ui/toast.js';
import { Discard } from './discard.js';
import { type CharacterEdit, CharacterEditor, gearOnOffer, NEW_CHARACTER } from './editor.js';
import { readRosterFile, rosterFile } from './file.js';
import { FromFight } from './from-fight.js';
import { LeftBehind } from './left-behind.js';
import { UsesLeft } from './uses.js';
import { WoundMarks } from './wound-marks.js';
import './roster.css';

/** `#/roster`. With `key` and `id`, it offers to add that fight's fighters. */
export function RosterPage({ route }: PageProps): VNode {
  useTitle('Roster');
  const campaign = useCampaign();
  const [key, id] = [route.query.get('key'), route.query.get('id')];
  return (
    <div class="page stack">
      <div class="stack tight">
        <h1>The roster</h1>
        <p class="faint wraps">
          Characters to bring into any conflict, as their last fight left them.{' '}
          {campaign.key && (
            <>
              They belong to{' '}
              <a href={hrefOf('campaign/party')}>{campaign.settings?.name ?? 'the open campaign'}</a>
              {isLocalKey(campaign.key) &&
                ', which is kept only in this browser, so export a copy now and then'}
              .
            </>
          )}
        </p>
      </div>
      <Unreachable />
      {campaign.isLoaded && (
        <>
          {key && id && <FromFight key={id} credentials={{ key, id }} />}
          <Roster />
        </>
      )}
    </div>
  );
}

function canHeal(character: Character): boolean {
  return character.injuries > 0 && !isDead(character);
}

/** Every character, and what can be done with them. `children` are more buttons. */
export function Roster({ children }: { children?: ComponentChildren }): VNode {
  const campaign = useCampaign();
  const items = campaign.lists.character;
  const [editing, setEditing] = useStored<CharacterEdit | null>('character', null, 'history');
  const [unread, setUnread] = useState<readonly string[]>([]);
  const [healing, setHealing] = useState(false);
  const task = useTask();
  const hurt = items.filter(canHeal);
  async function open(file: File): Promise<void> {
    setUnread([]);
    const text = await readText(file, LIMITS.fileBytes);
    const read =
      /\.json$/i.test(file.name) || /^\s*[{[]/.test(text)
        ? { characters: readRosterFile(text, file.name), unread: [] }
        : inWords(() => readRosterCsv(text, { file: file.name, rules: gearOnOffer(NEWCOMER.kit) }));
    if (read.characters.length === 0) throw new Error(`${file.name} has no characters in it.`);
    const added = await addMissing(campaign, 'character', read.characters);
    setUnread(read.unread);
    toast(
      added.length > 0 ? `Added ${counted(added.length, 'character')}.` : 'The roster has them all already.',
    );
  }
  async function changeAll(needsIt: (each: Character) => unknown, change: Partial<Character>): Promise<void> {
    await campaign.refresh();
    const edits = campaign.lists.character
      .filter(needsIt)
      .map((base) => ({ kind: 'character' as const, base, data: { ...base, ...change } }));
    await campaign.saveAll(edits);
  }
  async function rest(): Promise<void> {
    await changeAll(({ spent }) => spent, { spent: undefined });
    toast('The party has rested, and has all its uses back.');
  }
  return (
    <div class="stack">
      <div class="row">
        <Button icon="plus" class="primary" onClick={() => setEditing(NEW_CHARACTER)}>
          New character
        </Button>
        {children}
        {hurt.length > 0 && (
          <Button icon="sun" onClick={() => setHealing(true)}>
            Heal everyone
          </Button>
        )}
        {items.some(({ spent }) => spent) && (
          <Button
            icon="moon"
            title="Gives back every spent use. It heals nobody."
            onClick={() => task.run(rest)}
          >
            Rest the party
          </Button>
        )}
        <FileButton accept=".json,.csv,.tsv,.txt" onFile={(file) => task.run(() => open(file))}>
          Import
        </FileButton>
        <Button
          icon="download"
          disabled={items.length === 0}
          onClick={() => download('roster.json', rosterFile(items), 'application/json')}
        >
          Export
        </Button>
        <Button
          icon="download"
          disabled={items.length === 0}
          onClick={() => download('roster.csv', rosterCsv(items), 'text/csv')}
        >
          Export as CSV
        </Button>
      </div>
      <Problem>{task.problem}</Problem>
      {unread.length > 0 && (
        <p class="notice wraps" role="status">
          A character has no place for {listed(unread.map(quoted), 'or')}, so{' '}
          {unread.length > 1 ? 'those columns were' : 'that column was'} left out.
        </p>
      )}
      <LeftBehind campaign={campaign} />
      {items.length === 0 ? (
        <p class="panel flourish empty-roster">
          Nobody has signed the roll yet. Add a character, or save the fighters when a skirmish ends.
        </p>
      ) : (
        <ul class="plain columns roster">
          {items.map((character) => (
            <Card
              key={character.id}
              character={character}
              onEdit={() => setEditing({ base: character, character })}
            />
          ))}
        </ul>
      )}
      {editing && <CharacterEditor value={editing} onChange={setEditing} />}
      {healing && (
        <Confirm
          title="Heal everyone?"
          verb="Heal them"
          onConfirm={() => changeAll(canHeal, { injuries: 0 })}
          onClose={() => setHealing(false)}
        >
          This clears the injuries of {counted(hurt.length, 'character')}. The dead stay dead.
        </Confirm>
      )}
    </div>
  );
}

function Card({ character, onEdit }: { character: WithId<Character>; onEdit: () => void }): VNode {
  const { id, name, sheet, injuries, kit } = character;
  const task = useTask();
  const campaign = useCampaign();
  async function change(changed: (now: Character) => Character): Promise<void> {
    // A fight may have changed them since this card was drawn.
    await campaign.refresh();
    const now = campaign.lists.character.find((each) => each.id === id);
    if (now) await campaign.save('character', changed(now), now);
  }
  const heal = (): Promise<void> =>
    change((now) => (canHeal(now) ? { ...now, injuries: now.injuries - 1 } : now));
  const spend = (ability: string, by: number): Promise<void> =>
    change((now) => {
      const held = usesHeldBy(now).find((each) => each.name === ability);
      return held ? withSpent(now, { ...now.spent, [ability]: held.spent + by }) : now;
    });
  return (
    <li class="panel stack tight" aria-label={name}>
      <h2 class="with-shield">
        <Shield name={name} side={0} />
        {name}
      </h2>
      <p>{capitalised(describeSheetAndPowers(character))}</p>
      <p class="faint">{describeStats(character) || 'No stats for a wager'}</p>
      <WoundMarks
        injuries={injuries}
        endurance={enduranceOf(kit, sheet)}
        health={describeHealth(character)}
      />
      {!isDead(character) && (
        <UsesLeft
          held={usesHeldBy(character)}
          onSpend={(ability, by) => task.run(() => spend(ability, by))}
        />
      )}
      <Problem>{task.problem}</Problem>
      <div class="row apart">
        <span class="row">
          <Button class="small" onClick={onEdit}>
            Edit
          </Button>
          {!isDead(character) && (
            <Button class="small" disabled={injuries === 0} onClick={() => task.run(heal)}>
              Heal {sheet.endurance ? 'an injury' : 'a step'}
            </Button>
          )}
        </span>
        <Discard what={name} onDiscard={() => campaign.remove('character', character)} />
      </div>
    </li>
  );
}
