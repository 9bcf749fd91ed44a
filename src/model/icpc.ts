/** What an ICPC problem package has that a problem of our own format lacks. */
export interface IcpcRules {
  version: 'legacy' | '2025-09';
}

/** Where the input and answer of a package's test are: keys of the problem's `files`. */
export interface IcpcTest {
  input: string;
  answer: string;
}
