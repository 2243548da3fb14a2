// Keeps the work in the browser between visits. IndexedDB holds images that localStorage cannot.
import type { Work } from './history';
import type { Kind } from './kinds';

const DATABASE = 'weald-studio';
const STORE = 'sessions';
const KEY = 'last';

export interface Session {
  kind: Kind;
  /** An earlier version kept fewer kinds. */
  works: Partial<Record<Kind, Work>>;
  /** Tells which call of `weald studio SOURCE` has been opened already. */
  stamp: string;
}

export interface Storage {
  last: Session | undefined;
  keep(session: Session): Promise<void>;
}

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('the browser refused'));
  });
}

function write(database: IDBDatabase, session: Session): Promise<void> {
  const transaction = database.transaction(STORE, 'readwrite');
  transaction.objectStore(STORE).put(session, KEY);
  transaction.commit(); // at once, as the page may be about to close
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error('the browser refused'));
  });
}

/** Where the browser keeps nothing, there is no last session, and `keep` rejects. */
export async function openStorage(): Promise<Storage> {
  try {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await outcome(opening);
    const reading = database.transaction(STORE).objectStore(STORE).get(KEY);
    const last = await outcome(reading as IDBRequest<Session | undefined>);
    return { last, keep: async (session) => write(database, session) };
  } catch (cause) {
    return { last: undefined, keep: () => Promise.reject(new Error('no storage', { cause })) };
  }
}
