import { extname } from 'node:path';
import type { Language } from '../../languages/language.ts';
import { type StagedSource, stageSources } from '../../languages/sources.ts';
import type { Problem } from '../../model/problem.ts';
import type { SourceFile, Submission } from '../../model/submission.ts';

/**
 * As `stageSources`, by ICPC's rules on entry points.
 * @param included The texts that join the program and replace their namesakes, by name.
 */
export function stageProgram(
  language: Language,
  problem: Problem,
  { files, entry }: Pick<Submission, 'files' | 'entry'>,
  included: Record<string, string> = {},
): StagedSource[] {
  const staged = stageWithIncluded(language, problem, files, entry, included);
  return loadingAll(language, staged);
}

/** Other judges compile a program's files together, so its entry need not load the rest. */
function loadingAll(
  { extensions, loadDirective }: Language,
  staged: StagedSource[],
): StagedSource[] {
  const [entry, ...others] = staged;
  if (!entry || !loadDirective) return staged;
  const up = '../'.repeat(entry.name.split('/').length - 1);
  const loads = others
    .filter(({ name }) => extensions.includes(extname(name)))
    .map(({ name }) => `\n${loadDirective(up + name)}\n`);
  return [{ ...entry, file: { ...entry.file, text: entry.file.text + loads.join('') } }, ...others];
}

function stageWithIncluded(
  language: Language,
  problem: Problem,
  files: SourceFile[],
  entry: string | undefined,
  included: Record<string, string>,
): StagedSource[] {
  const { entries = [], anyFileStarts, takesOnlySources } = language.inPackages ?? {};
  const added = Object.entries(included).map(([name, text]): SourceFile => ({
    path: `include/${name}`,
    name,
    text,
  }));
  const own = files.filter(({ name }) => !added.some((file) => file.name === name));
  const all = [...added, ...own];
  const isProgram = ({ name }: SourceFile): boolean => language.extensions.includes(extname(name));
  const starts = (file: SourceFile): boolean =>
    isProgram(file) && language.definesEntry(file.text, problem);
  const named = [entry, entry && `${entry}${language.extensions[0]}`, ...entries];
  const [first] = named.flatMap((name) => all.filter((file) => file.name === name && starts(file)));
  if (all.length === 1 || (!first && added.length === 0))
    return stageSources(language, problem, all);

  const driver = anyFileStarts ? undefined : added.find(starts);
  const start = first ?? driver ?? stageSources(language, problem, own)[0]?.file;
  const staged = all
    .filter((file) => isProgram(file) || !added.includes(file) || !takesOnlySources)
    .sort((a, b) => Number(b === start) - Number(a === start))
    .map((file) => ({ name: language.requiredName?.(file.text) ?? file.name, file }));
  return staged.filter(({ name }, at) => staged.findIndex((other) => other.name === name) === at);
}
