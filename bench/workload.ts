// The problem and the classes that the benchmark grades, made from the bundled Sudoku and its samples.
import fs from 'node:fs';
import { extname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { packageRoot } from '../src/files/locations.ts';
import type { Problem } from '../src/model/problem.ts';
import { loadProblem } from '../src/problem/load.ts';

const TEST_COUNT = 30;

/** A right program in each language, and how a comment starts there. */
const PROGRAMS = {
  prolog: ['problems/sudoku/solutions/accepted/sorted-claims.pl', '%'],
  erlang: ['problems/sudoku/solutions/accepted/seen-map.erl', '%'],
  python: ['submissions/sudoku/sample-slices.py', '#'],
  cpp: ['submissions/sudoku/sample-by-number.cpp', '//'],
  c: ['submissions/sudoku/sample-bit-masks.c', '//'],
} as const;

export type BenchLanguage = keyof typeof PROGRAMS;

/** The Sudoku with thirty of its tests, taken evenly from the smallest board to the largest. */
export async function writeProblem(folder: string): Promise<Problem> {
  const whole = await loadProblem(join(packageRoot(), 'problems/sudoku'));
  const all = whole.groups.flatMap((group) => group.tests);
  const tests = all
    .filter(
      (_, index) =>
        Math.floor(((index + 1) * TEST_COUNT) / all.length) >
        Math.floor((index * TEST_COUNT) / all.length),
    )
    .map(({ input, expected }) => ({ input, expected }));
  const settings = parse(fs.readFileSync(whole.file, 'utf8')) as object;
  const groups = [{ name: 'all', points: 100, tests }];
  fs.mkdirSync(folder);
  fs.writeFileSync(
    join(folder, 'problem.yaml'),
    stringify({ ...settings, reference: whole.reference?.file, groups }),
  );
  return loadProblem(folder);
}

/** `count` submissions, no two alike, so that nothing can be shared between them. */
export function writeClass(
  folder: string,
  language: BenchLanguage,
  count: number,
  mark = '',
): string[] {
  const [path, comment] = PROGRAMS[language];
  let text = fs.readFileSync(join(packageRoot(), path), 'utf8');
  if (language === 'cpp') text = text.replace(/(?:#include .*\n)+/, '#include <bits/stdc++.h>\n');
  fs.mkdirSync(folder, { recursive: true });
  return Array.from({ length: count }, (_, index) => {
    const file = join(folder, `sample-${index}${extname(path)}`);
    fs.writeFileSync(file, `${text}${comment} Sample submission ${index} ${mark}\n`);
    return file;
  });
}
