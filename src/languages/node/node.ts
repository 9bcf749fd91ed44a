import { realpathSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Note } from '../../model/result.ts';
import { executable, fileIdentity } from '../../sandbox/programs.ts';
import type { Command, Run } from '../../sandbox/sandbox.ts';
import { compile, hasErrors, inBox, notesOf, succeeded } from '../compiler.ts';
import type { BuildJob, Language } from '../language.ts';
import { isSupportFile, referencesIn } from './source.ts';

const STACK_KIB = 32 * 1024;
/** Lets a module call `require`, as programs written for ts-node do. */
const REQUIRE = "import{createRequire as _r}from'node:module';const require=_r(import.meta.url);";

const ABOUT_NODE =
  '[process.version, process.execPath, ...(process.config.target_defaults?.defines ?? [])].join("\\n")';
const BUILT_IN_FILE = /^NODE_SHARED_BUILTIN_\w+_PATH=(\/.+)/;

const onNode = {
  minMemoryKiB: 64 * 1024,
  toolchain: {
    program: 'node',
    preferred: process.execPath,
    packages: ['nodejs'],
    async probe(path, ask) {
      const [version = '', program = path, ...defines] = (await ask(path, '-p', ABOUT_NODE)).split(
        '\n',
      );
      // A distribution's build keeps some built-in modules in files: Debian's in /usr/share/nodejs,
      // and Fedora's among the global packages, which are otherwise hidden.
      const builtIns = defines.flatMap((define) => BUILT_IN_FILE.exec(define)?.slice(1) ?? []);
      return {
        version: `Node.js ${version}`,
        program: realpathSync(program),
        folders: ['/usr/share/nodejs', ...builtIns.map((file) => dirname(file))],
      };
    },
  },
  selfTest: "console.log('ok');\n",
  outOfMemory: /JavaScript heap out of memory|RangeError: Array buffer allocation failed/,
  definesEntry: () => true,
  referencesIn,
  isSupportFile,
  folderFile: 'index',
  dataExtensions: ['.json'],
} satisfies Partial<Language>;

export const javascript: Language = {
  ...onNode,
  id: 'javascript',
  inPackages: { entries: ['main.js'] },
  title: 'JavaScript',
  extensions: ['.js', '.mjs', '.cjs'],
  async build(job) {
    const run = await compile(job, { argv: [job.toolchain.program, '--check', inBox(job.entry)] });
    const notes = notesOf(run, parseSyntaxError);
    return hasErrors(notes)
      ? { notes }
      : { notes, program: { files: job.sources, command: node(job, job.entry) } };
  },
};

/** Types are stripped, not checked. */
export const typescript: Language = {
  ...onNode,
  id: 'typescript',
  title: 'TypeScript',
  extensions: ['.ts', '.mts', '.cts'],
  async build(job) {
    const esbuild = await esbuildArtifact(job);
    const bundle = (...flags: string[]): Promise<Run> =>
      compile(job, {
        argv: [
          esbuild,
          inBox(job.entry),
          '--bundle',
          '--platform=node',
          '--target=node20',
          '--sourcemap=inline',
          '--log-level=warning',
          '--color=false',
          ...flags,
        ],
        env: { GOMAXPROCS: '1' },
      });
    // CommonJS keeps `require.main === module` working; a module is for what only a module can do.
    let run = await bundle(
      '--format=cjs',
      '--outfile=program.cjs',
      '--log-override:empty-import-meta=error',
    );
    if (!succeeded(run))
      run = await bundle('--format=esm', '--outfile=program.mjs', `--banner:js=${REQUIRE}`);
    const notes = notesOf(run, parseEsbuildMessages);
    const [output] = run.files.keys();
    if (hasErrors(notes) || output === undefined) return { notes };
    return {
      notes,
      program: { files: run.files, command: node(job, output, '--enable-source-maps') },
    };
  },
};

function node({ toolchain, problem }: BuildJob, file: string, ...flags: string[]): Command {
  const heapMiB = Math.floor(problem.limits.memoryKiB / 1024);
  const limits = [
    `--max-old-space-size=${heapMiB}`,
    `--stack-size=${STACK_KIB}`,
    '--v8-pool-size=1',
  ];
  return { argv: [toolchain.program, ...limits, ...flags, inBox(file)] };
}

/** The sandbox does not see the judge's own packages, so esbuild's program goes in as an artifact. */
async function esbuildArtifact(job: BuildJob): Promise<string> {
  const esbuild = createRequire(createRequire(import.meta.url).resolve('esbuild'));
  const name = executable('esbuild');
  const path = process.platform === 'win32' ? name : `bin/${name}`;
  const program = esbuild.resolve(`@esbuild/${process.platform}-${process.arch}/${path}`);
  const artifact = await job.artifact({
    name: 'esbuild',
    key: fileIdentity(program),
    build: (_, folder) => copyFile(program, join(folder, name)),
  });
  return `${artifact}/${name}`;
}

function parseSyntaxError(output: string): Note[] {
  const [, file, line, excerpt = '', message = ''] =
    /^(.+):(\d+)\n([^]*?)\n(SyntaxError: .*)/.exec(output) ?? [];
  return file === undefined
    ? []
    : [{ code: 'compile-error', message: `${message}\n${excerpt}`, file, line: Number(line) }];
}

function parseEsbuildMessages(output: string): Note[] {
  return [...output.matchAll(/\[(ERROR|WARNING)\] (.*)\n\n +(.+):(\d+):\d+:\n(.*\n.*)/g)].map(
    ([, kind, message = '', file, line, excerpt = '']) => ({
      code: kind === 'ERROR' ? 'compile-error' : 'warning',
      message: `${message}\n${excerpt}`,
      file,
      line: Number(line),
    }),
  );
}
