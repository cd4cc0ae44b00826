import type { VNode } from 'preact';
import { titleOf } from '../../scenario/billing.js';
import { quoted } from '../../scenario/names.js';
import type { Rules } from '../../scenario/scenario.js';
import { same } from '../../scenario/source.js';
import { useShelf } from '../roster/shelf.js';
import type { Service } from '../service/service.js';
import { Origin, OriginLegend } from '../setup/inputs.js';
import { packRules, unpackRules } from '../setup/link.js';
import { describeValue, optionsOf } from '../setup/options.js';
import { OFFERED, rulesTitle } from '../setup/presets.js';
import { RULE_SETS } from '../setup/rule-sets.js';
import { asYaml, writtenRules } from '../setup/written.js';
import { tableHref } from '../shell/keys.js';
import { go, hrefOf, type PageProps } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { SelectField } from '../ui/fields.js';
import { download, fileStem } from '../ui/files.js';
import { messageOf, useLoad, useTitle } from '../ui/hooks.js';
import { Icon } from '../ui/icon.js';
import { DeadEnd, Loading } from '../ui/notice.js';
import { Sheet } from './sheet.js';
import './handout.css';

interface Subject {
  readonly rules: Rules;
  /** The conflict in which they are in force. */
  readonly conflict?: { readonly title: string; readonly href: string };
}

async function subjectOf(query: URLSearchParams, service: Service): Promise<Subject> {
  const [key, id, packed, name] = ['key', 'id', 'r', 'preset'].map((field) => query.get(field));
  if (key && id) {
    const view = await service.view({ key, id });
    return {
      rules: view.rules,
      conflict: { title: titleOf(view), href: tableHref(key, view.next ? id : undefined) },
    };
  }
  if (packed !== null) return { rules: unpackRules(packed) };
  const preset = OFFERED.find((offered) => name === null || offered.name === name);
  if (!preset) throw new Error(`There is no preset ${quoted(name)}.`);
  return preset;
}

/** `#/rules`, with a `preset`, packed rules as `r`, or the `key` and `id` of a conflict. */
export function RulesPage({ route }: PageProps): VNode {
  const { service } = useSite();
  const { value, error } = useLoad(() => subjectOf(route.query, service), [route]);
  if (error) return <DeadEnd title="These rules cannot be shown">{messageOf(error)}</DeadEnd>;
  return value ? <Reference {...value} /> : <Loading />;
}

function Reference({ rules, conflict }: Subject): VNode {
  useTitle('Rules');
  const offers = [...OFFERED, ...useShelf(RULE_SETS).items.map((set) => ({ ...set, title: set.name }))];
  const known = offers.find((offer) => same(offer.rules, rules));
  const title = known?.title ?? rulesTitle(rules);
  const options = [...offers, ...(known ? [] : [{ title, rules }])].map((offer) => ({
    label: offer.title,
    value: offer.rules,
  }));
  return (
    <div class="page stack reference">
      <div class="row foot apart unprinted">
        {conflict ? (
          <a class="button" href={conflict.href}>
            Back to the table
          </a>
        ) : (
          <SelectField<Rules>
            label="Rule set"
            options={options}
            value={known?.rules ?? rules}
            onChange={(picked) => go(hrefOf('rules', { r: packRules(picked) }))}
          />
        )}
        <span class="row">
          <button type="button" class="primary" onClick={() => print()}>
            Print the handout
          </button>
          <button
            type="button"
            onClick={() =>
              download(`${fileStem(title)}.yaml`, asYaml(writtenRules(rules)), 'application/yaml')
            }
          >
            <Icon name="download" />
            Rules file
          </button>
        </span>
      </div>
      <Sheet title={conflict ? `${conflict.title} · ${title}` : title} rules={rules} />
      <section class="panel stack unprinted" aria-label="Every option">
        <h2>Every option</h2>
        <OriginLegend />
        <dl class="columns every-option">
          {optionsOf(rules).map((option) => (
            <div key={option.key}>
              <dt>
                {option.label}: <b>{describeValue(option)}</b> <Origin origin={option.origin} />
              </dt>
              <dd>
                <small>
                  {option.text} <code>{option.key}</code>
                </small>
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}
