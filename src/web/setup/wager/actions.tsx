import type { VNode } from 'preact';
import { fieldsOf, type Keyed } from '../../../core/options.js';
import { capitalised } from '../../../core/words.js';
import { term } from '../../../parsing/shapes.js';
import {
  type Action,
  ALL_IN,
  PLAIN_ACTION,
  RAISES,
  type WagerRules,
} from '../../../systems/wager/options.js';
import { originOfAction } from '../../../systems/wager/presets.js';
import { ACTION_TRAITS } from '../../../systems/wager/traits.js';
import { actionEffects, actionTitle } from '../../../systems/wager/wording.js';
import { Button } from '../../ui/button.js';
import { GroupFault, useFaults, Within } from '../../ui/faults.js';
import { binder, type Editing, Switch } from '../../ui/fields.js';
import { AddByName } from '../add-by-name.js';
import { mapValues, Origin, WholeField, without } from '../inputs.js';
import { RowField } from '../row-field.js';

export function Actions({ value: rules, onChange }: Editing<WagerRules>): VNode {
  const names = Object.keys(rules.actions);
  const faulty = useFaults('actions').map(({ path }) => path[0]);
  const setActions = (actions: WagerRules['actions']): void => onChange({ ...rules, actions });
  const bind = binder(rules.actions, setActions);
  function remove(name: string): void {
    const left = without(rules.actions, name);
    setActions(mapValues(left, (action) => ({ ...action, versus: without(action.versus, name) })));
  }
  return (
    <div class="stack tight">
      {names.map((name) => (
        <details key={name} class="inset" aria-label={actionTitle(name)}>
          <summary>
            {actionTitle(name)} <Origin origin={originOfAction(rules, name)} />{' '}
            <small>{!faulty.includes(name) && capitalised(actionEffects(rules, name).join('; '))}</small>
          </summary>
          <div class="stack">
            <Within at={['actions', name]}>
              <GroupFault />
              <ActionFields opposing={[...names, ALL_IN]} {...bind(name)} />
            </Within>
            <div class="row">
              <Button icon="trash" class="small" onClick={() => remove(name)}>
                Remove {actionTitle(name)}
              </Button>
            </div>
          </div>
        </details>
      ))}
      <GroupFault at="actions" />
      <AddByName
        noun="action"
        shape={term}
        fresh={PLAIN_ACTION}
        reserved={[ALL_IN, RAISES, 'optimal']}
        value={rules.actions}
        onChange={setActions}
      />
    </div>
  );
}

type ActionProps = Editing<Action> & { readonly opposing: readonly string[] };

export function ActionFields({ value: action, opposing, onChange }: ActionProps): VNode {
  const set = (change: Partial<Action>): void => onChange({ ...action, ...change });
  const rows = fieldsOf(ACTION_TRAITS).filter(({ key }) => Reflect.get(action, key) !== 'all');
  const field = (row: Keyed): VNode => (
    <RowField key={row.key} row={row} value={action} onChange={onChange} />
  );
  return (
    <>
      <div class="columns few">{rows.filter(({ kind }) => kind !== 'flag').map(field)}</div>
      <div class="columns">
        <Switch
          label="Full shield"
          hint="A failure loses no bet."
          value={action.shield === 'all'}
          onChange={(all) => set({ shield: all ? 'all' : 0 })}
        />
        {rows.filter(({ kind }) => kind === 'flag').map(field)}
      </div>
      <fieldset>
        <legend>
          {ACTION_TRAITS.versus.label} <Origin origin={ACTION_TRAITS.versus.origin} />
        </legend>
        <div class="columns few plain-labels">
          {opposing.map((other) => (
            <WholeField
              key={other}
              label={actionTitle(other)}
              at={['versus', other]}
              value={Object.hasOwn(action.versus, other) ? action.versus[other] : 0}
              onChange={(by) =>
                set({ versus: by === 0 ? without(action.versus, other) : { ...action.versus, [other]: by } })
              }
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}
