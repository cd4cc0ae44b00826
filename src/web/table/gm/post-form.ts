import type { PostChanges } from '../../service/service.js';
import { type Bind, partBinder } from '../../ui/fields.js';
import { useStored } from '../../ui/stored.js';
import { toast } from '../../ui/toast.js';
import { useTable } from '../context.js';

interface PostForm<T> {
  /** The table's saved settings, with any fields that have been typed since in their place. */
  readonly values: T;
  readonly bind: Bind<T>;
  edit(changes: Partial<T>): void;
  /** Once the table has taken them, it forgets what was typed and shows the message. */
  submit(post: PostChanges, message: string): Promise<void>;
}

/** One form of play by post. What is typed outlasts its dialog and a reload, and the other fields follow the table. */
export function usePostForm<T extends object>(form: string, saved: T): PostForm<T> {
  const { credentials, send } = useTable();
  const [typed, setTyped] = useStored<Partial<T>>(`${credentials.id}.${form}`, {}, 'history');
  const values: T = { ...saved, ...typed };
  const edit = (changes: Partial<T>): void => setTyped((before) => ({ ...before, ...changes }));
  async function submit(post: PostChanges, message: string): Promise<void> {
    await send({ type: 'post', post });
    setTyped({});
    toast(message);
  }
  return { values, bind: partBinder(values, edit), edit, submit };
}
