// Who read what. A `Dep` is one thing that can change; a `Tracker` is one reader.

let reader: Tracker | null = null;
let changes = 0;

export class Dep {
  readonly readers = new Set<Tracker>();
  /** Counted in changes to anything. */
  changedAt = 0;

  depend(): void {
    reader?.add(this);
  }

  notify(): void {
    this.changedAt = ++changes;
    for (const each of [...this.readers]) each.onChange();
  }
}

export class Tracker {
  readonly onChange: () => void;
  private deps = new Set<Dep>();
  private disposed = false;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Runs `read`, and follows what it reads in place of what the last run read. */
  track<T>(read: () => T): T {
    const previous = this.deps;
    this.deps = new Set();
    try {
      return readAs(this, read);
    } finally {
      for (const dep of previous) if (!this.deps.has(dep)) dep.readers.delete(this);
    }
  }

  add(dep: Dep): void {
    if (this.disposed) return;
    this.deps.add(dep);
    dep.readers.add(this);
  }

  /** Makes the current reader follow all that this one does. */
  depend(): void {
    if (reader) for (const dep of this.deps) dep.depend();
  }

  dispose(): void {
    this.disposed = true;
    for (const dep of this.deps) dep.readers.delete(this);
    this.deps.clear();
  }
}

function readAs<T>(next: Tracker | null, read: () => T): T {
  const outer = reader;
  reader = next;
  try {
    return read();
  } finally {
    reader = outer;
  }
}

export const isTracking = (): boolean => reader !== null;
export const untracked = <T>(read: () => T): T => readAs(null, read);
