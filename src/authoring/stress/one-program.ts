import { parse } from 'node:path';
import { languageById, languageOfFile, languagesOf } from '../../languages/registry.ts';
import { escapeRegExp } from '../../languages/sources.ts';
import type { Problem } from '../../model/problem.ts';
import type { SourceFile, Submission } from '../../model/submission.ts';

/** More files than this are never one program that was named file by file. */
const MAX_PARTS = 50;
/** What comes before the name of another file, on the same line. */
const LOADS = [
  String.raw`^[ \t]*(?:import|from|[#-][ \t]*include)\b`,
  String.raw`\b(?:from|require\(|import\()[ \t]*['"]`,
  String.raw`^[ \t]*:-[ \t]*(?:\[|consult|ensure_loaded|use_module|include|load_files)`,
].join('|');
/** These use another file by its class or module, with no line that loads it. */
const USES: Record<string, (name: string) => string> = {
  java: (name) => String.raw`\b${name}\.\w|\b(?:new|extends|implements)\s+${name}\b`,
  erlang: (name) => String.raw`\b${name}:\w`,
};

/**
 * Whether one of the files is a place to start from, and each of the rest is used by another. A file
 * that nothing uses is someone else's attempt, even if it lacks what the problem calls.
 */
export function makeOneProgram(problem: Problem, submissions: Submission[]): boolean {
  const [id, ...otherLanguages] = new Set(submissions.map(({ language }) => language));
  const language = languageById(id ?? '', languagesOf(problem));
  const files = submissions.flatMap((submission) => submission.files);
  if (!language || otherLanguages.length > 0 || files.length > MAX_PARTS) return false;
  // Namesakes are different people's attempts at the same file.
  if (new Set(files.map(({ name }) => name)).size < files.length) return false;

  const isUsed = (file: SourceFile): boolean => {
    const name = escapeRegExp(parse(file.name).name);
    const ways = [String.raw`(?:${LOADS}).{0,200}\b${name}\b`, USES[language.id]?.(name) ?? []];
    const mention = new RegExp(ways.flat().join('|'), 'm');
    return files.some((other) => other !== file && mention.test(other.text));
  };
  const sources = files.filter(({ name }) => languageOfFile(name, [language]));
  const unused = sources.filter((file) => !isUsed(file));
  const starts = (unused.length > 0 ? unused : sources).filter(({ text }) =>
    language.definesEntry(text, problem),
  );
  return unused.length <= 1 && starts.length === 1;
}
