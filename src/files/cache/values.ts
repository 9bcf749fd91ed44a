import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { contentStore, markUsed, type ContentStore } from './store.ts';

const MAX_VALUE_BYTES = 64 * 1024 * 1024;
const DIGEST_LENGTH = 64;

/** Values on disk, by key. Any fault is a miss or a skipped write: a cache never fails a run. */
interface ValueCache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
}

interface Encoding<Value> {
  encode(value: Value): Buffer;
  decode(bytes: Buffer): Value;
}

/** For JSON. A key is a hash of everything that its value depends on, usually with `BUILD_ID`. */
export function openCache<Value>(kind: string, store = contentStore()): ValueCache<Value> {
  return openEncoded(kind, store, {
    encode: (value) => Buffer.from(JSON.stringify(value)),
    decode: (bytes) => JSON.parse(bytes.toString()) as Value,
  });
}

export function openByteCache(kind: string): ValueCache<Buffer> {
  return openEncoded(kind, contentStore(), { encode: (bytes) => bytes, decode: (bytes) => bytes });
}

function openEncoded<Value>(
  kind: string,
  store: ContentStore,
  encoding: Encoding<Value>,
): ValueCache<Value> {
  return {
    get(key) {
      try {
        const path = store.pathOf(kind, key);
        const stored = fs.readFileSync(path);
        const bytes = stored.subarray(DIGEST_LENGTH);
        if (!digest(key, bytes).equals(stored.subarray(0, DIGEST_LENGTH))) return undefined;
        markUsed(path);
        return encoding.decode(bytes);
      } catch {
        return undefined;
      }
    },
    set(key, value) {
      try {
        const bytes = encoding.encode(value);
        if (bytes.length > MAX_VALUE_BYTES) return;
        // No fsync is needed, because the digest catches a torn entry.
        const draft = store.newDraft();
        fs.writeFileSync(draft, Buffer.concat([digest(key, bytes), bytes]));
        store.commit(draft, store.pathOf(kind, key));
      } catch {
        // A full or read-only cache only costs time.
      }
    },
  };
}

function digest(key: string, bytes: Buffer): Buffer {
  return Buffer.from(createHash('sha256').update(key).update(bytes).digest('hex'));
}
