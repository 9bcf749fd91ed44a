import { realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { say } from '../../messages/message.ts';
import { hasErrors, inBox } from '../compiler.ts';
import { LOAD_MARGIN_MS, loadDriver, loadLimitMs } from '../driver.ts';
import type { Build, BuildJob, Language, Dialect } from '../language.ts';
import { escapeRegExp, exercisesIn, isProvided } from '../sources.ts';
import { addsClauses, callIn, calls, indicator, request } from './calls.ts';
import { queries, queryRequest } from './queries.ts';
import { countingSteps, forbid } from './rules.ts';
import { clausesIn, definitionsIn, referencesIn, withoutComments } from './source.ts';
import { plunit } from './suite/plunit.ts';
import { atom } from './syntax.ts';
import { resumeCommand, type PrologCommand } from './command.ts';
import { savedState } from './saved-state.ts';

const DESCRIBE = 'forall(member(F, [executable, home]), (current_prolog_flag(F, V), writeln(V)))';
/** Enough for any library that a program uses, and well within what a command line holds. */
const MAX_WORDS = 1000;

const IN_PLACE = Buffer.from('in place\n');
/** Arithmetic can read the process's clock and its random numbers, which start anew only in a fork. */
const CLOCK_OR_SEED = /cputime|set_?rand/;
/** These keys of `statistics/2` would count from when a checkpoint was taken. */
const AGE_OF_PROCESS = /walltime|real_time|epoch/;

const SICSTUS_DIALECTS: Dialect[] = [
  { id: 'sicstus4' },
  {
    id: 'swi',
    note: {
      code: 'dialect',
      message: say('prolog.swi-dialect'),
    },
  },
];

export const prolog: Language = {
  id: 'prolog',
  title: 'Prolog',
  extensions: ['.pl', '.pro', '.plg', '.prolog'],
  minMemoryKiB: 32 * 1024,
  toolchain: {
    program: 'swipl',
    packages: ['swi-prolog-nox'],
    async probe(path, ask) {
      const [program = path, home = '/usr'] = (
        await ask(path, '-f', 'none', '-g', DESCRIBE, '-t', 'halt')
      ).split('\n');
      const version = (await ask(path, '--version')).replace(/ version| for .*/g, '');
      return {
        version,
        program: realpathSync(program),
        folders: [realpathSync(home), ...prefixOf(home)],
      };
    },
  },
  selfTest: 'main :- writeln(ok).\n',
  outOfMemory: /^Stack limit .* exceeded/m,
  definesEntry(text, problem) {
    const name = escapeRegExp(callIn(problem)?.goal.name ?? 'main');
    return new RegExp(`(?:^|\\.\\s)\\s*'?${name}'?\\s*(?:\\(|:-|\\.|=>)`).test(
      withoutComments(text),
    );
  },
  dialects: (problem) =>
    (problem.queries ?? callIn(problem))?.dialect === 'sicstus4' ? SICSTUS_DIALECTS : [],
  referencesIn,
  loadDirective: (path) => `:- ensure_loaded(${atom(path)}).`,
  clausesIn,
  definitionsIn,
  calls,
  queries,
  suites: plunit(commandsFor),
  forbid: forbid(commandsFor),
  countingSteps,
  build,
};

/** SWI-Prolog lives in `PREFIX/lib/swipl`, and its shared libraries may be anywhere in the prefix. */
function prefixOf(home: string): string[] {
  return /^(.+)\/lib\/[^/]+\/?$/.exec(home)?.slice(1) ?? [];
}

/** Gives the driver's command for each of its modes. `suite` is the text of one that it will load. */
async function commandsFor(
  job: BuildJob,
  suite?: string,
): Promise<(mode: string) => PrologCommand> {
  const { problem, sources: files } = job;
  const programs = [...files].filter(([path]) =>
    prolog.extensions.includes(extname(path).toLowerCase()),
  );
  const asked = [...(problem.queries?.names ?? []), withoutComments(suite ?? '')];
  const code = [...asked, ...programs.map(([, text]) => withoutComments(text))].join('\n');
  const provided = programs.filter(([path]) => isProvided(problem, path));
  const further = programs.filter(
    ([path, text]) => !isProvided(problem, path) && exercisesIn(prolog, problem, text).length > 0,
  );
  const companions = [provided, further].map(
    (each) => `[${each.map(([path]) => atom(inBox(path))).join(',')}]`,
  );
  const words = [...new Set(code.match(/\b[a-z]\w{0,40}|>>/g))].slice(0, MAX_WORDS);
  const state = await savedState(job, words, suite !== undefined);
  const readsAge = AGE_OF_PROCESS.test(code);
  return (mode) => ({
    ...resumeCommand(
      job.toolchain.program,
      state,
      `job(${mode}, ${atom(inBox(job.entry))}, [${words.map(atom).join(',')}], ${problem.limits.memoryKiB * 1024}, ${companions.join('-')})`,
    ),
    ...(readsAge && { clean: undefined }),
  });
}

async function build(job: BuildJob): Promise<Build> {
  const { problem, sources: files, canFork } = job;
  const commandFor = await commandsFor(job);
  const call = callIn(problem);
  if (call ?? problem.queries) {
    const deadlineMs = loadLimitMs(problem.limits.cpuMs) - LOAD_MARGIN_MS;
    const entry = call
      ? `${indicator(call.goal)}, [${call.facts.map(indicator).join(',')}]`
      : 'sheet, []';
    const command = commandFor(`call(${entry}, ${String(canFork)}, ${deadlineMs})`);
    const needsFork =
      !call || addsClauses(call) || [...files.values()].some((text) => CLOCK_OR_SEED.test(text));
    const driver = {
      inPlacePrefix: needsFork ? undefined : IN_PLACE,
      forks: canFork,
      processes: 1,
      reusable: true,
      request: call ? request.bind(null, call) : queryRequest,
    };
    return { notes: [], program: { files, command, driver } };
  }
  const sandbox = await job.sandbox();
  sandbox.stage(files);
  const { notes } = await loadDriver(sandbox, commandFor('check'), problem.limits);
  return hasErrors(notes)
    ? { notes }
    : { notes, program: { files, command: commandFor('script') } };
}
