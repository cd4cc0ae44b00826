import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { capitalised, listed, spaced } from '../../../core/words.js';
import { bareKey, quoted } from '../../../parsing/names.js';
import { term } from '../../../parsing/shapes.js';
import { same } from '../../../parsing/source.js';
import type { SkirmishScenario } from '../../../systems/skirmish/setup.js';
import { Button, IconButton } from '../../ui/button.js';
import { type Fault, Faults, faultsAt, GroupFault, useFaults, Within } from '../../ui/faults.js';
import { type Editing, SelectField } from '../../ui/fields.js';
import { useStored } from '../../ui/stored.js';
import { Chip, Fold, NameField, Remove, Warnings } from '../inputs.js';
import type { FoldsProps } from '../system.js';
import type { EntryProps } from './ability-fields.js';
import { fightWithout, type List, troopsIn, undone, withEntries, withName } from './entries.js';
import { labelsOnOffer } from './labels.js';
import { RuleCard, titled } from './rule-card.js';
import { RuleOdds, useRuleOdds } from './rule-odds.js';

type Draft = SkirmishScenario;

/** What differs between building a modifier, a status and an ability. */
export interface Kind<T extends object = object> {
  readonly list: List;
  /** What an entry is called in buttons and labels, and with its article. */
  readonly noun: string;
  readonly oneOf: string;
  readonly catalogue: Readonly<Record<string, T>>;
  /** Given, the catalogue's entries are always in the rules, and only those that a fight uses are on show. */
  inPlay?(draft: Draft): string[];
  /** Why an entry can't be called this, other than that the rules have the name. */
  nameFault?(name: string): string | null;
  /** Reading a draft stops at its first kind of fault. These are all of one entry's. */
  faults?(entry: T, draft: Draft): Fault[];
  fresh(draft: Draft): T;
  describe(entry: T): string;
  Fields(props: EntryProps<T>): VNode;
  Holders?(props: Editing<Draft> & { name: string }): VNode;
}

const entriesOf = ({ rules }: Draft, { list }: Kind): Readonly<Record<string, object>> => rules[list];
const isFixed = (kind: Kind, name: string): boolean =>
  Boolean(kind.inPlay) && Object.hasOwn(kind.catalogue, name);

/** Those that are the designer's own, are changed, or have a part in the fight. */
function namesInUse(draft: Draft, kind: Kind): string[] {
  const [entries, inPlay] = [entriesOf(draft, kind), kind.inPlay?.(draft)];
  return Object.keys(entries).filter(
    (name) => !isFixed(kind, name) || inPlay?.includes(name) || !same(entries[name], kind.catalogue[name]),
  );
}

interface BuilderProps extends FoldsProps<Draft> {
  readonly title: string;
  /** What its title says while it holds nothing. */
  readonly invitation: string;
  /** "modifier", as in "without any modifier". It also names what is stored. */
  readonly subject: string;
  readonly kinds: readonly Kind[];
}

/** A fold with the catalogue, and entries of a designer's own. One is part of the draft from its first moment, whole or not. */
export function RuleBuilder(props: BuilderProps): VNode {
  const { title, invitation, subject, kinds, draft, warnings, onDraft } = props;
  const [unfolded, unfold] = useStored(`${kinds[0].list}-open`, false, 'history');
  const [openList, setOpenList] = useStored(`${subject}-list`, kinds[0].list, 'history');
  const [opened, open] = useStored<string | null>(`${subject}-open`, null, 'history');
  const editing = kinds.find(
    (kind) => kind.list === openList && opened !== null && Object.hasOwn(entriesOf(draft, kind), opened),
  );
  const names = kinds.flatMap((kind) => namesInUse(draft, kind));
  const lists = (editing ? [editing] : kinds).map(({ list }) => list);
  const odds = useRuleOdds(
    draft,
    unfolded && (editing || names.length > 0)
      ? {
          lacking: editing ? `this ${editing.noun}` : `any ${subject}`,
          baseline: (fight) => fightWithout(fight, lists, editing ? opened : null),
        }
      : null,
  );
  return (
    <Fold
      title={title}
      note={names.length > 0 ? listed(names.map(spaced)) : invitation}
      warnings={kinds.flatMap(({ list }) => faultsAt(warnings, list))}
      open={unfolded}
      onToggle={unfold}
    >
      <div class="stack rule-builder">
        {kinds.map((kind) => (
          <Within key={kind.list} at={kind.list}>
            <Entries
              kind={kind}
              warnings={faultsAt(warnings, kind.list)}
              opened={kind === editing ? opened : null}
              onOpen={(name) => {
                setOpenList(kind.list);
                open(name);
              }}
              odds={<RuleOdds {...odds} />}
              value={draft}
              onChange={onDraft}
            />
          </Within>
        ))}
        {names.length > 0 && !editing && <RuleOdds {...odds} />}
      </div>
    </Fold>
  );
}

