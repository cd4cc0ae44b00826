import type { VNode } from 'preact';
import { counted } from '../../core/words.js';
import { placeIn } from '../../scenario/places.js';
import { type Fault, focusFault } from '../ui/faults.js';
import { Problem } from '../ui/notice.js';
import type { Draft } from './draft.js';
import { optionsOf } from './options.js';

/** Why a draft can't be played yet, with a way to the field, which may be folded away. */
export function FaultSummary({ draft, faults }: { draft: Draft; faults: readonly Fault[] }): VNode | null {
  if (faults.length === 0) return null;
  const [{ path, message }, ...others] = faults;
  const option = optionsOf(draft.rules).find(({ key }) => path.join('.') === `rules.${key}`);
  return (
    <Problem>
      {option?.label ?? placeIn(draft, path)}: {message}{' '}
      {others.length > 0 && `${counted(others.length, 'more field needs', 'more fields need')} mending. `}
      <button type="button" class="small" onClick={() => focusFault(document, message)}>
        Show me
      </button>
    </Problem>
  );
}
