import { useEffect, useState } from 'preact/hooks';
import type { ConflictView, Connection } from '../service/service.js';
import { ServiceError } from '../service/service.js';
import { rememberKey } from '../shell/keys.js';
import { useSite } from '../shell/site.js';
import { toast } from '../ui/toast.js';

export interface Live {
  readonly view: ConflictView | null;
  /** The key is a player's, even if it has no seat in this conflict. */
  readonly player: boolean;
  readonly connection: Connection;
  /** Why there is nothing more to watch. */
  readonly failure: unknown;
}

const PASSING: readonly string[] = ['offline', 'too-many-requests', 'storage'];
const RETRY_MS = 2_000;

/** Watches one conflict or, with no id, whichever is the latest at the key's table. */
export function useLive(key: string, pinned: string | undefined): Live {
  const { service } = useSite();
  const [live, setLive] = useState<Live>({
    view: null,
    player: false,
    connection: 'connecting',
    failure: null,
  });

  useEffect(() => {
    const update = (changes: Partial<Live>): void => setLive((before) => ({ ...before, ...changes }));
    let left = false;
    let stop = (): void => {};

    function watch(id: string): void {
      stop();
      stop = service.watch(
        { id, key },
        {
          onView(view: ConflictView): void {
            if (view.next && !pinned) {
              toast('The table moves on to the next conflict.');
              watch(view.next);
            } else update({ view });
          },
          onConnection: (connection: Connection) => update({ connection }),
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
        if (failure instanceof ServiceError && PASSING.includes(failure.code)) {
          update({ connection: 'reconnecting' });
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
