import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { same } from '../../input/source.js';
import type { Rules } from '../../scenario/scenario.js';
import { useCollection } from '../roster/collection.js';
import { hrefOf } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { faultsAt, GroupFault, useFaults, Within } from '../ui/faults.js';
import type { Editing } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { useStored } from '../ui/stored.js';
import { check, type Draft, withRules } from './draft.js';
import { draftingOf } from './drafting.js';
import { formOf } from './forms.js';
import { Fold, PickCard } from './inputs.js';
import { packRules } from './link.js';
import { describeChanges, presetsFor, rulesTitle } from './presets.js';
import { RULE_SETS, savedName, setsFor } from './rule-sets.js';
import { SavedRules } from './saved-rules.js';
import { Switches } from './switches.js';

export function RulesEditor({ value: draft, onChange }: Editing<Draft>): VNode {
  const [saving, setSaving] = useState(false);
  const { RuleFolds } = formOf(draft);
  const faulty = useFaults('rules').length > 0;
  const setRules = (rules: Rules): void => onChange(withRules(draft, rules));
  return (
    <div class="stack">
      <RulesPicker value={draft} onChange={onChange} />
      <Within at="rules">
        <div>
          <Fold title="House rules">
            <Switches value={draft.rules} onChange={setRules} />
          </Fold>
          <RuleFolds draft={draft} warnings={faultsAt(check(draft).warnings, 'rules')} onChange={setRules} />
          <GroupFault />
        </div>
      </Within>
      <div class="row">
        <Button icon="quill" class="small" disabled={faulty} onClick={() => setSaving(true)}>
          Save these rules
        </Button>
        {!faulty && (
          <a class="button small" href={handoutHref(draft)}>
            <Icon name="book" />
            Handout
          </a>
        )}
      </div>
      {saving && <SavedRules rules={draft.rules} onClose={() => setSaving(false)} />}
    </div>
  );
}

/** A handout is for players, so not even its address holds a hidden fighter's gear. */
function handoutHref(draft: Draft): string {
  const { publicRules, traitsInUse } = draftingOf(draft);
  const r = packRules(publicRules(draft), savedName(draft.rules));
  return hrefOf('rules', { r, traits: traitsInUse(draft).join(',') || undefined });
}

function RulesPicker({ value: draft, onChange }: Editing<Draft>): VNode {
  const group = useId();
  const saved = setsFor(draft.system, useCollection(RULE_SETS).items);
  // Changed rules stay on offer, so that a look at a preset loses nothing.
  const [changed, setChanged] = useStored<Rules | null>(`changed-${draft.system}`, null, 'history');
  const [picked, setPicked] = useStored<string | null>('picked', null, 'history');
  const listed = [
    ...presetsFor(draft.system),
    ...saved.map(({ name, rules }) => ({
      name: `saved ${name}`,
      title: name,
      summary: `Saved in this browser. ${describeChanges(rules)}`,
      rules,
    })),
  ];
  const inHand = withRules(draft, draft.rules).rules;
  const fitting = listed.filter(({ rules }) => same(withRules(draft, rules).rules, inHand));
  const current = fitting.find(({ name }) => name === picked) ?? fitting.at(0);
  const own = current ? changed : draft.rules;
  const offers = own
    ? [...listed, { name: '', title: rulesTitle(own), summary: describeChanges(own), rules: own }]
    : listed;
  return (
    <fieldset class="columns offers">
      <legend class="unseen">Rule set</legend>
      {offers.map(({ name, title, summary, rules }) => (
        <PickCard
          key={name}
          title={title}
          group={group}
          checked={name === (current?.name ?? '')}
          onChange={() => {
            setChanged(name === '' ? null : own);
            setPicked(name);
            onChange(withRules(draft, rules));
          }}
        >
          {summary}
        </PickCard>
      ))}
    </fieldset>
  );
}
