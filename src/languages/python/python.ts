import { realpathSync } from 'node:fs';
import type { Test } from '../../model/problem.ts';
import type { Command, Files } from '../../sandbox/sandbox.ts';
import { givenCode } from '../calls/arguments.ts';
import { inBox } from '../compiler.ts';
import type { BuildJob, Language, Program } from '../language.ts';
import { requestOf } from '../queries/convention.ts';
import { callIn, calls, request, requestLine } from './calls.ts';
import { driverCommand, driverFiles, withDriver } from './command.ts';
import callSource from './judge_call.py?raw';
import driverSource from './judge_driver.py?raw';
import ownSource from './judge_own.py?raw';
import querySource from './judge_query.py?raw';
import valueSource from './judge_value.py?raw';
import { queries } from './queries.ts';
import { forbid } from './rules.ts';
import { isSupportFile, referencesIn } from './source.ts';
import { unittest } from './suite/unittest.ts';

const SCRIPT_DRIVER = driverFiles({ 'judge_driver.py': driverSource });
const CALL_DRIVER = driverFiles({
  'judge_call.py': callSource,
  'judge_driver.py': driverSource,
  'judge_own.py': ownSource,
  'judge_query.py': querySource,
  'judge_value.py': valueSource,
});
const OLDEST_MINOR = 9;
const NEXT_TEST = Buffer.from('\n');
const DESCRIBE =
  'import sys; print(sys.version.split()[0], sys.executable, sys.base_prefix, sep="\\n")';

export const python: Language = {
  id: 'python',
  title: 'Python',
  extensions: ['.py'],
  minMemoryKiB: 16 * 1024,
  toolchain: {
    // On Windows, `python3` is a stub that opens the Microsoft Store.
    program: process.platform === 'win32' ? 'python' : 'python3',
    packages: ['python3'],
    async probe(path, ask) {
      const [version = '', program = path, prefix = '/usr'] = (
        await ask(path, '-I', '-c', DESCRIBE)
      ).split('\n');
      const [major = 0, minor = 0] = version.split('.').map(Number);
      if (major !== 3 || minor < OLDEST_MINOR)
        throw new Error(`Python 3.${OLDEST_MINOR} or later is needed`);
      return { version: `Python ${version}`, program: realpathSync(program), folders: [prefix] };
    },
  },
  selfTest: 'print("ok")\n',
  outOfMemory: /^MemoryError\b/m,
  definesEntry(text, problem) {
    const call = callIn(problem);
    return !call || queries.definedIn(text).includes(call.function.name);
  },
  referencesIn,
  isSupportFile: (file, problem) => !callIn(problem) && isSupportFile(file),
  folderFile: '__init__',
  inPackages: {
    codes: ['python3', 'python3numpy'],
    entries: ['__main__.py', 'main.py'],
    anyFileStarts: true,
    isThereForScripts: true,
  },
  calls,
  queries,
  suites: unittest,
  forbid,
  build: (job) => Promise.resolve({ notes: [], program: programOf(job) }),
};

function programOf({ problem, sources, entry, toolchain, canFork }: BuildJob): Program {
  const commandFor = (driver: Files, mode = canFork ? 'fork' : 'once'): Command =>
    driverCommand(toolchain, driver, [inBox(entry), mode]);
  const server = { forks: canFork, processes: 1 };
  const call = callIn(problem);
  if (!call && !problem.queries) {
    const standalone = commandFor(SCRIPT_DRIVER, 'script');
    const driver = { ...server, reusable: true, request: () => NEXT_TEST, standalone };
    return {
      files: withDriver(sources, SCRIPT_DRIVER),
      command: commandFor(SCRIPT_DRIVER),
      driver,
    };
  }

  const settings = call && {
    function: call.function.name,
    funs: Object.fromEntries(givenCode([call.function])),
  };
  const json = JSON.stringify(settings ?? { checksFiles: problem.queries?.toCheck !== undefined });
  const files = withDriver(sources, CALL_DRIVER).set('call.json', json);
  const driver = {
    ...server,
    reusable: canFork,
    request: (test: Test) => (call ? request(call, test) : requestLine(requestOf(test))),
  };
  return { files, command: commandFor(CALL_DRIVER), driver };
}
