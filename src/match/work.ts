/** Long work that yields often, so that a server can attend to other tables in between. */
export type Work<T> = Generator<void, T>;

export function atOnce<T>(work: Work<T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
