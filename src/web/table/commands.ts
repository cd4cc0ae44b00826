import { useRef, useState } from 'preact/hooks';
import type { ConflictCommand, Credentials } from '../service/service.js';
import { useSite } from '../shell/site.js';
import { messageOf } from '../ui/hooks.js';
import { toast } from '../ui/toast.js';
import type { Commands } from './context.js';

/** An answer can come between the two taps of a double tap, and put the next question under the finger. */
const DOUBLE_TAP_MS = 400;

/** `frozen` means that the screen shows an older view, as during a reveal, so its buttons must do nothing. */
export function useCommands(credentials: Credentials, frozen: boolean, onSent: () => void): Commands {
  const { service } = useSite();
  const tapped = useRef(false);
  const [busy, setBusy] = useState(false);
  const [, redraw] = useState({});

  async function send(command: ConflictCommand): Promise<void> {
    await service.send(credentials, command);
    onSent();
  }

  async function attempt(...commands: ConflictCommand[]): Promise<boolean> {
    try {
      for (const command of commands) await send(command);
      return true;
    } catch (error) {
      toast(messageOf(error));
      // The browser has already moved the radio button, switch or menu, and no new view will move it back.
      redraw({});
      return false;
    }
  }

  function tap(event: MouseEvent, commands: readonly ConflictCommand[]): Promise<boolean> {
    if (tapped.current || frozen || event.detail === 2) return Promise.resolve(false);
    tapped.current = true;
    setBusy(true);
    const taken = attempt(...commands);
    void Promise.all([taken, new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]).then(() => {
      tapped.current = false;
      setBusy(false);
    });
    return taken;
  }

  return { send, attempt, tap, busy: busy || frozen };
}
