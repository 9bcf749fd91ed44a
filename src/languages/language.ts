import type { Message } from '../messages/message.ts';
import type { LanguageSettings } from '../model/language-settings.ts';
import type { Problem, Test } from '../model/problem.ts';
import type { Note } from '../model/result.ts';
import type { SourceFile } from '../model/submission.ts';
import type { Suite } from '../model/suite.ts';
import type { ArtifactRecipe } from '../sandbox/host.ts';
import type { Command, Files, Sandbox } from '../sandbox/sandbox.ts';
import type { CallConvention } from './calls/convention.ts';
import type { ForbidConvention } from './forbid/convention.ts';
import type { QueryConvention } from './queries/convention.ts';
import type { SuiteConvention } from './suites/convention.ts';
import type { Token } from './tokens/lexer.ts';

export interface Language {
  id: string;
  title: string;
  /** The endings of its programs, in lower case and with the dot. */
  extensions: [string, ...string[]];
  /** The endings of files that belong with a program but are none themselves, such as headers. */
  companionExtensions?: string[];
  /** The endings of files that belong to a program only if it loads them, such as JSON. */
  dataExtensions?: string[];
  /** The id of another language, whose files its `build` can link with its own. */
  linksWith?: string;
  /** The least memory in which its runtime can run a test. */
  minMemoryKiB: number;
  toolchain: ToolchainRecipe;
  /** A stdin/stdout program that prints `ok`. It proves the toolchain, and times its start-up. */
  selfTest: string;
  /** True where a release lacked the language, so that users' own definitions of it must still hold. */
  yieldsToDefinition?: true;
  /** Whether its `build` heeds `BuildJob.flags`. */
  takesFlags?: true;
  /** What a user's YAML says of it, which is part of its toolchain's identity. */
  settings?: LanguageSettings;
  /** What its runtime says on standard error when it dies for want of memory. */
  outOfMemory?: RegExp;
  /** Whether a file, among several, looks like the one to start from. */
  definesEntry(text: string, problem: BuildRules): boolean;
  /** The passages of a source that name other files of the program. */
  referencesIn(text: string): FileReferences;
  /** Whether a file that `definesEntry` is the one to start from only if there is no other. */
  isSupportFile?(file: SourceFile, problem: BuildRules): boolean;
  /** The name, without its ending, of the file that is loaded when its folder is named. */
  folderFile?: string;
  /** True where all of a submission's files are built together, whether or not one names another. */
  linksAllFiles?: boolean;
  /** The line with which a source loads the file at `path`, where nothing else would load it. */
  loadDirective?: (path: string) => string;
  /** For the similarity check: a source as clauses of tokens, whose order does not matter. */
  clausesIn?(text: string): Token[][];
  /** The predicates or functions that a source defines, as `name/2`. */
  definitionsIn?(text: string): string[];
  /** The name that a file must have to compile, where that is not the `name` that it would get. */
  requiredName?(text: string, name?: string): string | undefined;
  /** Where files of one required name can belong to one program if their packages differ. */
  packageOf?(text: string): string;
  /** The ways to read a program, where there are several. Being right in one of them is enough. */
  dialects?(problem: BuildRules): Dialect[];
  /** Only where ICPC's package format has rules of its own for it. */
  inPackages?: PackageRules;
  /** Only where a problem can call its programs directly. */
  calls?: CallConvention;
  /** Only where a problem's tests can be queries in it. */
  queries?: QueryConvention;
  /** Only where its unit-test files can be a problem's tests. */
  suites?: Suites;
  /** Only where a problem can forbid the use of something. */
  forbid?: ForbidSupport;
  /** Only where `limits.steps` holds: makes a driver stop a runaway test, and reply with `steps`. */
  countingSteps?: (program: Program, driver: Driver, limit: number) => Program;
  build(job: BuildJob): Promise<Build>;
}

interface PackageRules {
  /** The format's codes for it, where they are not its id. */
  codes?: string[];
  /** The files to start from if none is named: the format's own, and then the one that its drafts had. */
  entries?: string[];
  /** True where any file could be the entry, so that an included one is that only by its name. */
  anyFileStarts?: true;
  /** True where its compiler has no use for files of other kinds. */
  takesOnlySources?: true;
  /** True where a program's `build` and `run` scripts can count on its toolchain. */
  isThereForScripts?: true;
}

export interface Suites extends SuiteConvention {
  /**
   * Builds a submission, which needs no entry point, with a driver for `suite`. Without one the
   * program serves no tests, and only tells whether the submission loads.
   */
  build(job: BuildJob, suite: Suite | undefined): Promise<Build>;
}