interface EntriesProps extends Editing<Draft> {
  readonly kind: Kind;
  readonly warnings: readonly Fault[];
  readonly opened: string | null;
  readonly onOpen: (name: string | null) => void;
  readonly odds: VNode;
}

/** An entry that was removed or reset, with the draft before and after if that reached anything else. */
type Removed = [name: string, entry: object, before?: Draft, after?: Draft];

function Entries({ kind, warnings, opened, onOpen, odds, value: draft, onChange }: EntriesProps): VNode {
  const { list, noun, catalogue, Fields, Holders } = kind;
  const entries = entriesOf(draft, kind);
  const names = Object.keys(entries);
  const shown = [...namesInUse(draft, kind), opened];
  const taken = [...names, ...(kind.inPlay?.(draft) ?? [])];
  const full = names.filter((name) => !isFixed(kind, name)).length >= LIMITS[list];
  const [removed, setRemoved] = useStored<Removed | null>(
    `${kind.list === 'modifiers' ? 'modifier' : noun}-removed`,
    null,
    'history',
  );
  const faults = useFaults();
  const labels = labelsOnOffer(draft.rules, troopsIn(draft));
  const withEntry = (name: string, entry: object): Draft =>
    withEntries(draft, list, { ...entries, [name]: entry });

  const cards = useRef<HTMLDivElement>(null);
  const naming = useRef(false);
  useLayoutEffect(() => {
    const box = naming.current
      ? cards.current?.querySelector<HTMLInputElement>('.rule-card > [open] input')
      : null;
    naming.current = false;
    box?.focus();
    box?.select();
  }, [names.length]);
  function add(wanted: string, entry: object): string {
    let name = wanted;
    for (let copy = 2; taken.includes(name); copy++) name = `${wanted.slice(0, LIMITS.name - 4)}-${copy}`;
    onChange(withEntry(name, entry));
    return name;
  }
  function write(): void {
    naming.current = true;
    onOpen(add(`my-${noun}`, kind.fresh(draft)));
  }
  function remove(name: string): void {
    const after = isFixed(kind, name) ? withEntry(name, catalogue[name]) : withName(draft, list, name, null);
    if (!same(entries[name], catalogue[name]))
      setRemoved(Holders ? [name, entries[name], draft, after] : [name, entries[name]]);
    if (name === opened && !isFixed(kind, name)) onOpen(null);
    onChange(after);
  }
  function putBack([name, entry, before, after]: Removed): void {
    if (isFixed(kind, name)) onChange(withEntry(name, entry));
    else if (before && after && !taken.includes(name)) onChange(undone(draft, before, after));
    else add(name, entry);
    setRemoved(null);
  }
  function corner(name: string): VNode | null {
    if (!isFixed(kind, name)) return <Remove what={spaced(name)} onClick={() => remove(name)} />;
    if (same(entries[name], catalogue[name])) return null;
    return (
      <IconButton
        icon="undo"
        label={`Reset ${spaced(name)} to the catalogue’s`}
        onClick={() => remove(name)}
      />
    );
  }

  return (
    <div ref={cards} class="stack tight">
      {kind.inPlay ? (
        <SelectField<string | null>
          label={capitalised(list)}
          options={[
            { value: null, label: 'From the catalogue…' },
            ...Object.keys(catalogue).map((value) => ({ value, label: titled(value) })),
          ]}
          value={opened !== null && isFixed(kind, opened) ? opened : null}
          onChange={onOpen}
        />
      ) : (
        <fieldset>
          <legend>From the catalogue</legend>
          <div class="segments tick-chips">
            {Object.entries(catalogue).map(([name, entry]) => (
              <Chip
                key={name}
                label={titled(name)}
                title={kind.describe(entry)}
                checked={names.includes(name)}
                disabled={full && !names.includes(name)}
                onChange={() => (names.includes(name) ? remove(name) : add(name, entry))}
              />
            ))}
          </div>
        </fieldset>
      )}
      {Object.entries(entries).map(
        ([name, entry], index) =>
          shown.includes(name) && (
            // An entry's name changes as it is typed, so its position is its key.
            <Faults key={index} value={[...faultsAt(faults, [name]), ...(kind.faults?.(entry, draft) ?? [])]}>
              <RuleCard
                name={name}
                sentence={kind.describe(entry)}
                open={name === opened}
                onToggle={(on) => on !== (name === opened) && onOpen(on ? name : null)}
                beside={
                  <>
                    {corner(name)}
                    {Holders && <GroupFault />}
                    <Warnings of={faultsAt(warnings, [name])} />
                  </>
                }
              >
                {!isFixed(kind, name) && (
                  <EntryName
                    kind={kind}
                    taken={taken}
                    name={name}
                    draft={draft}
                    onRename={(next, changed) => {
                      onOpen(next);
                      onChange(changed);
                    }}
                  />
                )}
                <Fields
                  statuses={draft.rules.statuses}
                  labels={labels}
                  value={entry}
                  onChange={(changed) => onChange(withEntry(name, changed))}
                />
                {Holders && <Holders name={name} value={draft} onChange={onChange} />}
                {name === opened && odds}
              </RuleCard>
            </Faults>
          ),
      )}
      <GroupFault />
      <div class="row">
        <Button icon="quill" class="small" disabled={full} onClick={write}>
          Write {kind.oneOf}
        </Button>
        {removed && (
          <Button
            icon="undo"
            class="small wraps"
            disabled={full && !isFixed(kind, removed[0])}
            onClick={() => putBack(removed)}
          >
            Put back {isFixed(kind, removed[0]) && 'your '}
            {spaced(removed[0])}
          </Button>
        )}
      </div>
      {full && (
        <small>
          A rule set holds up to {LIMITS[list]} {list}
          {kind.inPlay && ' of its own'}.
        </small>
      )}
    </div>
  );
}

