import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { cacheRoot } from './locations.ts';
import { ownedName } from './owner.ts';

/** JSON values on disk, by key. Any fault is a miss or a skipped write: a cache never fails a run. */
interface CacheStore<Entry> {
  get(key: string): Entry | undefined;
  set(key: string, entry: Entry): void;
}

const BLOCK_BYTES = 4096;
const DIGEST_LENGTH = 64;

/**
 * Opens a folder of the cache. Keys are hashes of everything that an entry depends on, `BUILD_ID`
 * included. Past `maxBytes` the least recently used entries go. Processes may share the folder.
 */
export function openCacheStore<Entry>(name: string, maxBytes: number): CacheStore<Entry> {
  const folder = join(cacheRoot(), name);
  let roomBytes: number | undefined;
  return {
    get(key) {
      try {
        const path = join(folder, key);
        const stored = fs.readFileSync(path, 'utf8');
        const json = stored.slice(DIGEST_LENGTH);
        if (!stored.startsWith(digest(key, json))) return undefined;
        const now = new Date();
        fs.utimesSync(path, now, now);
        return JSON.parse(json) as Entry;
      } catch {
        return undefined;
      }
    },
    set(key, entry) {
      try {
        const json = JSON.stringify(entry);
        const sizeBytes = onDisk(DIGEST_LENGTH + Buffer.byteLength(json));
        if (sizeBytes > maxBytes / 4) return;
        fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
        if (roomBytes === undefined || roomBytes < sizeBytes) {
          roomBytes = makeRoom(folder, maxBytes, sizeBytes);
        }
        roomBytes -= sizeBytes;
        // No fsync: the digest catches a torn entry, and an abandoned draft ages out like any other.
        const draft = join(folder, ownedName('draft-'));
        fs.writeFileSync(draft, digest(key, json) + json);
        fs.renameSync(draft, join(folder, key));
      } catch {
        // A full or read-only cache only costs time.
      }
    },
  };
}

function digest(key: string, json: string): string {
  return createHash('sha256').update(key).update(json).digest('hex');
}

function onDisk(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
}

/** Returns the room left. It frees a quarter at once, so that a full cache is seldom scanned. */
function makeRoom(folder: string, maxBytes: number, neededBytes: number): number {
  const entries = fs.readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    return stats ? [{ path, bytes: onDisk(stats.size), usedAt: stats.mtimeMs }] : [];
  });
  let roomBytes = entries.reduce((room, entry) => room - entry.bytes, maxBytes);
  if (roomBytes >= neededBytes) return roomBytes;
  for (const entry of entries.sort((a, b) => a.usedAt - b.usedAt)) {
    if (roomBytes >= maxBytes / 4) break;
    fs.rmSync(entry.path, { force: true, recursive: true });
    roomBytes += entry.bytes;
  }
  return roomBytes;
}
