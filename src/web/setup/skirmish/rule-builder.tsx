import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { capitalised, counted, listed, spaced } from '../../../core/words.js';
import { bareKey, quoted } from '../../../parsing/names.js';
import { term } from '../../../parsing/shapes.js';
import { same } from '../../../parsing/source.js';
import {
  CATALOGUE,
  describeModifier,
  type Modifier,
  type Modifiers,
} from '../../../systems/skirmish/modifiers.js';
import type { SkirmishScenario } from '../../../systems/skirmish/setup.js';
import { Button } from '../../ui/button.js';
import { faultsAt, GroupFault, Within } from '../../ui/faults.js';
import type { Editing } from '../../ui/fields.js';
import { useStored } from '../../ui/stored.js';
import { Chip, Fold, NameField, Remove, renamed, Warnings, without } from '../inputs.js';
import type { FoldsProps } from '../system.js';
import { labelsOnOffer } from './labels.js';
import { ModifierFields } from './modifier-fields.js';
import { RuleOdds, useRuleOdds } from './rule-odds.js';
import './rule-builder.css';

/** A new rule has an effect, so that the odds can follow it from the start. */
const NEW_RULE: Modifier = { offence: 1 };

const titled = (name: string): string => capitalised(spaced(name));

function freeName(wanted: string, modifiers: Modifiers): string {
  let name = wanted;
  for (let copy = 2; Object.hasOwn(modifiers, name); copy++)
    name = `${wanted.slice(0, LIMITS.name - 4)}-${copy}`;
  return name;
}

/** The catalogue, and rules of a designer's own. A rule is part of the draft from its first moment, whole or not. */
export function RuleBuilder({ draft, warnings, onChange }: FoldsProps<SkirmishScenario>): VNode {
  const { rules } = draft;
  const { modifiers } = rules;
  const names = Object.keys(modifiers);
  const [unfolded, unfold] = useStored('modifiers-open', false, 'history');
  const [opened, open] = useStored<string | null>('modifier-open', null, 'history');
  const [removed, setRemoved] = useStored<[string, Modifier] | null>('modifier-removed', null, 'history');
  const editing = names.find((name) => name === opened) ?? null;
  const odds = useRuleOdds(draft, editing, unfolded && names.length > 0);
  const labels = labelsOnOffer(draft);
  const doubts = faultsAt(warnings, 'modifiers');
  const full = names.length >= LIMITS.modifiers;
  const set = (changed: Modifiers): void => onChange({ ...rules, modifiers: changed });

  const list = useRef<HTMLDivElement>(null);
  const naming = useRef(false);
  useLayoutEffect(() => {
    const box = naming.current ? list.current?.querySelector<HTMLInputElement>(':scope [open] input') : null;
    naming.current = false;
    box?.focus();
    box?.select();
  }, [names.length]);
  function add(wanted: string, modifier: Modifier): string {
    const name = freeName(wanted, modifiers);
    set({ ...modifiers, [name]: modifier });
    return name;
  }
  function write(): void {
    naming.current = true;
    open(add('my-rule', NEW_RULE));
  }
  function remove(name: string): void {
    if (!same(modifiers[name], CATALOGUE[name])) setRemoved([name, modifiers[name]]);
    if (name === editing) open(null);
    set(without(modifiers, name));
  }
  function putBack([name, modifier]: [string, Modifier]): void {
    add(name, modifier);
    setRemoved(null);
  }
  function rename(name: string, next: string): void {
    open(next);
    set(renamed(modifiers, name, next));
  }

  return (
    <Fold
      title="Modifiers"
      note={names.length > 0 ? listed(names.map(spaced)) : 'shields, ganging up, or a rule of your own'}
      warnings={doubts}
      open={unfolded}
      onToggle={unfold}
    >
      <div class="stack rule-builder">
        <fieldset>
          <legend>From the catalogue</legend>
          <div class="segments tick-chips">
            {Object.entries(CATALOGUE).map(([name, modifier]) => (
              <Chip
                key={name}
                label={titled(name)}
                title={describeModifier(modifier)}
                checked={names.includes(name)}
                disabled={full && !names.includes(name)}
                onChange={() => (names.includes(name) ? remove(name) : add(name, modifier))}
              />
            ))}
          </div>
        </fieldset>
        <div ref={list} class="stack tight">
          {Object.entries(modifiers).map(([name, modifier], index) => (
            // A rule's name changes as it is typed, so its position is its key.
            <Within key={index} at={['modifiers', name]}>
              <RuleCard
                name={name}
                sentence={describeModifier(modifier)}
                warnings={<Warnings of={faultsAt(doubts, name)} />}
                open={name === editing}
                onToggle={(on) => open((before) => (on ? name : before === name ? null : before))}
                onRemove={() => remove(name)}
              >
                <RuleName taken={names} value={name} onChange={(next) => rename(name, next)} />
                <ModifierFields
                  labels={labels}
                  value={modifier}
                  onChange={(changed) => set({ ...modifiers, [name]: changed })}
                />
                {name === editing && <RuleOdds {...odds} />}
              </RuleCard>
            </Within>
          ))}
          <GroupFault at="modifiers" />
          <div class="row">
            <Button icon="quill" class="small" disabled={full} onClick={write}>
              Write a rule
            </Button>
            {removed && (
              <Button icon="undo" class="small wraps" disabled={full} onClick={() => putBack(removed)}>
                Put back {spaced(removed[0])}
              </Button>
            )}
          </div>
          {full && <small>A rule set holds up to {counted(LIMITS.modifiers, 'modifier')}.</small>}
        </div>
        {names.length > 0 && editing === null && <RuleOdds {...odds} />}
      </div>
    </Fold>
  );
}

