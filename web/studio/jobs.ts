// Work that takes time. Jobs that touch the work or the view run one at a time, in order, so each
// finds the work as the one before left it. A sign shows while any runs, and offers to cancel.
import { byId } from './dom';
import { clearError, complain, note } from './messages';

/** `signal` aborts when the user cancels. Every call to the view's engine then fails by itself. */
export type Job = (signal: AbortSignal) => unknown;

/** What the queue needs of the view. */
export interface View {
  /** Waits until the changes so far are drawn. */
  drawn(): Promise<void>;
  /** Ends whatever it is doing. */
  stop(reason: unknown): void;
  /** After a stop, shows the work as it last was. */
  recover(): Promise<void>;
}

interface Task {
  what: string;
  /** Null if it cannot be cancelled, or is done and only waits to be drawn. */
  cancel: (() => void) | null;
}

const QUIET_SECONDS = 3; // after which the sign counts them

/** Those that are not over, oldest first. */
const tasks = new Set<Task>();
/** Since the sign came up. */
let seconds = 0;
let clock = 0;
let view: View | undefined;
let last = Promise.resolve();
/** Aborts every job that is now in the queue. */
let queued = new AbortController();

/** The one that the sign is about. */
function foremost(): Task | undefined {
  return [...tasks].find(({ cancel }) => cancel) ?? [...tasks][0];
}

function showSign(): void {
  const task = foremost();
  byId('busy').hidden = !task;
  const what = task?.what ?? '';
  if (byId('busy-text').textContent !== what) {
    byId('busy-text').textContent = what; // a screen reader says each change
  }
  byId('cancel').hidden = !task?.cancel;
  if (task) {
    clock ||= setInterval(countSecond, 1000);
  } else {
    clearInterval(clock);
    clock = seconds = 0;
  }
  byId('busy-time').textContent = seconds >= QUIET_SECONDS ? `${seconds} s` : '';
}

function countSecond(): void {
  seconds++;
  showSign();
}

async function attempt(job: Job, signal: AbortSignal): Promise<void> {
  try {
    signal.throwIfAborted();
    await job(signal);
  } catch (error) {
    if (!signal.aborted) {
      complain(error);
    }
  }
}

/** The sign stays until the result is in the picture, but the next job need not wait for that. */
function track(task: Task, outcome: Promise<void>): Promise<void> {
  const remove = () => {
    tasks.delete(task);
    showSign();
  };
  const finish = () => {
    task.cancel = null;
    showSign();
    return view?.drawn();
  };
  tasks.add(task);
  showSign();
  outcome.then(finish).then(remove, remove);
  return outcome;
}

function enqueue(task: Task, job: Job): Promise<void> {
  const { signal } = queued;
  return track(task, (last = last.then(() => attempt(job, signal))));
}

function cancelQueue(): void {
  queued.abort();
  view?.stop(queued.signal.reason);
  queued = new AbortController();
  tasks.forEach((task) => task.cancel === cancelQueue && tasks.delete(task));
  void enqueue({ what: 'Going back…', cancel: null }, () => view?.recover());
}

/** Queues a job, and shows its failure. A job must not wait for another that it has queued. */
export function busy(what: string, job: Job): Promise<void> {
  clearError();
  return enqueue({ what, cancel: cancelQueue }, job);
}

/** The same for a job with an engine of its own. It starts in its turn, but holds up no other. */
export function inBackground(what: string, job: Job): Promise<void> {
  const own = new AbortController();
  clearError();
  const outcome = last.then(() => attempt(job, own.signal));
  return track({ what, cancel: () => own.abort() }, outcome);
}

/** For the failure of a call outside any job, which only asks: the engine has been stopped. */
export function ignore(): void {}

/** Waits for the jobs that are now in the queue. */
export async function queueDone(): Promise<void> {
  await last;
}

export function startJobs(shown: View): void {
  view = shown;
  byId('cancel').addEventListener('click', () => {
    foremost()?.cancel?.();
    note('Cancelled.');
  });
}
