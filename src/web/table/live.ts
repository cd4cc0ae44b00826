import { useEffect, useState } from 'preact/hooks';
import type { ConflictView } from '../service/service.js';
import { ServiceError } from '../service/service.js';
import { rememberKey } from '../shell/keys.js';
import { useSite } from '../shell/site.js';
import { toast } from '../ui/toast.js';

export interface Live {
  readonly view: ConflictView | null;
  /** The key is a player's, even if it has no seat in this conflict. */
  readonly player: boolean;
  /** The server does not answer, so the view may be stale. */
  readonly lost: boolean;
  /** While `lost`, the reason that the server gave for turning this page away, if it gave one. */
  readonly refusal: string | null;
  /** Why there is nothing more to watch. */
  readonly failure: unknown;
}

const TEMPORARY: readonly string[] = ['offline', 'too-many-requests', 'storage'];
const RETRY_MS = 2_000;

/** Watches one conflict or, with no id, whichever is the latest at the key's table. */
export function useLive(key: string, pinned: string | undefined): Live {
  const { service } = useSite();
  const [live, setLive] = useState<Live>({
    view: null,
    player: false,
    lost: false,
    refusal: null,
    failure: null,
  });

  useEffect(() => {
    const update = (changes: Partial<Live>): void => setLive((before) => ({ ...before, ...changes }));
    let left = false;
    let stop = (): void => {};

    function watch(id: string): void {
      stop();
      update({ lost: false });
      stop = service.watch(
        { id, key },
        {
          onView(view: ConflictView): void {
            if (view.next && !pinned) {
              toast('The table moves on to the next conflict.');
              watch(view.next);
            } else update({ view });
          },
          onLost: (lost: boolean, refusal: string | null) => update({ lost, refusal }),
          onEnd(failure: ServiceError): void {
            // When the latest conflict is deleted, the table goes back to the one before.
            if (failure.code === 'not-found' && !pinned) void find();
            else update({ failure });
          },
        },
      );
    }

    async function find(): Promise<void> {
      try {
        const { current, holder } = await service.table(key);
        if (left) return;
        update({ player: holder === 'player' });
        watch(pinned ?? current);
        rememberKey(key);
      } catch (failure) {
        if (left) return;
        if (failure instanceof ServiceError && TEMPORARY.includes(failure.code)) {
          update({ lost: true, refusal: failure.code === 'offline' ? null : failure.message });
          setTimeout(find, RETRY_MS);
        } else update({ failure });
      }
    }

    void find();
    return () => {
      left = true;
      stop();
    };
  }, [key, pinned]);

  return live;
}
