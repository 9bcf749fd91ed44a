import { join } from 'node:path';
import { stringify } from 'yaml';
import { doubling } from './doubling.ts';
import { folderWith } from './folders.ts';
import { problemFrom } from './judging.ts';

export const perl = {
  extensions: ['.perl'],
  companions: ['.pm'],
  compile: ['perl', '-I', '$folder', '-c', '$source'],
  run: ['perl', '-I', '$folder', '$source'],
  selfTest: 'print "ok\\n";',
};

/** Programs for the doubling problem. */
export const inPerl = { right: 'print 2 * <STDIN>, "\\n";\n', wrong: 'print <STDIN> ** 2;\n' };

export const doublingYaml = (languages: object) => doubling.problem + stringify({ languages });

export const doublingWith = (languages: object) => problemFrom(doublingYaml(languages));

/** The path of a new file for `--languages`. */
export function languagesFile(languages: object) {
  const folder = folderWith({ 'languages.yaml': stringify({ format: 1, languages }) });
  return join(folder, 'languages.yaml');
}
