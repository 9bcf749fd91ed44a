// A problem's limits are set for native Prolog. The embedded one is slower and holds its memory
// less tightly, so what it uses is divided by these before it is reported or held to a limit.

/** Search, recursion, the database and text measure up to 4 times native's CPU time. */
export const TIME_FACTOR = 5;

/** A stack that grows is copied, and WebAssembly never gives back the place where it was. */
export const MEMORY_FACTOR = 3;
