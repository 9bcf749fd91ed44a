import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onceEach } from '../../model/once.ts';
import { provideProgram } from '../c-programs.ts';
import type { CgroupPool } from '../cgroups/pool.ts';
import type { SandboxBackend, SandboxSpec } from '../sandbox.ts';
import { provideSupervisor } from '../supervisor/build.ts';
import type { Launch } from '../supervisor/process.ts';
import { openSupervised } from '../supervisor/sandbox.ts';
import { sandboxUser } from '../user.ts';
import { behindClosedFolders } from '../view.ts';
import type { Workspace } from '../workspace.ts';
import { bubblewrapArguments, isRenewable, scratchBytesOf } from './arguments.ts';
import dropperSource from './drop-privileges.c?raw';
import isolation from './isolation.h?raw';
import { findBubblewrap } from './program.ts';
import { explainRefusal } from './refusal.ts';
import renewal from './renewal.h?raw';

const sources = new Map([
  ['isolation.h', isolation],
  ['renewal.h', renewal],
]);

/** What all the sandboxes of one spec share. `argv` lacks the mounts of the box and the artifacts. */
type SharedLaunch = Pick<Launch, 'argv' | 'user'> & { supervisor: string };

/** Each sandbox is a supervisor that runs as PID 1 under bubblewrap. */
export function bubblewrapBackend(workspace: Workspace, cgroups: CgroupPool): SandboxBackend {
  const { artifactsFolder, exchangeFolder } = workspace;
  const programs = onceEach<string>();
  const launches = onceEach<SharedLaunch>();

  async function launchFor(spec: SandboxSpec): Promise<SharedLaunch> {
    const { program, version } = await findBubblewrap();
    const bubblewrap: Launch['argv'] = [program, ...bubblewrapArguments(spec, version)];
    const behind = behindClosedFolders(spec).flat();
    const supervisor = await programs('supervisor', () => provideSupervisor(workspace, sources));
    if (!sandboxUser || behind.length === 0)
      return { argv: bubblewrap, user: sandboxUser, supervisor };
    const dropper = await programs('dropper', () =>
      provideProgram(workspace, 'drop-privileges', new Map([['main.c', dropperSource]])),
    );
    const ids = [sandboxUser.uid, sandboxUser.gid].map(String);
    return {
      argv: [join(artifactsFolder, dropper), ...ids, ...behind, '--', ...bubblewrap],
      user: undefined,
      supervisor,
    };
  }

  return async (spec) => {
    const { argv, user, supervisor } = await launches(JSON.stringify(spec), () => launchFor(spec));
    const boxFolder = workspace.newFolder();
    const mounts = ['--ro-bind', boxFolder, '/box', '--ro-bind', artifactsFolder, '/artifacts'];
    return openSupervised(
      {
        argv: [...argv, ...mounts, '--remount-ro', '/', `/artifacts/${supervisor}`],
        cwd: '/',
        user,
        scratchFolder: '/tmp',
        isolationArguments: isRenewable(spec) ? [scratchBytesOf(spec)] : [],
        isRenewable: isRenewable(spec),
        explainRefusal,
        boxFolder,
        exchangeFolder,
        // Off the main thread: removing a folder that has been mounted takes milliseconds.
        removeFolders: () => rm(boxFolder, { recursive: true, force: true }),
      },
      cgroups,
    );
  };
}
