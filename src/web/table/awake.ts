import { useEffect } from 'preact/hooks';

/** Keeps the screen from sleeping. Browsers allow it only over HTTPS or on localhost, and not on a low battery. */
export function useStayAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser drops the lock whenever the page is hidden.
    function take(): void {
      if (document.hidden) return;
      release();
      lock = navigator.wakeLock.request('screen').catch(() => null);
    }
    // Safari grants it only once the page has been touched.
    const retry = (): void => void lock?.then((held) => listening && !held && take());
    let listening = true;
    take();
    document.addEventListener('visibilitychange', take);
    document.addEventListener('click', retry);
    return () => {
      listening = false;
      document.removeEventListener('visibilitychange', take);
      document.removeEventListener('click', retry);
      release();
    };
  }, [wanted]);
}
