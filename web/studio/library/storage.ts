// Records that the browser keeps between visits. IndexedDB holds images that localStorage cannot.

// A new version of the database could not be opened while a tab of 0.1.0 has the old one open.
const DATABASE = 'weald-studio';
const STORE = 'sessions';

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('the browser refused'));
  });
}

/** Where the browser keeps nothing, there are no records, and `write` rejects. */
export class Storage {
  private constructor(private readonly database: IDBDatabase | null) {}

  static async open(): Promise<Storage> {
    try {
      const opening = indexedDB.open(DATABASE);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      return new Storage(await outcome(opening));
    } catch {
      return new Storage(null);
    }
  }

  async read<T>(key: string): Promise<T | undefined> {
    const store = this.database?.transaction(STORE).objectStore(STORE);
    return store && outcome(store.get(key) as IDBRequest<T | undefined>);
  }

  /** The records whose keys begin with `prefix`. */
  async readAll<T>(prefix: string): Promise<T[]> {
    const store = this.database?.transaction(STORE).objectStore(STORE);
    return store ? outcome(store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))) : [];
  }

  /** Writes all of the records or none. Null deletes one. */
  async write(records: Record<string, unknown>): Promise<void> {
    if (!this.database) {
      throw new Error('the browser keeps nothing');
    }
    const transaction = this.database.transaction(STORE, 'readwrite');
    const store = transaction.objectStore(STORE);
    for (const [key, value] of Object.entries(records)) {
      void (value === null ? store.delete(key) : store.put(value, key));
    }
    transaction.commit(); // at once, as the page may be about to close
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error ?? new Error('the browser refused'));
    });
  }
}
