import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { say } from '../../messages/message.ts';
import type { Files } from '../../sandbox/sandbox.ts';
import { compile, compileError, hasErrors, inBox, notesOf } from '../compiler.ts';
import type { Build, BuildJob, Language } from '../language.ts';
import { buildDespiteUnusedFiles } from '../references/unused-files.ts';
import { definesMain, packageOf, referencesIn, requiredName } from './source.ts';

/** One collector thread and one core's worth of pools, whatever the host has. */
const VM_FLAGS = [
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:ActiveProcessorCount=1',
  '-Xshare:auto',
  // Java ignores TMPDIR, and not every sandbox has a /tmp.
  '-Djava.io.tmpdir=.',
];
const MAIN_SIGNATURE = '([Ljava/lang/String;)V';

export const java: Language = {
  id: 'java',
  title: 'Java',
  extensions: ['.java'],
  minMemoryKiB: 64 * 1024,
  toolchain: {
    program: 'javac',
    packages: ['default-jdk-headless'],
    async probe(path, ask) {
      const settings = await ask(path, '-J-XshowSettings:properties', '-J-version');
      const home =
        /java\.home = (.*)/.exec(settings)?.[1] ?? dirname(dirname(fs.realpathSync(path)));
      return {
        version: /^\w+ version .*/m.exec(settings)?.[0] ?? (await ask(path, '-version')),
        program: join(home, 'bin/java'),
        helpers: { javac: join(home, 'bin/javac') },
        folders: settingsFolders(home),
      };
    },
  },
  selfTest:
    'public class Main { public static void main(String[] a) { System.out.println("ok"); } }\n',
  outOfMemory: /^Exception in thread .* java\.lang\.OutOfMemoryError: (?!unable to create)/m,
  takesFlags: true,
  definesEntry: definesMain,
  referencesIn,
  inPackages: { entries: ['Main.java'], takesOnlySources: true },
  requiredName,
  packageOf,
  build: (job) => buildDespiteUnusedFiles(java, job, build),
};

async function build(job: BuildJob): Promise<Build> {
  const { program: runtime, helpers } = job.toolchain;
  const { flags = [] } = job;
  const quickStart = [...VM_FLAGS, '-XX:TieredStopAtLevel=1', '-Xmx768m'].map(
    (flag) => `-J${flag}`,
  );
  const sources = [...job.sources.keys()].map(inBox);
  const run = await compile(job, {
    argv: [
      helpers?.javac ?? '',
      ...quickStart,
      '-encoding',
      'UTF-8',
      '-proc:none',
      ...flags,
      '-d',
      '.',
      ...sources,
    ],
  });
  const notes = notesOf(run);
  if (hasErrors(notes)) return { notes };
  const main = mainClass(run.files, job.entry);
  if (main === undefined) {
    return {
      notes: [compileError(say('build.no-main-class'))],
    };
  }
  const memory = [`-Xmx${Math.floor(job.problem.limits.memoryKiB / 1024)}m`, '-Xms8m', '-Xss64m'];
  const argv = [
    runtime,
    ...VM_FLAGS,
    ...memory,
    ...flags.filter((flag) => flag === '--enable-preview'),
    '-Dfile.encoding=UTF-8',
    '-cp',
    inBox('.'),
    main,
  ];
  return { notes, program: { files: run.files, command: { argv } } };
}

/** Debian keeps a JDK's settings in /etc, behind links. */
function settingsFolders(home: string): string[] {
  const links = ['lib/jvm.cfg', 'conf/logging.properties'].map((name) => join(home, name));
  const targets = links
    .filter((link) => fs.existsSync(link))
    .map((link) => dirname(fs.realpathSync(link)));
  return [...new Set(targets)];
}

/** The class to run, as `java` names it. The one that the entry file is named after is preferred. */
function mainClass(classes: Files, entry: string): string | undefined {
  const stem = entry.slice(entry.lastIndexOf('/') + 1, -'.java'.length);
  const runnable = [...classes]
    .filter(([, bytes]) =>
      ['\u0001\0\u0004main', MAIN_SIGNATURE].every((text) => Buffer.from(bytes).includes(text)),
    )
    .map(([path]) => path.slice(0, -'.class'.length).replaceAll('/', '.'))
    .sort();
  return runnable.find((name) => name.split('.').at(-1) === stem) ?? runnable[0];
}
