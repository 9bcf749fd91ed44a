import fs from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../files/hash.ts';
import { JudgeError } from '../model/errors.ts';
import { onceEach } from '../model/once.ts';
import { provideArtifact } from './artifacts.ts';
import { bubblewrapBackend } from './bubblewrap/backend.ts';
import type { CgroupPool } from './cgroups/pool.ts';
import { openCheckpoints } from './checkpoint/checkpoints.ts';
import { landlockBackend } from './landlock/backend.ts';
import {
  ARTIFACTS,
  type NativeIsolation,
  type Sandbox,
  type SandboxBackend,
  type SandboxSpec,
} from './sandbox.ts';
import { withSpares } from './spares.ts';
import { shareWithSandbox } from './user.ts';
import { createWorkspace, makeFolder, type Workspace } from './workspace.ts';

/** Where one run of the judge gets its sandboxes, and all that they leave on the host. */
export interface SandboxHost {
  open(spec: SandboxSpec): Promise<Sandbox>;
  /** Returns the path at which every sandbox finds the artifact, building it if need be. */
  artifact(recipe: ArtifactRecipe, spec: SandboxSpec): Promise<string>;
  /** Ends every sandbox at once, and removes the workspace and the cgroups. */
  close(): Promise<void>;
}

export interface ArtifactRecipe {
  name: string;
  /** Everything that the artifact depends on. */
  key: unknown;
  /** The artifact is what its programs write where they start, and what is put into `folder`. */
  build(sandbox: Sandbox, folder: string): Promise<void>;
}

const BACKENDS = {
  bubblewrap: bubblewrapBackend,
  landlock: landlockBackend,
  none: lazyPlainBackend,
};

/** Its libraries take long to load, and a sandboxed run needs none of them. */
function lazyPlainBackend(workspace: Workspace): SandboxBackend {
  return async (spec) => (await import('./plain/sandbox.ts')).plainBackend(workspace)(spec);
}

export function openSandboxHost(isolation: NativeIsolation, cgroups: CgroupPool): SandboxHost {
  // Only under bubblewrap does every sandbox have the same paths and environment.
  const takesCheckpoints = isolation === 'bubblewrap' && process.arch === 'x64';
  const host = openHostFor(
    (workspace) => BACKENDS[isolation](workspace, cgroups),
    takesCheckpoints,
  );
  return { ...host, close: () => host.close().then(() => cgroups.close()) };
}

export function openHostFor(
  backendIn: (workspace: Workspace) => SandboxBackend,
  takesCheckpoints = false,
): SandboxHost {
  const workspace = createWorkspace();
  const backend = backendIn(workspace);
  /** Those that are still being opened too, since they may be compiling in the workspace. */
  const live = new Set<Promise<Sandbox>>();
  const once = onceEach<string>();
  const checkpoints = takesCheckpoints ? openCheckpoints(workspace, open) : undefined;
  const openOrRenew = withSpares(openNew);
  let closed = false;

  async function open(spec: SandboxSpec): Promise<Sandbox> {
    refuseIfClosed();
    const sandbox = await openOrRenew(spec);
    refuseIfClosed();
    if (!checkpoints) return sandbox;
    return {
      ...sandbox,
      start: (command, limits) => checkpoints.start(sandbox, spec, command, limits),
    };
  }

  function openNew(spec: SandboxSpec): Promise<Sandbox> {
    const opening: Promise<Sandbox> = Promise.resolve(backend(spec)).then((sandbox) => {
      let closing: Promise<void> | undefined;
      const close = (): Promise<void> =>
        (closing ??= sandbox.close().then(() => void live.delete(opening)));
      return { ...sandbox, close };
    });
    live.add(opening);
    opening.catch(() => live.delete(opening));
    return opening;
  }

  function refuseIfClosed(): void {
    if (closed) throw new JudgeError('The judge has been closed.');
  }

  async function buildArtifact(
    recipe: ArtifactRecipe,
    spec: SandboxSpec,
    folder: string,
  ): Promise<void> {
    const outputFolder = makeFolder(join(workspace.newFolder(), 'out'));
    shareWithSandbox(outputFolder, 'write');
    const sandbox = await open({ ...spec, outputFolder });
    try {
      await recipe.build(sandbox, outputFolder);
    } finally {
      await sandbox.close();
    }
    // Copied rather than moved, so that the sandbox's user owns none of it.
    for (const name of fs.readdirSync(outputFolder, { recursive: true, encoding: 'utf8' })) {
      const [from, to] = [join(outputFolder, name), join(folder, name)];
      if (fs.statSync(from).isDirectory()) makeFolder(to);
      else fs.copyFileSync(from, to);
    }
    fs.rmSync(outputFolder, { recursive: true });
  }

  return {
    open,
    artifact(recipe, spec) {
      const id = `${recipe.name}-${hashOf(recipe.key).slice(0, 16)}`;
      return once(id, async () => {
        await provideArtifact(id, join(workspace.artifactsFolder, id), (folder) =>
          buildArtifact(recipe, spec, folder),
        );
        return `${ARTIFACTS}/${id}`;
      });
    },
    async close() {
      closed = true;
      await Promise.allSettled([...live].map(async (opening) => (await opening).close()));
      await checkpoints?.settled();
      workspace.remove();
    },
  };
}
