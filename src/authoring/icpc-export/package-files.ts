/** A package before it is written. */
export interface PackageDraft {
  /** By their paths in it. One that starts with `#!` is made executable. */
  files: Map<string, string | Uint8Array>;
  /** Where it falls short of the problem, or of the format. */
  warnings: string[];
}

/** What the format allows in a name, and never empty. */
export function safeName(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '');
  return plain
    .replace(/[^A-Za-z0-9_-]+/g, '_')
    .replace(/^-|^$/, '_')
    .slice(0, 80);
}

/** The format orders by name, so each gets its place in front: `03-large`. */
export function numbered(name: string, index: number, count: number): string {
  const digits = Math.max(2, String(count).length);
  return `${String(index + 1).padStart(digits, '0')}-${safeName(name)}`;
}

export function endingInNewline(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}
