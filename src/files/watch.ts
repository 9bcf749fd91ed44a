// Files are polled. Notifications are lost when an editor renames over a file, on network and
// container mounts, and for what does not exist yet; and a few `stat` calls cost next to nothing.
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;
const MAX_ENTRIES = 5000;

/** A file, or a folder with those of its files that matter. It need not exist. */
export interface Watched {
  path: string;
  matters?: (name: string) => boolean;
}

/** A text that changes when one of the files is written, replaced, added or removed. */
export function snapshotOf(watched: Watched[]): string {
  return watched
    .flatMap(({ path, matters = () => true }) => {
      let entriesLeft = MAX_ENTRIES;
      const visit = (at: string): string[] => {
        try {
          const stats = fs.statSync(at, { bigint: true });
          if (!stats.isDirectory()) return [`${at} ${stats.ino} ${stats.size} ${stats.ctimeNs}`];
          return fs
            .readdirSync(at, { withFileTypes: true })
            .filter((entry) => !isScratch(entry.name) && --entriesLeft >= 0)
            .filter((entry) => entry.isDirectory() || matters(entry.name))
            .flatMap(({ name }) => visit(join(at, name)));
        } catch {
          // To be missing or unreadable is a state like any other.
          return [];
        }
      };
      return visit(path);
    })
    .join('\n');
}

/** Resolves once the files differ from `snapshot`. It rejects if `signal` is aborted first. */
export async function changeFrom(
  snapshot: string,
  watched: Watched[],
  signal: AbortSignal,
): Promise<void> {
  do await sleep(POLL_MS, undefined, { signal });
  while (snapshotOf(watched) === snapshot);
}

/** Resolves once the files have stayed the same for a moment, so that a burst of saves is one. */
export async function calm(watched: Watched[], signal: AbortSignal): Promise<void> {
  for (let last = snapshotOf(watched), before; last !== before;) {
    await sleep(POLL_MS, undefined, { signal });
    [before, last] = [last, snapshotOf(watched)];
  }
}

/** What editors and tools keep beside a file: `.a.pl.swp`, `#a.pl#`, `a.pl~`. */
function isScratch(name: string): boolean {
  return /^[.#]|~$|^(node_modules|__pycache__)$/.test(name);
}
