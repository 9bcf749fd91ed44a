/** A hash of the judge's source, put in by the build. */
declare const BUILD_ID: string;

/** The name of the file, beside the launcher, that the command is bundled into. */
declare const COMMAND_SCRIPT: string;

declare module '*?raw' {
  const text: string;
  export default text;
}

/** A module and all that it imports, as one script for a page. */
declare module '*?script' {
  const text: string;
  export default text;
}
