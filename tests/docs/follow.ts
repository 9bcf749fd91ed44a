// Follows a page as its reader would: saves the files that it shows, and types its commands.
import { join } from 'node:path';
import { execa } from 'execa';
import { judgeBin } from '../support/cli.ts';
import { folderWith, projectRoot } from '../support/folders.ts';
import { freePort } from '../support/queue.ts';

/** A line whose comment says that it `exits N` must do so; any other must exit 0. */
const STATED_STATUS = /^(.*\S)\s+#.*\bexits (\d)\b.*$/;
const ADDRESS = /\b(?:https?|rediss?):\/\/(?:[^\s/]*@)?([^\s/:]+)/g;

/**
 * A command that runs until it is stopped goes to the background, as if to another terminal, and
 * the next line waits for its first output. A server gets a free port on loopback.
 */
const PRELUDE = String.raw`
set -euo pipefail
trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT
in_background() {
  local log; log=$(mktemp "$SCRATCH/log.XXXX")
  "$NODE" "$JUDGE" "$@" >"$log" &
  until [ -s "$log" ]; do kill -0 $!; sleep 0.05; done
}
judge() {
  case " $* " in
    *' --help '*) "$NODE" "$JUDGE" "$@" ;;
    ' serve '*)
      if [ -n "$server" ]; then kill "$server"; wait "$server"; fi
      in_background "$@" --host 127.0.0.1 --port "$PORT"
      server=$! ;;
    ' worker '* | *' --watch '*) in_background "$@" ;;
    *) "$NODE" "$JUDGE" "$@" ;;
  esac
}
server=
`;

/** `curl -u NAME` asks for the password, which the reader takes from the round's sheet. */
const CURL = String.raw`
curl() {
  local password; password=$(cat */*.private/passwords.csv | tr -d '\r' | grep "^$2," | sed 's/.*,//')
  command curl --silent --show-error --fail-with-body --noproxy '*' -u "$2:$password" "${'$'}{@:3}"
}
`;

/** @param addresses Stand-ins on loopback for the hosts that the steps name. */
export async function follow(steps, folder: string, addresses: Record<string, string>) {
  const port = String(await freePort());
  const scratch = folderWith(Object.fromEntries(steps.map(({ text }, at) => [at, text])));
  const saved = steps.map(({ file }, at) => file && `cp '${join(scratch, `${at}`)}' '${file}'`);
  const typed = steps.flatMap(({ place, language, text }, at) => {
    if (language !== 'sh') return saved[at] ?? [];
    const lines = onLoopback(text, { ':8080': `:${port}`, ...addresses }).split('\n');
    return [`echo '--- ${place}'`, ...lines.map(withStatedStatus)];
  });
  // A page may use a file before it shows it.
  const script = [PRELUDE, CURL, ...saved.toReversed(), ...typed].join('\n');
  const given = { NODE: process.execPath, JUDGE: judgeBin, PORT: port, SCRATCH: scratch };
  return execa('bash', ['-c', script], {
    cwd: folder,
    env: { ...given, QUADRO: projectRoot },
    stdin: 'ignore',
    all: true,
    reject: false,
  });
}

function withStatedStatus(line: string) {
  return line.replace(STATED_STATUS, 'status=0; $1 || status=$$?; [ $$status = $2 ]');
}

function onLoopback(text: string, addresses: Record<string, string>) {
  const typed = Object.entries(addresses).reduce((all, pair) => all.replaceAll(...pair), text);
  for (const [address, host] of typed.matchAll(ADDRESS)) {
    if (host !== '127.0.0.1') throw new Error(`${address} needs a stand-in on loopback.`);
  }
  return typed;
}