interface CardProps {
  readonly name: string;
  readonly sentence: string;
  readonly warnings: VNode;
  readonly open: boolean;
  readonly onToggle: (open: boolean) => void;
  readonly onRemove: () => void;
  readonly children: ComponentChildren;
}

function RuleCard({ name, sentence, warnings, open, onToggle, onRemove, children }: CardProps): VNode {
  return (
    <fieldset class="inset rule-card" aria-label={titled(name)}>
      <details open={open} onToggle={({ currentTarget }) => onToggle(currentTarget.open)}>
        <summary>
          {titled(name)}
          <span class="rule-sentence" aria-live={open ? 'polite' : undefined}>
            {sentence}
          </span>
        </summary>
        <div class="stack tight">{children}</div>
      </details>
      <Remove what={spaced(name)} onClick={onRemove} />
      {warnings}
    </fieldset>
  );
}

function nameFault(text: string, others: readonly string[]): string | null {
  const { data: name, error } = term.safeParse(text);
  if (name === undefined) return error?.issues[0].message ?? null;
  // A mapping puts whole numbers before its other keys, which would move the rule while it is being named.
  if (/^\d+$/.test(name)) return 'A name needs more than a number.';
  return others.some((other) => bareKey(other) === bareKey(name))
    ? `The name ${quoted(text)} is taken.`
    : null;
}

/** Renames a rule at every key. While what is typed won't do, the rule has the name that it had before. */
function RuleName({ taken, value: name, onChange }: Editing<string> & { taken: readonly string[] }): VNode {
  const [typed, setTyped] = useState<{ text: string; before: string; given: string } | null>(null);
  const { text, before } = typed?.given === name ? typed : { text: titled(name), before: name };
  const others = taken.filter((other) => other !== name);
  function type(changed: string): void {
    const fallback = others.includes(before) ? name : before;
    const given = nameFault(changed, others) ? fallback : term.parse(changed);
    setTyped({ text: changed, before, given });
    onChange(given);
  }
  const fault = typed?.given === name ? nameFault(text, others) : null;
  return (
    <div onFocusOut={() => fault || setTyped(null)}>
      <NameField
        label="Name of the rule"
        fault={fault && `${fault} It is still called ${quoted(spaced(name))}.`}
        value={text}
        onChange={type}
      />
    </div>
  );
}
