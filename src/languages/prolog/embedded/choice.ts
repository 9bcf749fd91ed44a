import { JudgeError } from '../../../model/errors.ts';
import type { EmbeddedProlog } from '../../../model/result.ts';
import { sandboxObstacle } from '../../../sandbox/availability.ts';
import type { Toolchain } from '../../language.ts';
import { findToolchain } from '../../toolchain.ts';
import { prolog } from '../prolog.ts';
import { MEMORY_FACTOR, TIME_FACTOR } from './allowance.ts';
import { embeddedToolchain } from './package.ts';

export interface PrologChoice {
  toolchain: Toolchain;
  /** Missing where it is SWI-Prolog itself. */
  embedded?: EmbeddedProlog;
}

/** Which Prolog judges on this machine. `forced` is `--embedded`. */
export async function chooseProlog(sandboxed: boolean, forced: boolean): Promise<PrologChoice> {
  if (forced) return embeddedFor('requested');
  if (sandboxed && (await sandboxObstacle())) return embeddedFor('no-sandbox');
  try {
    return { toolchain: await findToolchain(prolog, sandboxed) };
  } catch (error) {
    if (error instanceof JudgeError) return embeddedFor('no-swipl');
    throw error;
  }
}

function embeddedFor(reason: EmbeddedProlog['reason']): PrologChoice {
  const embedded = { reason, timeFactor: TIME_FACTOR, memoryFactor: MEMORY_FACTOR };
  return { toolchain: embeddedToolchain(), embedded };
}
