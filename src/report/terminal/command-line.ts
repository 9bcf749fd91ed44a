/** A `judge` command that can be pasted into a shell. */
export function commandLine(words: string[]): string {
  const quoted = (word: string): string =>
    /^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  return ['judge', ...words.map(quoted)].join(' ');
}
