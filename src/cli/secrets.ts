/** A mistyped command can put a queue's URL where an error quotes it: as a flag, or as a path. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/\/?).*@/gi, '$1…@');
}
