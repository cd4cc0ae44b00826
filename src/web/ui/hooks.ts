import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: unknown;
}

/** Loads again when `inputs` change. The last value stays until the next arrives; a late answer is dropped. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}

export interface Task {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly problem: string | null;
  /** True if the work was done. A call made while another runs is ignored, so a double tap counts once. */
  run(work: () => unknown): Promise<boolean>;
}

export function useTask(): Task {
  const running = useRef(false);
  const [state, setState] = useState<Omit<Task, 'run'>>({ busy: false, problem: null });
  async function run(work: () => unknown): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true, problem: null });
    let problem: string | null = null;
    try {
      await work();
    } catch (error) {
      problem = messageOf(error);
    }
    running.current = false;
    setState({ busy: false, problem });
    return problem === null;
  }
  return { ...state, run };
}

/** Listens to a window event while the component is mounted. It keeps the first `listener` given. */
export function useWindowEvent<T>(name: string, listener: (detail: T) => void): void {
  useLayoutEffect(() => {
    const heard = (event: Event): void => listener((event as CustomEvent<T>).detail);
    addEventListener(name, heard);
    return () => removeEventListener(name, heard);
  }, [name]);
}

/** State that goes back to null by itself, a while after each change. */
export function useTemporary<T>(shownMs: number): [T | null, (value: T) => void] {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setValue(null), shownMs);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Tiltyard` : 'Tiltyard';
  }, [title]);
}
