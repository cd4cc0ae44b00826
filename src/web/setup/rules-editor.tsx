import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { same } from '../../parsing/source.js';
import type { Rules } from '../../scenario/scenario.js';
import { useCampaign } from '../campaign/current.js';
import { hrefOf } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { faultsAt, GroupFault, useFaults, Within } from '../ui/faults.js';
import type { Editing } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { useStored } from '../ui/stored.js';
import { check, type Draft, withRules } from './draft.js';
import { draftingOf } from './drafting.js';
import { ownRules } from './encounter.js';
import { formOf } from './forms.js';
import { Fold, PickCard } from './inputs.js';
import { packRules } from './link.js';
import { describeChanges, presetsFor, rulesTitle } from './presets.js';
import { savedSets } from './rule-sets.js';
import { SavedRules } from './saved-rules.js';
import { Switches } from './switches.js';
import { upgraded } from './upgraded.js';

interface Offer {
  readonly title: string;
  readonly summary: string;
  readonly rules: Rules;
  /** The saved set that these rules are, or began as. */
  readonly rulesName?: string;
}

/** The presets and the saved sets, and the one among them that the draft has, if its rules are unchanged. */
function offersFor(draft: Draft): { offers: Offer[]; current?: Offer } {
  const offers: Offer[] = [
    ...presetsFor(draft.system),
    ...savedSets(draft.system).map(({ name, rules }) => ({
      title: name,
      summary: `Saved. ${describeChanges(rules)}`,
      rules,
      rulesName: name,
    })),
  ];
  const inHand = withRules(draft, draft.rules).rules;
  const fitting = offers.filter(({ rules }) => same(withRules(draft, rules).rules, inHand));
  return { offers, current: fitting.find(({ rulesName }) => rulesName === draft.rulesName) ?? fitting.at(0) };
}

function changedOffer({ rules, rulesName }: Pick<Draft, 'rules' | 'rulesName'>): Offer {
  const base = savedSets(rules.system).find(({ name }) => name === rulesName);
  const title = base ? `${base.name}, with changes` : rulesTitle(rules);
  return { title, summary: describeChanges(rules, base?.rules), rules, rulesName: base?.name };
}

/** The draft's rules as they are offered, under a title such as "Harvest, with changes". */
export function rulesOf(draft: Draft): Offer {
  return offersFor(draft).current ?? changedOffer(draft);
}

export function RulesEditor({ value: draft, onChange }: Editing<Draft>): VNode {
  const rules = ownRules(draft, useCampaign().lists);
  const { offers, current } = offersFor(draft);
  const own = current ?? changedOffer({ ...draft, rules });
  const [saving, setSaving] = useState(false);
  const { RuleFolds } = formOf(draft);
  const faulty = useFaults('rules').length > 0;
  const setDraft = (changed: Draft): void => onChange({ ...changed, rulesName: own.rulesName });
  const setRules = (changed: Rules): void => setDraft(withRules(draft, changed));
  return (
    <div class="stack">
      <RulesPicker offers={offers} chosen={own} value={draft} onChange={onChange} />
      <Within at="rules">
        <div>
          <Fold title="House rules">
            <Switches value={draft.rules} onChange={setRules} />
          </Fold>
          <RuleFolds
            draft={draft}
            warnings={faultsAt(check(draft).warnings, 'rules')}
            onChange={setRules}
            onDraft={setDraft}
          />
          <GroupFault />
        </div>
      </Within>
      <div class="row">
        <Button icon="quill" class="small" disabled={faulty} onClick={() => setSaving(true)}>
          Save these rules
        </Button>
        {!faulty && (
          <a class="button small" href={handoutHref(draft, own.rulesName && own.title)}>
            <Icon name="book" />
            Handout
          </a>
        )}
      </div>
      {saving && (
        <SavedRules
          rules={rules}
          called={own.rulesName}
          onSaved={(rulesName) => onChange({ ...draft, rulesName })}
          onClose={() => setSaving(false)}
        />
      )}
    </div>
  );
}

/** A handout is for players, so not even its address holds a hidden fighter's gear. */
function handoutHref(draft: Draft, name: string | undefined): string {
  const { publicRules, traitsInUse } = draftingOf(draft);
  const r = packRules(publicRules(draft), name);
  return hrefOf('rules', { r, traits: traitsInUse(draft).join(',') || undefined });
}

function RulesPicker(props: Editing<Draft> & { offers: readonly Offer[]; chosen: Offer }): VNode {
  const { offers, chosen, value: draft, onChange } = props;
  const group = useId();
  // Changed rules stay on offer, so that a look at a preset loses nothing.
  const [setAside, putAside] = useStored<Pick<Offer, 'rules' | 'rulesName'> | null>(
    `changed-rules-${draft.system}`,
    null,
    'history',
  );
  const changed = offers.includes(chosen) ? setAside && changedOffer(upgraded(setAside)) : chosen;
  return (
    <fieldset class="columns offers">
      <legend class="unseen">Rule set</legend>
      {[...offers, ...(changed ? [changed] : [])].map((offer, place) => (
        <PickCard
          key={place}
          title={offer.title}
          group={group}
          checked={offer === chosen}
          onChange={() => {
            putAside(offer === changed ? null : changed);
            onChange({ ...withRules(draft, offer.rules), rulesName: offer.rulesName });
          }}
        >
          {offer.summary}
        </PickCard>
      ))}
    </fieldset>
  );
}