export interface ForbidSupport extends ForbidConvention {
  /** The query that calls the problem's entry point, if it has a `call` for this language. */
  entryQuery(problem: BuildRules): string | undefined;
  /** The scanner for the job's sources and for `tests`, which are the teacher's, by path in the box. */
  scanner(job: BuildJob, tests: ReadonlyMap<string, string>): Promise<Program>;
}

/** Passages of a source. A file is referred to if its name, without its ending, is a word of one. */
export interface FileReferences {
  /** Imports and includes. */
  loads: string[];
  /** Places that need another file without loading it, such as a call of one of its functions. */
  uses: string[];
  /** Atoms and strings, which may name a file when the program runs. */
  mentions?: string[];
  /** The names by which another file `uses` this one, whatever it is called: functions, classes. */
  defines?: string[];
  /** Imports and includes that are paths, in the order of the text. They need not be in `loads`. */
  paths?: WrittenPath[];
}

/** A path in a source, with what is needed to repair it. */
export interface WrittenPath {
  path: string;
  /** Those that the language tries by itself. */
  endings?: string[];
  /** Whether it may name a library's file, so that its last part alone tells nothing. */
  mayBeLibrary?: boolean;
  /** The offsets of the text that `spell` replaces. */
  start: number;
  end: number;
  /** How to write a path that is relative to the source's folder. */
  spell(relative: string): string;
}

/** As much of a problem as building a submission depends on. */
export type BuildRules = Pick<
  Problem,
  'calls' | 'queries' | 'suites' | 'provided' | 'limits' | 'buildLimits'
>;

export interface Dialect {
  id: string;
  /** Added to a result that this dialect gave. */
  note?: Note<Message>;
}

export interface ToolchainRecipe {
  /** What to look for on `PATH`. */
  program: string;
  /** A path to try before `PATH`. */
  preferred?: string;
  /** The Debian packages that provide it. */
  packages: string[];
  /** What to do if it does not work, where a user's YAML may be why. */
  fix?: string;
  /** Finds what is behind `path`, which may be a shim. `ask` runs a program and gives its output. */
  probe(path: string, ask: (...argv: string[]) => Promise<string>): Promise<Installation>;
}

export interface Installation {
  version: string;
  /** The real program. */
  program: string;
  /** Other programs that it comes with, by name. */
  helpers?: Record<string, string>;
  /** Whatever else must be visible in the sandbox. */
  folders?: string[];
}

export interface Toolchain extends Installation {
  /** Identifies the installation in cache keys, and changes when it is upgraded. */
  identity: string;
  visible: string[];
}

export interface BuildJob {
  problem: BuildRules;
  /** The texts by their paths in the box, the entry first. `Program.files` must include those that it needs. */
  sources: ReadonlyMap<string, string>;
  entry: string;
  toolchain: Toolchain;
  /** The id of one of the language's dialects, if it has any. */
  dialect: string | undefined;
  /** A user's compiler flags, in place of the usual ones. */
  flags?: string[];
  cold: boolean;
  canFork: boolean;
  /** The submission's own sandbox, in which its tests will run too. */
  sandbox(): Promise<Sandbox>;
  /** Lends a sandbox that outlives the submission. None of its code may run there. */
  withSharedSandbox<Result>(use: (sandbox: Sandbox) => Promise<Result>): Promise<Result>;
  /** The path of something built once for this toolchain. */
  artifact(recipe: ArtifactRecipe): Promise<string>;
}

/** A note of code `compile-error` makes it CE. A note's `file` is a path in the box. */
export interface Build {
  notes: Note<Message>[];
  program?: Program;
}

export interface Program {
  files: Files;
  command: Command;
  /** Where the command is a driver that serves tests; otherwise it is run once for each. */
  driver?: Driver;
}

export interface Driver {
  forks: boolean;
  /** How many processes the runtime has when the submission has started none. */
  processes: number;
  /** Whether one runtime may serve many tests. */
  reusable: boolean;
  /** The most memory that a test is charged for what the runtime took in starting. */
  chargedStartKiB?: number;
  /** Whether this test may leave something behind, so that its runtime serves no other. */
  isLastFor?(test: Test): boolean;
  request(test: Test): Uint8Array;
  /** Put before a request, it has a driver that forks serve a stateless program's test itself. */
  inPlacePrefix?: Uint8Array;
  /**
   * For a stdin/stdout program: runs it once, on the streams that it is started with and with any
   * arguments that are added. An interaction and a validator need that.
   */
  standalone?: Command;
}
