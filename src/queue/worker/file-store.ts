import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { cacheRoot } from '../../files/locations.ts';
import { abandonedIn, ownedName } from '../../files/owner.ts';
import { JudgeError } from '../../model/errors.ts';
import type { DataFile } from '../../model/problem.ts';

const MAX_STORE_BYTES = 4 * 1024 ** 3;
const FILES_AT_ONCE = 4;
const LOAN = 'loan-';

type Table = Record<string, DataFile>;
type Download = (hash: string, write: (chunk: Buffer) => Promise<unknown>) => Promise<void>;

/** A problem's files on this machine. They stay until it is ended, even if the store drops them. */
export interface Loan {
  files: Table;
  end(): void;
}

/**
 * Test files by their hashes. They lie in the cache, which no sandbox can see, and past `maxBytes`
 * the least recently used go. A loan is a folder of hard links, so workers may share the store.
 */
export function openFileStore(
  maxBytes = MAX_STORE_BYTES,
): (wanted: Table, download: Download) => Promise<Loan> {
  const root = join(cacheRoot(), 'queue-files');
  const store = join(root, 'store');
  // One problem at a time, so that a file that two of them share is fetched once.
  const inTurn = pLimit(1);

  async function provide(hash: string, path: string, download: Download): Promise<void> {
    const stored = join(store, hash);
    if (await isLinked(stored, path, hash)) return;
    const file = await fs.promises.open(path, 'wx', 0o644);
    try {
      await download(hash, (chunk) => file.writeFile(chunk));
    } finally {
      await file.close();
    }
    try {
      fs.rmSync(stored, { force: true });
      fs.linkSync(path, stored);
    } catch {
      // Another worker has just stored it, or the file system has no hard links.
    }
  }

  return (wanted, download) =>
    inTurn(async () => {
      fs.mkdirSync(store, { recursive: true, mode: 0o700 });
      abandonedIn(root, LOAN).forEach(remove);
      const folder = join(root, ownedName(LOAN));
      fs.mkdirSync(folder, { mode: 0o700 });
      const files: Table = {};
      const failures: unknown[] = [];
      await pLimit(FILES_AT_ONCE).map(Object.entries(wanted), async ([hash, { bytes }]) => {
        try {
          if (!/^[0-9a-f]{64}$/.test(hash))
            throw new JudgeError("A test's file has no proper hash.");
          files[hash] = { path: join(folder, hash), bytes };
          if (failures.length === 0) await provide(hash, join(folder, hash), download);
        } catch (error) {
          failures.push(error);
        }
      });
      trim(store, maxBytes);
      if (failures.length === 0) return { files, end: () => remove(folder) };
      remove(folder);
      throw failures[0];
    });
}

/** Damage is a miss. */
async function isLinked(stored: string, path: string, hash: string): Promise<boolean> {
  try {
    fs.linkSync(stored, path);
    const digest = createHash('sha256');
    for await (const chunk of fs.createReadStream(path)) digest.update(chunk as Buffer);
    if (digest.digest('hex') === hash) {
      fs.utimesSync(path, new Date(), fs.statSync(path).mtime);
      return true;
    }
  } catch {
    // It is not in the store.
  }
  remove(path);
  return false;
}

function trim(store: string, maxBytes: number): void {
  const entries = fs.readdirSync(store).flatMap((name) => {
    const stats = fs.statSync(join(store, name), { throwIfNoEntry: false });
    return stats ? { path: join(store, name), bytes: stats.size, usedAtMs: stats.atimeMs } : [];
  });
  let bytes = 0;
  for (const entry of entries.sort((a, b) => b.usedAtMs - a.usedAtMs)) {
    bytes += entry.bytes;
    if (bytes > maxBytes) remove(entry.path);
  }
}

function remove(path: string): void {
  fs.rmSync(path, { recursive: true, force: true });
}
