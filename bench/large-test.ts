import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { Bench } from './engine.ts';
import { measureJudge, type Figure } from './measure.ts';

const LINE = '123456789\n';
/** Its output differs from the answer in a last blank line, so every token has to be compared. */
const COPIER = `#include <stdio.h>
int main(void) {
  static char block[65536];
  for (size_t n; (n = fread(block, 1, sizeof block, stdin)) > 0;) fwrite(block, 1, n, stdout);
  puts("");
}
`;

/** What a huge input and answer in an ICPC package add to the judge's own memory. */
export async function largeTest({ folder, scale }: Bench): Promise<Figure[]> {
  async function peakMB(bytes: number): Promise<number> {
    const root = join(folder, `copy${bytes}`);
    const data = LINE.repeat(bytes / LINE.length);
    const files = {
      'problem.yaml': 'name: Copy\nlimits: { output: 200 }\n',
      '.timelimit': '10\n',
      'data/secret/1.in': data,
      'data/secret/1.ans': data,
      'submissions/accepted/copy.c': COPIER,
    };
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(root, name)), { recursive: true });
      fs.writeFileSync(join(root, name), content);
    }
    const program = join(root, 'submissions/accepted/copy.c');
    return (await measureJudge('test', root, program, '--no-cache')).peakMB;
  }

  const sizeMB = Math.ceil(100 * scale);
  const [tiny, large] = [await peakMB(LINE.length), await peakMB(sizeMB * 1e6)];
  return [
    {
      name: `peak memory with a test of ${sizeMB} MB`,
      basis: `${Math.round(large)} MB, against ${Math.round(tiny)} MB with one line`,
      value: large / tiny,
      unit: '×',
      target: { atMost: 1.5 },
    },
  ];
}
