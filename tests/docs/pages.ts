import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { projectRoot } from '../support/folders.ts';

export const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(projectRoot, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const textOf = (page: string) => readFileSync(join(projectRoot, page), 'utf8');

export const tokensOf = (page: string) => new MarkdownIt().parse(textOf(page), {});

/** A page's code blocks. One whose first line is `# NAME.yaml` is that whole file. */
export function examplesOf(page: string) {
  return tokensOf(page)
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => {
      const [language, ...words] = info.trim().split(/\s+/);
      return {
        place: `${page}:${map![0] + 1}`,
        language,
        text: content,
        file: /^# (\S+\.yaml)\n/.exec(content)?.[1],
        byHand: words.includes('by-hand'),
      };
    });
}
