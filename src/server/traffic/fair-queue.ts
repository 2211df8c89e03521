type Job = () => void;

const SLICE_MS = 5;
const JOBS_IN_SLICE = 32;

/** Runs jobs for a few milliseconds in each turn of the event loop. Clients take turns, as do each client's topics. */
export class FairQueue {
  readonly #jobs = new Map<string, Map<string, Set<Job>>>();
  #size = 0;
  #isScheduled = false;

  add(client: string, topic: string, job: Job): void {
    const topics = this.#jobs.get(client) ?? new Map<string, Set<Job>>();
    const jobs = topics.get(topic) ?? new Set<Job>();
    this.#jobs.set(client, topics.set(topic, jobs.add(job)));
    this.#size++;
    if (!this.#isScheduled) this.#scheduleSlice();
  }

  /** Each job gets its own `setImmediate`, so that the work of its promises is done, and timed, before the next. */
  #scheduleSlice(): void {
    this.#isScheduled = this.#size > 0;
    if (!this.#isScheduled) return;
    let began: number | undefined;
    const runIfTimeIsLeft = (): void => {
      began ??= performance.now();
      if (performance.now() - began < SLICE_MS) this.#runNext();
    };
    for (let left = Math.min(this.#size, JOBS_IN_SLICE); left > 0; left--) setImmediate(runIfTimeIsLeft);
    setImmediate(() => this.#scheduleSlice());
  }

  #runNext(): void {
    const job = takeInRotation(this.#jobs, (topics) => takeInRotation(topics, takeFirst));
    this.#size--;
    job?.();
  }
}

/** Takes from the first group, which then goes to the back, or is forgotten if it is empty. */
function takeInRotation<Group extends { readonly size: number }>(
  groups: Map<string, Group>,
  take: (group: Group) => Job | undefined,
): Job | undefined {
  const [first] = groups;
  if (!first) return undefined;
  const [key, group] = first;
  const job = take(group);
  groups.delete(key);
  if (group.size > 0) groups.set(key, group);
  return job;
}

function takeFirst(jobs: Set<Job>): Job | undefined {
  const [job] = jobs;
  if (job) jobs.delete(job);
  return job;
}
