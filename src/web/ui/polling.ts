import { useEffect } from 'preact/hooks';

interface Source {
  /** It never rejects. */
  refresh(): Promise<void>;
}

/** However many components poll a source, it is asked once at a time. */
const asking = new WeakSet<Source>();
const askedAt = new WeakMap<Source, number>();

/** Refreshes a source at once, and then every so often while the page can be seen. */
export function usePolling(source: Source | null, everyMs: number): void {
  useEffect(() => {
    if (!source) return;
    const ask = async (unlessWithinMs: number): Promise<void> => {
      if (asking.has(source) || Date.now() - (askedAt.get(source) ?? 0) < unlessWithinMs) return;
      asking.add(source);
      askedAt.set(source, Date.now());
      await source.refresh();
      asking.delete(source);
    };
    const onReturn = (): unknown => document.hidden || ask(0);
    const timer = setInterval(() => document.hidden || ask(everyMs * 0.9), everyMs);
    document.addEventListener('visibilitychange', onReturn);
    void ask(0);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onReturn);
    };
  }, [source]);
}
