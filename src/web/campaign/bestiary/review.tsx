import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Creature, creatureKey } from '../../../bestiary/creature.js';
import type { ConvertedFigure, ImportedCreature } from '../../../bestiary/stat-blocks/convert.js';
import { grouped } from '../../../core/words.js';
import { quoted } from '../../../parsing/names.js';
import { same } from '../../../parsing/source.js';
import { Fold, NameField } from '../../setup/inputs.js';
import { powerNames } from '../../setup/skirmish/sheet-abilities.js';
import { Button } from '../../ui/button.js';
import { binder, type Editing, Switch } from '../../ui/fields.js';
import { messageOf, useTask } from '../../ui/hooks.js';
import { Problem } from '../../ui/notice.js';
import { useStored } from '../../ui/stored.js';
import { toast } from '../../ui/toast.js';
import type { EntryEdit, OpenCampaign } from '../open.js';
import { FigureField, typedCreature, WordFields } from './fields.js';
import { CreatureSearch, creatureCount } from './search.js';

interface Correction {
  /** Only the fields that the GM changed, so that the others still follow the text and the conversion table. */
  readonly fields?: Partial<Creature>;
  readonly leftOut?: boolean;
}

/** By the name that was read, which stays the same while the lines around it are edited. */
export type Corrections = Readonly<Record<string, Correction>>;

const CONVERTED: readonly ConvertedFigure[] = [
  'defence',
  'offence',
  'endurance',
  'dice',
  'attacks',
  'morale',
];

interface ReviewProps extends Editing<Corrections> {
  readonly campaign: OpenCampaign;
  readonly read: readonly ImportedCreature[];
  /** How many more could not be read. */
  readonly unread: number;
  /** The text has changed since this was read. */
  readonly isStale: boolean;
  readonly onSaved: () => void;
}

/** What was read, to be corrected and then saved: all of it, or none. */
export function Review({ campaign, read, unread, isStale, value, onChange, onSaved }: ReviewProps): VNode {
  const task = useTask();
  const [replace, setReplace] = useStored('replace', false, 'history');
  const [onlyDoubts, setOnlyDoubts] = useStored('doubts', false, 'history');
  const known = useMemo(
    () => new Map(campaign.lists.creature.map((creature) => [creatureKey(creature.name), creature])),
    [campaign.lists.creature],
  );
  const all = useMemo(
    () =>
      read.map((imported) => ({ ...imported.creature, imported, key: creatureKey(imported.creature.name) })),
    [read],
  );
  const doubtful = useMemo(
    () => all.filter(({ imported }) => Object.keys(imported.doubts).length > 0),
    [all],
  );
  const correctionOf = (name: string): Correction => (Object.hasOwn(value, name) ? value[name] : {});
  const chosen = all.flatMap(({ name, key: readKey, imported }) => {
    const { fields, leftOut } = correctionOf(name);
    const key = fields?.name === undefined ? readKey : creatureKey(fields.name);
    return leftOut ? [] : [{ imported, fields, key, base: known.get(key) }];
  });
  const namesakes = chosen.filter(({ base }) => base).length;
  const saving = chosen.filter(({ base }) => replace || !base);

  async function save(): Promise<void> {
    const lines = new Map<string, number>();
    const changes = saving.map(({ imported: { creature, line }, fields, key, base }): EntryEdit => {
      try {
        if (lines.has(key))
          throw new Error(`Line ${lines.get(key)} has that name too. Rename one, or leave it out.`);
        lines.set(key, line);
        return {
          kind: 'creature',
          data: fields ? typedCreature({ ...creature, ...fields }) : creature,
          base,
        };
      } catch (error) {
        throw new Error(`${quoted(fields?.name || creature.name)}, on line ${line}: ${messageOf(error)}`);
      }
    });
    await campaign.saveAll(changes);
    toast(`Saved ${creatureCount(changes.length)}.`);
    onSaved();
  }
  if (read.length === 0)
    return (
      <p class="notice">No creature was found. A stat block needs a name, an armour class and hit dice.</p>
    );
  return (
    <>
      <h2 class="ruled">Check what was read</h2>
      {namesakes > 0 && (
        <Switch
          label={`Replace the ${creatureCount(namesakes)} that the bestiary already has`}
          hint="Otherwise yours stay as they are. To keep both, rename the new one."
          value={replace}
          onChange={setReplace}
        />
      )}
      {doubtful.length > 0 && (
        <Switch
          label={`Show only the ${grouped(doubtful.length)} with a figure in doubt`}
          value={onlyDoubts}
          onChange={setOnlyDoubts}
        />
      )}
      <CreatureSearch
        label="Search what was read"
        items={onlyDoubts && doubtful.length > 0 ? doubtful : all}
        page={12}
        class="columns readings"
      >
        {({ name, imported }) => (
          <Reading
            key={name}
            imported={imported}
            isKnown={known.has(creatureKey(correctionOf(name).fields?.name ?? name))}
            value={correctionOf(name)}
            onChange={(correction) => onChange({ ...value, [name]: correction })}
          />
        )}
      </CreatureSearch>
      <div class="setup-bar stack tight">
        <Problem>{task.problem && `${task.problem}\nNothing was saved.`}</Problem>
        <div class="row">
          <Button
            class="primary"
            disabled={isStale || saving.length === 0}
            aria-disabled={task.busy}
            onClick={() => task.run(save)}
          >
            Save {creatureCount(saving.length)}
          </Button>
          {saving.length < read.length && (
            <small>{grouped(read.length - saving.length)} will be left out.</small>
          )}
          {unread > 0 && <span class="badge gold">{grouped(unread)} not read</span>}
        </div>
      </div>
    </>
  );
}

