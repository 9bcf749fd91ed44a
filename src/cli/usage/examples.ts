/** What a command's help ends with: each line to type, under what it does. */
export function examples(lines: Record<string, string>): string {
  const entries = Object.entries(lines).map(([what, line]) => `  # ${what}\n  ${line}`);
  return `\n${entries.length === 1 ? 'Example' : 'Examples'}:\n${entries.join('\n')}`;
}
