// unittest files as suites. judge_unittest.py lists and runs their tests.
import type { Test } from '../../../model/problem.ts';
import type { Suite } from '../../../model/suite.ts';
import { inBox } from '../../compiler.ts';
import type { Build, BuildJob, Suites } from '../../language.ts';
import { SOURCES } from '../../sources.ts';
import { SUITE_FOLDER } from '../../suites/convention.ts';
import { driverCommand, driverFiles, withDriver } from '../command.ts';
import own from '../judge_own.py?raw';
import failures from './judge_failures.py?raw';
import imports from './judge_imports.py?raw';
import driver from './judge_unittest.py?raw';

const DRIVER = driverFiles({
  'judge_unittest.py': driver,
  'judge_failures.py': failures,
  'judge_imports.py': imports,
  'judge_own.py': own,
});
const IMPORT = /^[ \t]*(?:from[ \t]+[\w.]+[ \t]+)?import[ \t]*(?:\([^)]*|[^#\n]*)/gm;
const DEFINITION = /(?<=^(?:async +)?def +|^class +)\w+|^\w+(?= *=)/gm;

export const unittest: Suites = {
  framework: 'unittest',
  extensions: ['.py'],
  hasTests: (text) => /\bunittest\b/.test(text) && /\bdef +test|TestCase\b/.test(text),
  emptyProgram: '# Nothing.\n',
  /** The words of its imports, and what it calls. */
  namesIn: (suite) => [
    ...importedWords(suite),
    ...(suite.match(/(?<!\bself\.|\w|def +|class +)\w+(?=\()/g) ?? []),
  ],
  definedIn: (source) => source.match(DEFINITION) ?? [],
  // Any other module beside it may be the teacher's solution.
  partsOf: (suite) =>
    importedWords(suite).flatMap((word) => (/test/i.test(word) ? `${word}.py` : [])),
  build,
};

function importedWords(source: string): string[] {
  return source.match(IMPORT)?.flatMap((line) => line.match(/\w+/g) ?? []) ?? [];
}

function build(job: BuildJob, suite: Suite | undefined): Promise<Build> {
  const { toolchain, entry, canFork, problem } = job;
  const files = withDriver(job.sources, DRIVER);
  const path = `${SUITE_FOLDER}/${suite?.name ?? ''}`;
  if (suite) files.set(path, suite.text);
  const provided = (problem.provided ?? []).filter(({ name }) => name.endsWith('.py'));
  const command = driverCommand(toolchain, DRIVER, [
    ...[canFork ? 'fork' : 'once', inBox(entry), suite ? inBox(path) : ''],
    ...provided.map(({ name }) => inBox(`${SOURCES}/${name}`)),
  ]);
  const serving = { forks: canFork, processes: 1, reusable: true, request };
  return Promise.resolve({ notes: [], program: { files, command, driver: serving } });
}

function request({ inSuite }: Test): Buffer {
  return Buffer.from(`${JSON.stringify(inSuite?.address ?? null)}\n`);
}
