import type { VNode } from 'preact';
import { Switch } from '../../ui/fields.js';
import { useTable } from '../context.js';

export function OpenDeclarations(): VNode {
  const { view, attempt } = useTable();
  return (
    <Switch
      label="Declare in the open"
      hint="The attacker chooses first, for all to see. Switching voids any sealed choice."
      value={view.settings.declare === 'open'}
      onChange={(on) => attempt({ type: 'settings', settings: { declare: on ? 'open' : 'secret' } })}
    />
  );
}

export function BonusFirst(): VNode {
  const { view, attempt } = useTable();
  return (
    <Switch
      label="Give the bonus before bets"
      hint="Each round waits for you to read the narration and open the bets. Players need a second visit."
      value={view.post.bonusFirst}
      onChange={(bonusFirst) => attempt({ type: 'post', post: { bonusFirst } })}
    />
  );
}
