export const PLACEHOLDERS = ['source', 'sources', 'folder', 'program', 'memoryMiB'] as const;

/** Only `sources` is several words, and stands alone. */
export type Fillings = Record<Exclude<(typeof PLACEHOLDERS)[number], 'sources'>, string> & {
  sources: string[];
};

const PLACEHOLDER = /\$(\$|[A-Za-z]*)/g;

/** The names that follow a dollar in a word, known or not. */
export function placeholdersIn(word: string): string[] {
  return [...word.matchAll(PLACEHOLDER)].flatMap(([, name = '']) => (name === '$' ? [] : name));
}

/** In one pass, so that a dollar in the name of a student's file is only a dollar. */
export function fillIn(words: string[], fillings: Fillings): string[] {
  const fill = (_: string, name: keyof Fillings | '$'): string =>
    name === '$' ? name : String(fillings[name]);
  return words.flatMap((word) =>
    word === '$sources' ? fillings.sources : word.replace(PLACEHOLDER, fill),
  );
}
