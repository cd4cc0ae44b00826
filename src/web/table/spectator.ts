import { useEffect, useRef, useState } from 'preact/hooks';
import type { ConflictView, Credentials } from '../service/service.js';
import { useSite } from '../shell/site.js';

const RETRY_MS = 2_000;

/** One moment of a conflict, as the GM sees it and as a spectator does. */
export interface Spectator {
  readonly credentials: Credentials;
  readonly view: ConflictView;
  readonly whole: ConflictView;
}

/**
 * Fetches the spectator's view each time that the GM's changes, so that a shared screen need not work out what is secret.
 * It gives null until the first has arrived, and after that the latest pair that match.
 */
export function useSpectator(
  gmCredentials: Credentials,
  whole: ConflictView,
  wanted: boolean,
): Spectator | null {
  const { service } = useSite();
  const known = useRef<Credentials | null>(null);
  const [spectator, setSpectator] = useState<Spectator | null>(null);

  useEffect(() => {
    if (!wanted) return setSpectator(null);
    let current = true;
    async function look(): Promise<void> {
      try {
        const credentials = known.current ?? {
          id: gmCredentials.id,
          key: (await service.links(gmCredentials)).spectatorKey,
        };
        known.current = credentials;
        const view = await service.view(credentials);
        // If the table has moved on, the GM's next view is on its way.
        if (current && view.revision === whole.revision) setSpectator({ credentials, view, whole });
      } catch {
        // The link may have been reissued. A reissued link is tried at once, and a lost network later.
        const delay = known.current ? 0 : RETRY_MS;
        known.current = null;
        setTimeout(() => current && look(), delay);
      }
    }
    void look();
    return () => {
      current = false;
    };
  }, [wanted, whole]);

  return wanted ? spectator : null;
}
