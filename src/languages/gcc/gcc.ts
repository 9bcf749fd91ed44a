import { existsSync, mkdirSync, realpathSync, renameSync } from 'node:fs';
import { delimiter, dirname, extname, join, posix } from 'node:path';
import { compile, hasErrors, inBox, notesOf, runArtifactStep } from '../compiler.ts';
import type { Build, BuildJob, Language, ToolchainRecipe } from '../language.ts';
import { buildDespiteUnusedFiles } from '../references/unused-files.ts';
import { isProvided } from '../sources.ts';
import { definesMain, referencesIn } from './source.ts';

export const C_FLAGS = ['-std=gnu17', '-O2'];
export const CPP_FLAGS = ['-std=gnu++20', '-O2'];
const GOLD = '/usr/bin/ld.gold';
const UMBRELLA_HEADER = 'bits/stdc++.h';

const sourceRules = {
  definesEntry: definesMain,
  referencesIn,
  linksAllFiles: true,
  inPackages: { isThereForScripts: true },
} satisfies Partial<Language>;

export const c: Language = {
  id: 'c',
  title: 'C',
  extensions: ['.c'],
  companionExtensions: ['.h', '.inc'],
  minMemoryKiB: 4 * 1024,
  toolchain: recipe('gcc', ['gcc', 'libc6-dev']),
  selfTest: '#include <stdio.h>\nint main(void) { puts("ok"); }\n',
  takesFlags: true,
  ...sourceRules,
  build: (job) => build(job, c, job.flags ?? C_FLAGS),
};

export const cpp: Language = {
  id: 'cpp',
  title: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++'],
  companionExtensions: ['.h', '.hpp', '.hh', '.hxx', '.tpp', '.ipp', '.tcc', '.inl', '.inc'],
  minMemoryKiB: 8 * 1024,
  toolchain: recipe('g++', ['g++']),
  selfTest: '#include <cstdio>\nint main() { std::puts("ok"); }\n',
  linksWith: c.id,
  outOfMemory: /instance of 'std::bad_alloc'/,
  takesFlags: true,
  ...sourceRules,
  async build(job) {
    const { flags = CPP_FLAGS } = job;
    const usesUmbrella = [...job.sources.values()].some((text) => text.includes(UMBRELLA_HEADER));
    return build(
      job,
      cpp,
      usesUmbrella ? [...flags, '-I', await precompiledHeader(job, flags)] : flags,
    );
  },
};

function recipe(program: string, packages: string[]): ToolchainRecipe {
  return {
    program,
    packages,
    async probe(path, ask) {
      const version = (await ask(path, '--version')).split('\n')[0] ?? '';
      const program = realpathSync(path);
      // The gold linker is used only with the system's compiler: conda's passes flags that gold refuses.
      const hasGold = program.startsWith('/usr/bin/') && existsSync(GOLD);
      const helpers: Record<string, string> = hasGold ? { gold: GOLD } : {};
      return { version, program, helpers };
    },
  };
}

function build(job: BuildJob, language: Language, flags: string[]): Promise<Build> {
  return buildDespiteUnusedFiles(language, job, (part) => compileAndLink(part, language, flags));
}

async function compileAndLink(job: BuildJob, language: Language, flags: string[]): Promise<Build> {
  const { program: compiler, helpers } = job.toolchain;
  const included = [...job.sources].flatMap(([from, text]) =>
    job.sources.size === 1
      ? []
      : (referencesIn(text).paths ?? []).map(({ path }) => posix.join(from, '..', path)),
  );
  // A problem may provide one file for its C submissions, and its twin for those in C++.
  const isForeign = (path: string): boolean =>
    language === cpp && extname(path) === '.c' && !isProvided(job.problem, path);
  const units = [...job.sources.keys()].filter(
    (path) =>
      path === job.entry ||
      ((language.extensions.includes(extname(path)) || isForeign(path)) &&
        !included.includes(path)),
  );
  // Without `extern "C"`, the author can only have had g++ read the C files as C++.
  const linksToC =
    units.some(isForeign) && [...job.sources.values()].some((text) => /\bextern\s*"C"/.test(text));
  // Linking is a fifth of a small program's build, and gold does it in half the time.
  const linker = helpers?.gold === undefined ? [] : ['-fuse-ld=gold'];
  const run = await compile(job, {
    argv: [
      compiler,
      '-pipe',
      '-fmax-errors=10',
      ...linker,
      ...units.flatMap((path) =>
        linksToC && isForeign(path) ? ['-x', 'c', inBox(path), '-x', 'none'] : inBox(path),
      ),
      // After the sources, since a library is searched only for what came before it.
      // A C file draws a warning about C++'s `-std`, which must not become an error.
      ...(linksToC ? flags.filter((flag) => flag !== '-Werror') : flags),
      '-o',
      'program',
      '-lm',
    ],
    env: environment(compiler),
  });
  const notes = notesOf(run);
  if (hasErrors(notes)) return { notes };
  return { notes, program: { files: run.files, command: { argv: [inBox('program')] } } };
}

function environment(compiler: string): Record<string, string> {
  return { PATH: [dirname(compiler), '/usr/bin', '/bin'].join(delimiter) };
}

/** GCC looks for `NAME.gch` on the include path, and uses it only where that changes nothing. */
function precompiledHeader(job: BuildJob, flags: string[]): Promise<string> {
  const { program: compiler } = job.toolchain;
  return job.artifact({
    name: 'header',
    key: flags,
    async build(sandbox, folder) {
      const files = new Map([['all.h', `#include <${UMBRELLA_HEADER}>\n`]]);
      const argv = [compiler, ...flags, '-c', '-x', 'c++-header', inBox('all.h'), '-o', 'all.gch'];
      await runArtifactStep(sandbox, files, { argv, env: environment(compiler) });
      mkdirSync(join(folder, dirname(UMBRELLA_HEADER)));
      renameSync(join(folder, 'all.gch'), join(folder, `${UMBRELLA_HEADER}.gch`));
    },
  });
}
