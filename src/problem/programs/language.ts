// A program's language is found when it is run, not when it is loaded: the operator may add some.
import { basename, extname } from 'node:path';
import type { Language } from '../../languages/language.ts';
import { languageById, languageOfFile, languagesOf } from '../../languages/registry.ts';
import type { ProblemProgram } from '../../model/program.ts';
import type { Problem } from '../../model/problem.ts';
import type { SourceFile, Submission } from '../../model/submission.ts';

export const LACKS = 'is in a language that this judge lacks';
const NO_PROGRAM =
  /^readme|^makefile$|^desktop\.ini$|\.(?:md|txt|tex|pdf|ya?ml|h|hpp|hh|bak|pyc)$/i;

/** Our id for one of the format's language codes. Most are the same. */
export function languageIdOf(code: string): string {
  return languagesOf().find(({ inPackages }) => inPackages?.codes?.includes(code))?.id ?? code;
}

/** As a package's YAML calls it: the file's stem, or the folder's name. */
export function programName({ path, texts }: ProblemProgram): string {
  const name = basename(path);
  return name in texts ? basename(name, extname(name)) : name;
}

export function looksLikeProgram(program: ProblemProgram): boolean {
  return hasScripts(program) || Object.keys(program.texts).some((name) => !NO_PROGRAM.test(name));
}

export function hasScripts({ texts, binaries }: ProblemProgram): boolean {
  return 'build' in texts || 'run' in texts || 'run' in binaries;
}

/** A validator's sources. It is not held to the flags that the problem gives submissions. */
export function toolSourcesOf(
  problem: Problem,
  program: ProblemProgram,
): ReturnType<typeof sourcesOf> {
  const usual = sourcesOf(program, languagesOf());
  return typeof usual === 'string' ? sourcesOf(program, languagesOf(problem)) : usual;
}

/** The languages whose toolchains a validator needs. */
export function toolchainsFor(problem: Problem, program: ProblemProgram): Language[] {
  if (hasScripts(program)) {
    const written = Object.keys(program.texts).flatMap((name) => languageOfFile(name) ?? []);
    return written.filter(({ inPackages }) => inPackages?.isThereForScripts);
  }
  const found = toolSourcesOf(problem, program);
  return typeof found === 'string' ? [] : [found.language];
}

/** A program as the judge takes one; or, in words that follow its name, why it cannot. */
export function sourcesOf(
  program: ProblemProgram,
  among: readonly Language[],
): { language: Language; files: SourceFile[] } | string {
  const names = Object.keys(program.texts);
  const isLone = names.length === 1 && names[0] === basename(program.path);
  const all = Object.entries(program.texts).map(([name, text]) => ({
    path: isLone ? program.path : `${program.path}/${name}`,
    name: name.replace(/\.C$/, '.cpp').replace(/\.py3$/, '.py'),
    text,
  }));
  const language = languageOf(all, program.language, among);
  if (typeof language === 'string') return language;
  // A compiler is given every file, and only C's preprocessor has a use for those of other kinds.
  const belongs = ({ name }: SourceFile): boolean =>
    isCompanion(language, name) ||
    (languageOfFile(name, among) ??
      (language.inPackages?.takesOnlySources ? undefined : language)) === language;
  return { language, files: all.filter(belongs) };
}

export function submissionOf(
  program: ProblemProgram,
  among: readonly Language[],
): Submission | string {
  const sources = sourcesOf(program, among);
  if (typeof sources === 'string') return sources;
  const id = program.path.replace(/^submissions\//, '');
  const { language, files } = sources;
  const who = { id, author: id, authorId: id, submittedAt: null };
  return { ...who, language: language.id, files, entry: program.entry, notes: [] };
}

function languageOf(
  files: SourceFile[],
  code: string | undefined,
  among: readonly Language[],
): Language | string {
  const lacking = (title: string): string => `${LACKS} (${title})`;
  if (code !== undefined) return languageById(languageIdOf(code), among) ?? lacking(code);
  // Python 2 and Perl share their endings with languages that we have.
  const [foreign] = files.flatMap(
    ({ text }) => /^#!.*\b(python2|pypy2|perl)/.exec(text)?.[1] ?? [],
  );
  if (foreign !== undefined) return languageById(foreign, among) ?? lacking(foreign);
  const written = (some: SourceFile[]): Language[] => [
    ...new Set(some.flatMap(({ name }) => languageOfFile(name, among) ?? [])),
  ];
  // A script's companions may be in another language.
  const all = written(files);
  const isHelper = ({ name }: SourceFile): boolean => all.some((each) => isCompanion(each, name));
  const [language, other] = written(files.filter((file) => !isHelper(file)));
  if (language && other) return `has files in both ${language.title} and ${other.title}`;
  const main = files.find(({ name }) => !NO_PROGRAM.test(name))?.name ?? '';
  return language ?? lacking(extname(main) || 'no ending');
}

export function isCompanion({ companionExtensions = [] }: Language, name: string): boolean {
  return companionExtensions.includes(extname(name));
}
