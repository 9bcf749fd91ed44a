import { BUILD_LIMITS } from '../../languages/compiler.ts';
import type { Language } from '../../languages/language.ts';
import { embeddedToolchain } from '../../languages/prolog/embedded/package.ts';
import { prolog } from '../../languages/prolog/prolog.ts';
import { findToolchain } from '../../languages/toolchain.ts';
import { messageOf } from '../../model/errors.ts';
import { openCgroupPool } from '../../sandbox/cgroup-pool.ts';
import { findHierarchies } from '../../sandbox/cgroups.ts';
import { openSandboxHost } from '../../sandbox/host.ts';
import { keyOf, type Need } from '../needs.ts';
import type { Advert } from '../protocol.ts';
import type { OwnOptions } from './judges.ts';

/** A toolchain may be installed, upgraded or mended while the worker runs. */
const RECHECK_MS = 5 * 60_000;

/** Which languages a worker takes. */
export interface Skills extends Pick<Advert, 'toolchains' | 'lacks'> {
  /** Looks for a need's toolchains, unless it has done so lately. */
  consider(need: Need): Promise<void>;
  /** Forgets the languages that it has not been asked to consider lately. */
  forgetOld(): void;
  /** Stops taking a language for a while. */
  retire(key: string, cause: string): void;
}

/** @param chosen The ids of the only languages to take submissions in. */
export function createSkills({ sandbox = true, embedded }: OwnOptions, chosen?: string[]): Skills {
  const toolchains: Skills['toolchains'] = {};
  const lacks: Skills['lacks'] = {};
  const askedAtMs = new Map<string, number>();
  const checkedAtMs = new Map<string, number>();

  // One machine falls back on WebAssembly by itself. Here another worker may have the real thing.
  async function versionOf(language: Language): Promise<string> {
    const isEmbedded = embedded === true && language === prolog;
    return (isEmbedded ? embeddedToolchain() : await findToolchain(language, sandbox)).version;
  }

  function retire(key: string, cause: string): void {
    checkedAtMs.set(key, performance.now());
    Reflect.deleteProperty(toolchains, key);
    lacks[key] = cause;
  }

  return {
    toolchains,
    lacks,
    retire,
    forgetOld() {
      for (const [key, atMs] of askedAtMs) {
        if (performance.now() - atMs < RECHECK_MS) continue;
        askedAtMs.delete(key);
        checkedAtMs.delete(key);
        for (const table of [toolchains, lacks]) Reflect.deleteProperty(table, key);
      }
    },
    async consider(need) {
      const [language] = need;
      const key = keyOf(need);
      askedAtMs.set(key, performance.now());
      if (performance.now() - (checkedAtMs.get(key) ?? -Infinity) < RECHECK_MS) return;
      if (chosen?.includes(language.id) === false) {
        retire(key, `Its --only leaves out ${language.id}.`);
        return;
      }
      checkedAtMs.set(key, performance.now());
      try {
        toolchains[key] = (await Promise.all(need.map(versionOf))).join(', ');
        Reflect.deleteProperty(lacks, key);
      } catch (error) {
        retire(key, messageOf(error));
      }
    },
  };
}

/**
 * Fails unless a program can be run. A worker that could not would spoil every job that it took.
 * @returns Whether cgroups can be used.
 */
export async function trySandbox({ sandbox = true }: OwnOptions): Promise<boolean> {
  const cgroups = openCgroupPool(sandbox ? findHierarchies() : []);
  const host = openSandboxHost(sandbox, cgroups);
  try {
    const box = await host.open({ visible: [], hidden: [], memoryKiB: BUILD_LIMITS.memoryKiB });
    await box.run({ argv: ['/bin/true'] }, BUILD_LIMITS);
    return cgroups.inUse();
  } finally {
    await host.close();
  }
}
