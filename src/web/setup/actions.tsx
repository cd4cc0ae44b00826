import type { VNode } from 'preact';
import { capitalised } from '../../core/words.js';
import { term } from '../../input/shapes.js';
import { originOfAction } from '../../scenario/glossary.js';
import { type Action, ALL_IN, PLAIN_ACTION, RAISES, type WagerRules } from '../../systems/wager/options.js';
import { actionEffects, actionTitle } from '../../systems/wager/wording.js';
import { GroupFault, useFaults, Within } from '../ui/faults.js';
import { Switch } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { AddByName } from './add-by-name.js';
import { type Editing, Origin, WholeField, without } from './inputs.js';

export function Actions({ value: rules, onChange }: Editing<WagerRules>): VNode {
  const names = Object.keys(rules.actions);
  const faulty = useFaults('actions').map(({ path }) => path[0]);
  const put = (name: string, action: Action): void =>
    onChange({ ...rules, actions: { ...rules.actions, [name]: action } });
  function remove(name: string): void {
    const left = Object.entries(without(rules.actions, name)).map(([other, action]) => [
      other,
      { ...action, versus: without(action.versus, name) },
    ]);
    onChange({ ...rules, actions: Object.fromEntries(left) });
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
              <ActionFields
                value={rules.actions[name]}
                opposing={[...names, ALL_IN]}
                onChange={(action) => put(name, action)}
              />
            </Within>
            <div class="row">
              <button type="button" class="small" onClick={() => remove(name)}>
                <Icon name="trash" />
                Remove {actionTitle(name)}
              </button>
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
        onChange={(actions) => onChange({ ...rules, actions })}
      />
    </div>
  );
}

function ActionFields({
  value: action,
  opposing,
  onChange,
}: Editing<Action> & { opposing: string[] }): VNode {
  const set = (change: Partial<Action>): void => onChange({ ...action, ...change });
  return (
    <>
      <div class="columns few">
        <WholeField
          label="Roll"
          at="roll"
          hint="Added to the die. Low is good."
          value={action.roll}
          onChange={(roll) => set({ roll })}
        />
        <WholeField
          label="Extra"
          at="extra"
          hint="More tokens on a win."
          min={0}
          value={action.extra}
          onChange={(extra) => set({ extra })}
        />
        {action.shield !== 'all' && (
          <WholeField
            label="Shield"
            at="shield"
            hint="Tokens kept on a failure."
            min={0}
            value={action.shield}
            onChange={(shield) => set({ shield })}
          />
        )}
      </div>
      <div class="columns">
        <Switch
          label="Full shield"
          hint="A failure loses no bet."
          value={action.shield === 'all'}
          onChange={(all) => set({ shield: all ? 'all' : 0 })}
        />
        <Switch
          label={
            <>
              Presses <Origin origin="house" />
            </>
          }
          hint="A win takes the larger of the two bets."
          value={action.presses}
          onChange={(presses) => set({ presses })}
        />
      </div>
      <fieldset>
        <legend>
          Added to the roll against… <Origin origin="house" />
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
