import { openCacheStore } from '../../files/cache-store.ts';
import { hashOf } from '../../files/hash.ts';
import { type Advert, type Answer, setupOf } from '../protocol.ts';

const MAX_CACHE_BYTES = 256 * 1024 * 1024;

type Judged = Extract<Answer, { kind: 'judged' }>;

/** A coordinator's own cache. A restart resumes from it, whichever workers are there by then. */
interface KeptResults {
  /** @param takers The workers that would otherwise judge it. */
  get(about: unknown[], language: string, takers: Advert[]): Judged | undefined;
  set(about: unknown[], answer: Judged): void;
}

export function openKeptResults(): KeptResults {
  const store = openCacheStore<Judged>('queue-results', MAX_CACHE_BYTES);
  return {
    get(about, language, takers) {
      const known = store.get(hashOf(BUILD_ID, about));
      if (!known) return undefined;
      const { setup, tally } = known;
      // As on one machine, another toolchain or isolation calls for a new result.
      if (takers.length > 0 && !takers.some((worker) => setupOf(worker, language) === setup)) {
        return undefined;
      }
      return { ...known, tally: { testsRun: 0, testsCached: tally.testsRun + tally.testsCached } };
    },
    set(about, answer) {
      if (answer.result.verdict !== 'JE') store.set(hashOf(BUILD_ID, about), answer);
    },
  };
}
