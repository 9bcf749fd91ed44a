// A sandbox that can be renewed is not closed when its holder is done. The new one that takes its
// place waits as a spare, for whoever next asks for the same spec.
import { SandboxCrash, type Sandbox, type SandboxSpec } from './sandbox.ts';

/** After this long a sandbox is made from nothing again, and so sees a toolchain that was replaced. */
const MAX_AGE_MS = 10_000;

interface Spare {
  sandbox: Sandbox;
  key: string;
  openedAtMs: number;
}

type Open = (spec: SandboxSpec) => Promise<Sandbox>;

/** @param openNew Whoever gave it closes the spares that are left at the end. */
export function withSpares(openNew: Open): Open {
  const spares: Spare[] = [];
  const isFresh = ({ openedAtMs }: Spare): boolean => performance.now() - openedAtMs < MAX_AGE_MS;

  async function giveBack(spare: Spare, isAtWork: boolean): Promise<void> {
    const { sandbox } = spare;
    if (!isAtWork && isFresh(spare) && (await sandbox.renew?.().catch(() => false)))
      spares.push(spare);
    else await sandbox.close();
  }

  function take(key: string): Spare | undefined {
    const at = spares.findIndex((each) => each.key === key && isFresh(each));
    if (at >= 0) return spares.splice(at, 1)[0];
    // The oldest makes room, so there are never more than were once in use together.
    const oldest = spares.shift();
    oldest?.sandbox.close().catch(() => undefined);
    return undefined;
  }

  return async (spec) => {
    const key = JSON.stringify(spec);
    const spare = take(key) ?? { sandbox: await openNew(spec), key, openedAtMs: performance.now() };
    if (!spare.sandbox.renew) return spare.sandbox;
    return lend(spare.sandbox, (isAtWork) => giveBack(spare, isAtWork));
  };
}

/** Once closed, it no longer leads to `sandbox`, which may be another submission's by then. */
function lend(sandbox: Sandbox, giveBack: (isAtWork: boolean) => Promise<void>): Sandbox {
  let closing: Promise<void> | undefined;
  let callsInProgress = 0;

  function held(): Sandbox {
    if (closing) throw new SandboxCrash('The sandbox has been closed.');
    return sandbox;
  }

  async function use<Result>(call: (held: Sandbox) => Promise<Result>): Promise<Result> {
    callsInProgress++;
    try {
      return await call(held());
    } finally {
      callsInProgress--;
    }
  }

  return {
    stage: (files) => held().stage(files),
    run: (...args) => use((own) => own.run(...args)),
    start: (...args) => use((own) => own.start(...args)),
    ask: (...args) => use((own) => own.ask(...args)),
    batch: (...args) => use(async (own) => (await own.batch?.(...args)) ?? []),
    close: () => (closing ??= giveBack(callsInProgress > 0)),
  };
}
