import { buildLimitsOf } from '../languages/compiler.ts';
import { type ScannedDefinition, scanSources } from '../languages/forbid/scan.ts';
import type { Build, BuildJob, Language, BuildRules } from '../languages/language.ts';
import type { Runtime } from '../languages/runtime.ts';
import { buildProgram } from '../languages/suites/program.ts';
import { onceEach } from '../model/once.ts';
import type { Problem } from '../model/problem.ts';
import type { Suite } from '../model/suite.ts';
import type { CgroupPool } from '../sandbox/cgroups/pool.ts';
import type { SandboxHost } from '../sandbox/host.ts';
import { inheritedLimitsKey } from '../sandbox/inherited-limits.ts';
import { PROVIDED_FOLDER } from '../sandbox/provided.ts';
import type { Sandbox, SandboxSpec } from '../sandbox/sandbox.ts';
import { isCalled } from './checking/answers.ts';

/** Builds and runs the programs of one language for one problem. */
export interface Builder {
  language: Language;
  runtime: Runtime;
  cold: boolean;
  /** All about the way that it builds and runs a program that could change a result. */
  cacheKey(): unknown;
  openSandbox(): Promise<Sandbox>;
  build(request: BuildRequest, sandbox: () => Promise<Sandbox>): Promise<Build>;
  /** What the sources and the teacher's `tests` refer to, for `forbid`. */
  scan(
    request: BuildRequest,
    tests: ReadonlyMap<string, string>,
    sandbox: () => Promise<Sandbox>,
  ): Promise<ScannedDefinition[]>;
  /** What its runtime uses before the program begins. Fails if the toolchain does not work. */
  startupMs(): Promise<number>;
}

export interface BuildRequest {
  problem: BuildRules;
  /** By path in the box, the entry first. */
  sources: ReadonlyMap<string, string>;
  dialect: string | undefined;
  /** Asks for the program that runs this suite's tests. */
  suite?: Suite;
}

interface BuilderSetup extends Pick<Builder, 'language' | 'runtime' | 'cold'> {
  problem: Problem;
  hidden: string[];
  cgroups: CgroupPool;
  /** Proves the toolchain by way of the builder, and returns its start-up time. */
  selfTest: (builder: Builder) => Promise<number>;
  getHost: () => Promise<SandboxHost>;
}

export function openBuilder(setup: BuilderSetup): Builder {
  const { problem, language, runtime, cold, hidden, cgroups, getHost, selfTest } = setup;
  const { toolchain, isolation, usesCgroups } = runtime;
  const memoryKiB = Math.max(buildLimitsOf(problem).memoryKiB, problem.limits.memoryKiB);
  const spec: SandboxSpec = { visible: toolchain.visible, hidden, memoryKiB, isCold: cold };
  const idleShared: Sandbox[] = [];
  const once = onceEach<number>();

  async function withSharedSandbox<Result>(
    use: (sandbox: Sandbox) => Promise<Result>,
  ): Promise<Result> {
    const sandbox = idleShared.pop() ?? (await builder.openSandbox());
    try {
      const result = await use(sandbox);
      idleShared.push(sandbox);
      return result;
    } catch (error) {
      await sandbox.close();
      throw error;
    }
  }

  function jobFor(
    { problem: rules, sources, dialect }: BuildRequest,
    sandbox: BuildJob['sandbox'],
  ): BuildJob {
    return {
      problem: rules,
      sources,
      entry: [...sources.keys()][0] ?? '',
      toolchain,
      dialect,
      cold,
      canFork: runtime.forks,
      sandbox,
      withSharedSandbox,
      artifact: async (recipe) =>
        (await getHost()).artifact({ ...recipe, key: [toolchain.identity, recipe.key] }, spec),
    };
  }

  const builder: Builder = {
    language,
    runtime,
    cold,
    cacheKey: () => [
      language.id,
      toolchain.identity,
      isolation,
      usesCgroups && cgroups.inUse(),
      cold,
      inheritedLimitsKey({ ...problem.limits, memoryKiB }),
    ],
    openSandbox: async () => (await getHost()).open(spec),
    async build(request, sandbox) {
      const build = await buildProgram(language, request.suite, jobFor(request, sandbox));
      return withProvidedFiles(request.problem, withStepLimit(language, request.problem, build));
    },
    scan: async (request, tests, sandbox) =>
      language.forbid ? scanSources(language.forbid, jobFor(request, sandbox), tests) : [],
    startupMs() {
      // A driver proves itself as it starts, and is running before a call's time begins.
      if (isCalled(problem, language)) return Promise.resolve(0);
      return once('self-test', () => selfTest(builder));
    },
  };
  return builder;
}

/** Only a driver can count steps, so a stdin/stdout program has just its time limit. */
function withStepLimit(
  { countingSteps }: Language,
  { limits: { steps } }: BuildRules,
  build: Build,
): Build {
  const { program } = build;
  if (steps === undefined || !countingSteps || !program?.driver) return build;
  return { ...build, program: countingSteps(program, program.driver, steps) };
}

/** Lets a program open each of the problem's provided files by its name. */
function withProvidedFiles({ provided }: BuildRules, build: Build): Build {
  if (!provided || !build.program) return build;
  const given = provided.map(({ name, text }) => [`${PROVIDED_FOLDER}/${name}`, text] as const);
  const files = new Map([...build.program.files, ...given]);
  return { ...build, program: { ...build.program, files } };
}