interface NameProps {
  readonly kind: Kind;
  readonly taken: readonly string[];
  readonly name: string;
  readonly draft: Draft;
  readonly onRename: (name: string, draft: Draft) => void;
}

/** Renames an entry at every key. While what is typed won't do, it has the name that it had before. */
function EntryName({ kind, taken, name, draft, onRename }: NameProps): VNode {
  const [typed, setTyped] = useState<{ text: string; given: string } | null>(null);
  // Each key renames afresh from here. On its way to "shield bash", a name must not take over what reads "shield".
  const start = useRef<{ name: string; draft: Draft } | null>(null);
  function faultOf(text: string): string | null {
    const { data: next, error } = term.safeParse(text);
    if (next === undefined) return error?.issues[0].message ?? null;
    // A mapping puts whole numbers before its other keys, which would move the entry while it is being named.
    if (/^\d+$/.test(next)) return 'A name needs more than a number.';
    const isTaken = taken.some((other) => other !== name && bareKey(other) === bareKey(next));
    return isTaken ? `The name ${quoted(text)} is taken.` : (kind.nameFault?.(next) ?? null);
  }
  function type(text: string): void {
    start.current ??= { name, draft };
    const given = faultOf(text) ? start.current.name : term.parse(text);
    setTyped({ text, given });
    onRename(given, withName(start.current.draft, kind.list, start.current.name, given));
  }
  const text = typed?.given === name ? typed.text : null;
  const fault = text === null ? null : faultOf(text);
  function leave(): void {
    start.current = null;
    if (!fault) setTyped(null);
  }
  return (
    <div onFocusOut={leave}>
      <NameField
        label={`Name of the ${kind.noun}`}
        fault={fault && `${fault} It is still called ${quoted(spaced(name))}.`}
        value={text ?? titled(name)}
        onChange={type}
      />
    </div>
  );
}
