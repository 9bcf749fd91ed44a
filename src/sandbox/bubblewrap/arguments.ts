// What a sandbox can see, as bubblewrap's arguments.
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { isWithin } from '../../files/locations.ts';
import type { SandboxSpec } from '../sandbox.ts';
import { layersOf, SYSTEM, viewOf } from '../view.ts';

const ISOLATION = [
  ...['--unshare-all', '--unshare-user', '--as-pid-1', '--cap-drop', 'ALL'],
  ...['--clearenv', '--die-with-parent', '--new-session', '--hostname', 'sandbox'],
];

// Not `--dev`, which would add terminals and a second writable folder.
const DEVICES = [
  ...['null', 'zero', 'random', 'urandom'].flatMap((name) => [
    '--dev-bind',
    `/dev/${name}`,
    `/dev/${name}`,
  ]),
  ...['stdin', 'stdout', 'stderr'].flatMap((name, fd) => [
    '--symlink',
    `/proc/self/fd/${fd}`,
    `/dev/${name}`,
  ]),
  ...['--symlink', '/proc/self/fd', '/dev/fd', '--symlink', '/tmp', '/dev/shm'],
];

/** Beyond the memory limit, so that filling `/tmp` is MLE rather than a failed write. */
const SPARE_SCRATCH_BYTES = 64 * 1024 * 1024;

/** What `renewal.h` needs. They hold within the sandbox's namespaces, and the supervisor drops them. */
const RENEWING = ['--cap-add', 'CAP_SYS_ADMIN', '--cap-add', 'CAP_SETPCAP'];

export function scratchBytesOf({ memoryKiB }: SandboxSpec): string {
  return String(Math.ceil(memoryKiB * 1024 + SPARE_SCRATCH_BYTES));
}

/** Not if programs start in another folder, or a new `/tmp` would cover a toolchain. */
export function isRenewable({ outputFolder, visible }: SandboxSpec): boolean {
  return outputFolder === undefined && !visible.some((path) => isWithin(path, '/tmp'));
}

/** All but the mounts of the box and the artifacts, which differ from one sandbox to the next. */
export function bubblewrapArguments(spec: SandboxSpec, version: string | null): string[] {
  // Both options came after 0.6, and only back up the supervisor's filter and its measuring.
  const [major = 0, minor = 0] = version?.match(/\d+/g)?.map(Number) ?? [];
  const backstops = ['--disable-userns', '--size', scratchBytesOf(spec)];
  return [
    ...ISOLATION,
    ...(isRenewable(spec) ? RENEWING : []),
    ...(major > 0 || minor >= 8 ? backstops : []),
    ...['--tmpfs', '/tmp'],
    ...(spec.outputFolder === undefined
      ? ['--chdir', '/tmp']
      : ['--bind', spec.outputFolder, '/out', '--chdir', '/out']),
    ...hostMounts(spec),
    ...DEVICES,
    ...['--proc', '/proc', '--remount-ro', '/proc'],
  ];
}

function hostMounts(spec: SandboxSpec): string[] {
  const isLink = (path: string): boolean =>
    fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  const links = SYSTEM.filter(isLink);
  const { shown, hidden } = viewOf(spec);
  const mounted = shown.filter((path) => !links.includes(path));
  // A folder that is reached by a link is mounted under the link's name, and so are its secrets.
  const masked = layersOf({ shown: mounted, hidden: [] }).flatMap(({ path: name }) => {
    const real = fs.realpathSync(name);
    return hidden
      .filter((path) => isWithin(path, real))
      .map((path) => join(name, relative(real, path)));
  });
  const layers = layersOf({ shown: mounted, hidden: masked });
  const covers = layers.filter(({ path, isShown }) => !isShown && fs.statSync(path).isDirectory());
  // The way to a toolchain under /tmp is a mount of its own, where nothing can be left or moved.
  const approaches = [
    ...new Set(mounted.flatMap((path) => /^\/tmp\/[^/]+(?=\/)/.exec(path) ?? [])),
  ].filter((path) => !mounted.includes(path));

  return [
    ...approaches.flatMap((path) => ['--tmpfs', path]),
    ...links.flatMap((path) => ['--symlink', fs.readlinkSync(path), path]),
    ...layers.flatMap((layer) => {
      const { path, isShown } = layer;
      if (covers.includes(layer)) return ['--tmpfs', path];
      return ['--ro-bind', isShown ? fs.realpathSync(path) : '/dev/null', path];
    }),
    ...[...approaches, ...covers.map(({ path }) => path)].flatMap((path) => ['--remount-ro', path]),
  ];
}
