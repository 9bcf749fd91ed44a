// Compiles the sandbox's own C programs, each into an artifact.
import { join } from 'node:path';
import { hashOf } from '../files/hash.ts';
import { provideArtifact } from './artifacts.ts';
import { installCommand } from './install.ts';
import { cCompilers, SandboxUnavailable } from './programs.ts';
import type { Files } from './sandbox.ts';
import { replaceFiles, type Workspace } from './workspace.ts';

/** Static starts sooner, but not every system has the static C library. */
const AS_PROGRAM = [['-static'], []];

/**
 * Compiles `main.c` of `sources`, and returns the program's path among the workspace's artifacts.
 * @param linkings Flags to try in turn.
 */
export async function provideProgram(
  workspace: Workspace,
  name: string,
  sources: Files,
  linkings = AS_PROGRAM,
): Promise<string> {
  const id = `${name}-${hashOf([...sources], linkings, process.arch).slice(0, 16)}`;
  await provideArtifact(id, join(workspace.artifactsFolder, id), async (folder) => {
    const cwd = workspace.newFolder();
    replaceFiles(cwd, sources);
    await compile(cwd, join(folder, name), linkings);
  });
  return `${id}/${name}`;
}

async function compile(cwd: string, output: string, linkings: string[][]): Promise<void> {
  const fix = `Install a C compiler with: ${installCommand(['gcc', 'libc6-dev'])}`;
  const compilers = cCompilers();
  if (compilers.length === 0)
    throw new SandboxUnavailable('there is no C compiler to build its supervisor.', fix);
  const { execa } = await import('execa');
  let complaint: string | undefined;
  for (const compiler of compilers) {
    for (const linking of linkings) {
      const flags = ['-O1', ...linking, 'main.c', '-o', output];
      const env = { TMPDIR: cwd, PATH: `${process.env.PATH ?? ''}:/usr/bin:/bin` };
      const { failed, stderr } = await execa(compiler, flags, { cwd, env, reject: false });
      if (!failed) return;
      if (linking === linkings.at(-1)) complaint ??= stderr;
    }
  }
  throw new SandboxUnavailable(`its supervisor does not compile:\n${complaint ?? ''}`, fix);
}
