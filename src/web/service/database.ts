import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What a browser throws on a connection that it has closed, or while it closes one. Safari's is an UnknownError. */
function isLost(error: unknown): boolean {
  return (
    error instanceof DOMException && ['InvalidStateError', 'AbortError', 'UnknownError'].includes(error.name)
  );
}

/** An IndexedDB database that is opened when it is needed, and again if the browser drops the connection. */
export class Database<Stores extends DBSchema> {
  #connection: Promise<IDBPDatabase<Stores>> | null = null;

  /** `create` makes its object stores, the first time. */
  constructor(
    private readonly name: string,
    private readonly create: (db: IDBPDatabase<Stores>) => void,
  ) {}

  /** Runs a job, and once more on a new connection if the old one is lost. So a job may write in one transaction only. */
  use<T>(job: (db: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
    return this.#attempt(job).catch((error) => (isLost(error) ? this.#attempt(job) : Promise.reject(error)));
  }

  async #attempt<T>(job: (db: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
    const connection = this.#connection ?? this.#open();
    try {
      return await job(await connection);
    } catch (error) {
      if (isLost(error)) this.#drop(connection);
      throw error;
    }
  }

  #open(): Promise<IDBPDatabase<Stores>> {
    const drop = (): void => this.#drop(connection);
    // An open connection would block another tab that upgrades or deletes the database.
    const connection = openDB<Stores>(this.name, 1, {
      upgrade: this.create,
      terminated: drop,
      blocking: drop,
    });
    connection.catch(drop);
    this.#connection = connection;
    return connection;
  }

  #drop(connection: Promise<IDBPDatabase<Stores>>): void {
    if (this.#connection === connection) this.#connection = null;
    connection.then(
      (db) => db.close(),
      () => {},
    );
  }
}