interface ReadingProps extends Editing<Correction> {
  readonly imported: ImportedCreature;
  readonly isKnown: boolean;
}

function Reading({ imported, isKnown, value, onChange }: ReadingProps): VNode {
  const { creature: asRead, line, from, doubts } = imported;
  const creature = { ...asRead, ...value.fields };
  function correct(changed: Creature): void {
    const fields = Object.entries(changed).filter(([key, own]) => !same(own, asRead[key as keyof Creature]));
    onChange({ ...value, fields: Object.fromEntries(fields) });
  }
  const editing = { value: creature, onChange: correct };
  const unsourced = Object.keys(from).length > 0 ? 'Not in the text' : 'As given';
  return (
    <li class="panel stack tight wraps" aria-label={asRead.name}>
      <NameField
        label="Name"
        hint={`Line ${line}.${isKnown ? ' The bestiary already has this name.' : ''}`}
        {...binder(creature, correct)('name')}
      />
      {!value.leftOut && (
        <>
          <div class="sourced">
            {CONVERTED.map((figure) => (
              <FigureField
                key={figure}
                figure={figure}
                hint={
                  <>
                    {from[figure]?.text ?? unsourced}
                    {creature[figure] !== asRead[figure] && <b> Read as {asRead[figure] ?? 'none'}.</b>}
                    {doubts[figure] && <small class="doubt">{doubts[figure]}</small>}
                  </>
                }
                {...editing}
              />
            ))}
          </div>
          {powerNames(creature).length > 0 && (
            <small>
              <b>In play:</b> {powerNames(creature).join(', ')}
            </small>
          )}
          {creature.notes.some(Boolean) && (
            <small>
              <b>Kept as notes:</b> {creature.notes.filter(Boolean).join(' · ')}
            </small>
          )}
          <Fold title="Notes and the rest">
            <div class="stack">
              <div class="pair">
                <FigureField figure="speed" {...editing} />
                <FigureField figure="heft" {...editing} />
              </div>
              <WordFields {...editing} />
            </div>
          </Fold>
        </>
      )}
      <Switch
        label="Leave it out"
        value={value.leftOut ?? false}
        onChange={(leftOut) => onChange({ ...value, leftOut })}
      />
    </li>
  );
}
