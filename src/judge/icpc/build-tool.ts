import { openCacheStore } from '../../files/cache-store.ts';
import { hashOf } from '../../files/hash.ts';
import { hasErrors, inBox } from '../../languages/compiler.ts';
import type { Program } from '../../languages/language.ts';
import { languagesOf } from '../../languages/registry.ts';
import { SOURCES, sourceFiles } from '../../languages/sources.ts';
import type { IcpcProgram } from '../../model/icpc.ts';
import type { Problem } from '../../model/problem.ts';
import type { Note } from '../../model/result.ts';
import { clip } from '../../model/text.ts';
import { hasScripts, sourcesOf } from '../../problem/icpc/program-language.ts';
import type { Files } from '../../sandbox/sandbox.ts';
import type { Engine } from '../engine.ts';
import { type Lane, openLane } from '../lane.ts';
import type { Workshop } from '../workshop.ts';
import { buildByScripts, scriptWorkshop } from './scripts.ts';
import { stageForProblem } from './sources.ts';

const CACHE_BYTES = 256 * 1024 * 1024;
/** Their programs need no kit, so they can be kept from run to run. */
const KEPT_LANGUAGES = ['c', 'cpp', 'java'];

type Built = Pick<Program, 'files' | 'command'>;
type Made = { workshop: Workshop; built: Built } | string;

/** The program and where it runs; or, in words that follow its name, why it cannot be built. */
export function buildTool(engine: Engine, task: Problem, program: IcpcProgram): Promise<Made> {
  return (hasScripts(program) ? fromScripts : fromSources)(engine, task, program);
}

async function fromScripts(engine: Engine, task: Problem, program: IcpcProgram): Promise<Made> {
  const { workshop, programs } = await scriptWorkshop(engine, task);
  const built = await kept([program, programs, workshop.sandboxed], () =>
    inLane(workshop, task, (lane) => buildByScripts(lane, filesOf(program), programs)),
  );
  return typeof built === 'string' ? built : { workshop, built };
}

async function fromSources(engine: Engine, task: Problem, program: IcpcProgram): Promise<Made> {
  // The flags that submissions are held to are not the validator's concern.
  const usual = sourcesOf(program, languagesOf());
  const found = typeof usual === 'string' ? sourcesOf(program, languagesOf(task)) : usual;
  if (typeof found === 'string') return `${found}.`;
  const { language, files } = found;
  const workshop = await engine.workshop(task, language);
  const sources = sourceFiles(stageForProblem(language, task, { files }));
  const build = (): Promise<Built | string> =>
    inLane(workshop, task, async (lane) => {
      const made = await workshop.build({ task, sources, reading: undefined }, lane.sandbox);
      const loaded = made.program && (await (await lane.runner(made.program)).load());
      const notes = [...made.notes, ...(loaded?.notes ?? [])];
      if (!made.program || hasErrors(notes)) return `does not compile: ${firstError(notes)}`;
      const data = [...filesOf(program)].map(
        ([name, bytes]) => [`${SOURCES}/${name}`, bytes] as const,
      );
      const command = made.program.driver?.standalone ?? made.program.command;
      return { files: new Map([...data, ...made.program.files]), command };
    });
  const built = await (KEPT_LANGUAGES.includes(language.id)
    ? kept([program, workshop.toolchain.identity, workshop.sandboxed, task.limits], build)
    : build());
  return typeof built === 'string' ? built : { workshop, built };
}

async function inLane<Result>(
  workshop: Workshop,
  { limits }: Problem,
  work: (lane: Lane) => Promise<Result>,
): Promise<Result> {
  const lane = openLane(workshop, limits);
  return lane.retrying(() => work(lane)).finally(() => lane.close());
}

async function kept(
  about: unknown[],
  build: () => Promise<Built | string>,
): Promise<Built | string> {
  const store = openCacheStore<Pick<Built, 'command'> & { files: [string, string][] }>(
    'validators',
    CACHE_BYTES,
  );
  const key = hashOf(BUILD_ID, about);
  const known = store.get(key);
  if (known) {
    return {
      ...known,
      files: new Map(known.files.map(([name, text]) => [name, Buffer.from(text, 'base64')])),
    };
  }
  const built = await build();
  if (typeof built === 'string') return built;
  const files = [...built.files].map(([name, bytes]): [string, string] => [
    name,
    Buffer.from(bytes).toString('base64'),
  ]);
  store.set(key, { command: built.command, files });
  return built;
}

function filesOf({ texts, binaries }: IcpcProgram): Files {
  const decoded = Object.entries(binaries).map(
    ([name, text]) => [name, Buffer.from(text, 'base64')] as const,
  );
  return new Map<string, string | Uint8Array>([...Object.entries(texts), ...decoded]);
}

function firstError(notes: Note[]): string {
  const { file, line, message = '' } = notes.find(({ code }) => code === 'compile-error') ?? {};
  const place = file?.includes(`${SOURCES}/`) && line !== undefined ? `line ${line}: ` : '';
  return clip(place + message.replaceAll(inBox(`${SOURCES}/`), ''), 1000);
}
