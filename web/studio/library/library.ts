// The works that the browser keeps, each under an identity of its own. A work is only ever written
// by the one tab that holds its lock. Any other tab that opens it edits a copy.
import { identify, isSameWork, type KeptWork, type Work } from '../history';
import { kindOf, KINDS, type Kind } from '../kinds';
import { Storage } from './storage';

// The keys of the records.
const ENTRY = 'entry/';
const WORK = 'work/';
const THUMBNAIL = 'thumbnail/';
const RECENT = 'recent';
const STAMP = 'stamp';
const SINGLE_SESSION = 'last';

/** What the list shows of a work. It is kept apart, since the work may be large. */
export interface Entry {
  id: string;
  kind: Kind;
  name: string;
  /** Milliseconds since 1970. */
  changed: number;
}

export interface Thumbnail {
  picture: Blob;
  /** That of the entry which it was drawn for. */
  changed: number;
}

/** Where a work can be had again. */
export type Origin = { id: string } | { builtIn: string };

/** What a tab has open. */
export interface Session {
  kind: Kind;
  origins: Partial<Record<Kind, Origin>>;
}

/** All that 0.1.0 kept: one work of each kind, for every tab. */
interface SingleSession {
  kind: Kind;
  works: Partial<Record<Kind, Work>>;
}

function recordsOf(work: KeptWork, kind: Kind): Record<string, unknown> {
  const entry: Entry = { id: work.id, kind, name: work.name, changed: Date.now() };
  return { [ENTRY + work.id]: entry, [WORK + work.id]: work };
}

export class Library {
  /** The works that this tab may write. */
  private readonly held = new Set<string>();
  /** By identity: each work as it can be had again, and from where. */
  private readonly known = new Map<string, { work: Work; origin: Origin }>();

  private constructor(private readonly storage: Storage) {}

  static async open(): Promise<Library> {
    const library = new Library(await Storage.open());
    await library.takeInSingleSession();
    return library;
  }

  /** What this tab had open before a reload, or else what any tab had last. */
  async lastSession(): Promise<Session | undefined> {
    const { session } = (history.state ?? {}) as { session?: Session };
    return session ?? this.storage.read<Session>(RECENT);
  }

  /** Whether a call of `weald studio SOURCE` is new. Afterward it is not. */
  async takeStamp(stamp: string): Promise<boolean> {
    const last = await this.storage.read<string>(STAMP);
    await this.storage.write({ [STAMP]: stamp }).catch(() => undefined); // keep() will say so
    return stamp !== last;
  }

  /** The latest first. */
  async list(): Promise<Entry[]> {
    return (await this.storage.readAll<Entry>(ENTRY)).sort((a, b) => b.changed - a.changed);
  }

  /** Only to look at: it takes no lock. */
  read(id: string): Promise<KeptWork | undefined> {
    return this.storage.read<KeptWork>(WORK + id);
  }

  thumbnail(id: string): Promise<Thumbnail | undefined> {
    return this.storage.read<Thumbnail>(THUMBNAIL + id);
  }

  async keepThumbnail({ id, changed }: Entry, picture: Blob): Promise<void> {
    if (await this.storage.read<Entry>(ENTRY + id)) {
      await this.storage.write({ [THUMBNAIL + id]: { picture, changed } satisfies Thumbnail });
    }
  }

  /** `update` brings its text up to date, which does not count as a change. */
  async load(id: string, update: (work: Work) => Promise<Work>): Promise<KeptWork | undefined> {
    const isOurs = await this.hold(id);
    const stored = await this.read(id);
    const updated = stored && (await update(stored));
    const work = updated && (isOurs ? { ...updated, id } : identify(updated));
    return work && this.remember(work, { id });
  }

  /** A work that need not be stored until it is changed. */
  remember(work: KeptWork, origin: Origin): KeptWork {
    this.known.set(work.id, { work, origin });
    return work;
  }

  /** Stores those that have changed, and that they are what is open. */
  async keep(shown: Kind, works: Record<Kind, KeptWork>): Promise<void> {
    const changed = KINDS.filter((kind) => this.hasChanged(works[kind]));
    const session: Session = { kind: shown, origins: {} };
    const records = { [RECENT]: session };
    for (const kind of changed) {
      const work = works[kind];
      void this.hold(work.id).then(() => this.held.add(work.id));
      this.remember(work, { id: work.id });
      Object.assign(records, recordsOf(work, kind));
    }
    KINDS.forEach((kind) => (session.origins[kind] = this.known.get(works[kind].id)?.origin));
    try {
      const writing = this.storage.write(records);
      this.markTab(session);
      await writing;
    } catch (error) {
      changed.forEach((kind) => this.known.delete(works[kind].id)); // to be tried again
      throw error;
    }
  }

  /** Whether a stored work is this one, or the one that it is an unchanged copy of. */
  isStoredAs(work: KeptWork, id: string): boolean {
    const origin = this.known.get(work.id)?.origin;
    return origin !== undefined && 'id' in origin && origin.id === id;
  }

  /** It keeps its place in the list. */
  async rename({ id }: Entry, name: string): Promise<void> {
    await this.claim(id);
    const [entry, work] = [await this.storage.read<Entry>(ENTRY + id), await this.read(id)];
    if (!entry || !work) {
      throw new Error('That work has been deleted in another tab.');
    }
    await this.storage.write({ [ENTRY + id]: { ...entry, name }, [WORK + id]: { ...work, name } });
    const known = this.known.get(id);
    if (known) {
      known.work = { ...known.work, name };
    }
  }

  async remove(id: string): Promise<void> {
    await this.claim(id);
    this.known.delete(id);
    await this.storage.write({ [ENTRY + id]: null, [WORK + id]: null, [THUMBNAIL + id]: null });
  }

  /** Where there are no locks, a tab that has it open is editing a copy. */
  private async claim(id: string): Promise<void> {
    if ('locks' in navigator && !(await this.hold(id))) {
      throw new Error('Another tab has that work open. Close it first.');
    }
  }

  private hasChanged(work: KeptWork): boolean {
    const known = this.known.get(work.id)?.work;
    return !isSameWork(work, known) || work.name !== known?.name;
  }

  /** A tab's history outlasts a reload, and no other tab shares it. */
  private markTab(session: Session): void {
    if (JSON.stringify(history.state) !== JSON.stringify({ session })) {
      history.replaceState({ session }, '');
    }
  }

  /** Takes a work's lock until the page closes. A site without HTTPS has no locks to give. */
  private async hold(id: string): Promise<boolean> {
    const ask = (answer: (isOurs: boolean) => void) =>
      navigator.locks.request(WORK + id, { ifAvailable: true }, (lock) => {
        answer(lock !== null);
        return lock && new Promise(() => undefined);
      });
    const request = () => new Promise<boolean>((done, fail) => void ask(done).catch(fail));
    if (this.held.has(id) || (await request().catch(() => false))) {
      this.held.add(id);
    }
    return this.held.has(id);
  }

  private async takeInSingleSession(): Promise<void> {
    const single = await this.storage.read<SingleSession>(SINGLE_SESSION);
    if (!single) {
      return;
    }
    const session: Session = { kind: single.kind, origins: {} };
    const records = { [SINGLE_SESSION]: null, [RECENT]: session };
    for (const old of Object.values(single.works)) {
      const [work, kind] = [identify(old), kindOf(old.text)];
      session.origins[kind] = { id: work.id };
      Object.assign(records, recordsOf(work, kind));
    }
    await this.storage.write(records).catch(() => undefined); // it stays, for the next visit
  }
}
