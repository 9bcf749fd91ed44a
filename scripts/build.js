// Bundles `src` into `dist`. Unbundled, the imports alone take longer than judging a submission.

// Every command starts here, and importing these as modules would load all that they offer.
const fs = process.getBuiltinModule('node:fs');
const { basename, join } = process.getBuiltinModule('node:path');
const { fileURLToPath } = process.getBuiltinModule('node:url');

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const stampFile = join(dist, 'stamp');

/** @returns {string[]} Every file that the bundle is made from, relative to the root. */
function inputs() {
  /** @type {(folder: string) => string[]} */
  const filesIn = (folder) =>
    fs.readdirSync(root + folder, { withFileTypes: true }).flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      // What editors and file managers leave behind.
      if (/^[.#]|~$|^(Thumbs\.db|desktop\.ini)$/.test(entry.name)) return [];
      return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
    });
  const settings = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts/build.js'];
  return [...filesIn('src').sort(), ...settings];
}

/**
 * @returns {string} Names this build by its content, so that caches end with it. Workers must have
 * their coordinator's, so it is the same however git and npm have saved the files.
 */
export function sourceHash() {
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  for (const file of inputs()) {
    const text = fs.readFileSync(root + file, 'utf8').replaceAll('\r\n', '\n');
    hash.update(`${file}\0`).update(file === 'package-lock.json' ? lockedVersions(text) : text);
  }
  return hash.digest('hex').slice(0, 16);
}

/** @param {string} lockfile Each npm rewrites the rest of it in its own way. */
function lockedVersions(lockfile) {
  /** @type {{ packages: Record<string, { version?: string }> }} */
  const { packages } = JSON.parse(lockfile);
  return Object.entries(packages)
    .map(([path, { version }]) => `${path}@${version ?? ''}`)
    .sort()
    .join('\n');
}

/** @returns {string} Cheaper than the hash, and changes whenever an input is saved. */
function stamp() {
  return inputs()
    .map((file) => {
      const { size, mtimeMs } = fs.statSync(root + file);
      return `${file} ${size} ${mtimeMs}`;
    })
    .join('\n');
}

export async function buildIfStale() {
  if (!fs.existsSync(stampFile) || fs.readFileSync(stampFile, 'utf8') !== stamp())
    await buildDist();
}

/** @returns {Promise<string[]>} The files that went in, relative to the root. */
export async function buildDist() {
  const current = stamp();
  const id = sourceHash();
  const [library, command] = await Promise.all([
    compile(id, { ...AS_MODULES, entryPoints: { index: 'src/index.ts' } }),
    compile(id, { ...AS_SCRIPT, entryPoints: { command: 'src/cli/main.ts' } }),
  ]);
  for (const file of command.files) file.contents = Buffer.from(asAscii(file.text));
  const launcher = await compile(id, {
    entryPoints: { cli: 'src/cli/launch.ts' },
    // Node's own modules are required, since importing them would load all that they offer.
    format: 'cjs',
    banner: { js: 'const require = process.getBuiltinModule, scriptUrl = import.meta.url;' },
    define: {
      'import.meta.url': 'scriptUrl',
      COMMAND_SCRIPT: JSON.stringify(basename(command.files[0]?.path ?? '')),
    },
  });
  const parts = [library, command, launcher];
  publish(
    parts.flatMap(({ files }) => files),
    dist,
  );
  replaceFile(stampFile, current);
  return parts.flatMap(({ used }) => used);
}

/**
 * @param {Record<string, string>} entryPoints
 * @param {string} outdir
 */
export async function bundle(entryPoints, outdir) {
  const { files } = await compile(sourceHash(), { ...AS_MODULES, entryPoints, outdir });
  publish(files, outdir);
}

/** @type {import('esbuild').BuildOptions} Chunks, of which a run loads those that it needs. */
const AS_MODULES = {
  splitting: true,
  // The bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
  },
};

/**
 * One function, for `src/cli/launch.ts` to call. A module in it runs when it is first imported.
 * The file is named after its content, because that name is the key of its bytecode.
 * @type {import('esbuild').BuildOptions}
 */
const AS_SCRIPT = {
  format: 'cjs',
  entryNames: '[name]-[hash]',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'scriptUrl' },
  banner: { js: '(function (require, scriptUrl) {' },
  footer: { js: '})' },
};

/**
 * One other character would make every command spend 30 ms on decoding the script. esbuild leaves
 * them in comments and regular expressions, where an escape means the same. It would not in the text
 * of `String.raw`, so that has to be ASCII unless it is for a regular expression.
 * @param {string} script
 */
function asAscii(script) {
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * @param {string} buildId
 * @param {import('esbuild').BuildOptions} options
 */
async function compile(buildId, options) {
  const { build } = await import('esbuild');
  // What is bundled is a dev dependency, so these are all that a user has to install.
  const { dependencies } = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8'));
  /** @type {string[]} */
  const used = [];
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    outdir: dist,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: [...Object.keys(dependencies), 'playwright-core'],
    plugins: [rawImports, scriptImports(used)],
    ...options,
    define: { BUILD_ID: JSON.stringify(buildId), ...options.define },
    metafile: true,
    write: false,
  });
  return { files: outputFiles, used: [...used, ...Object.keys(metafile.inputs)] };
}

/** @type {import('esbuild').Plugin} `import text from './file?raw'`, as Vitest reads it too. */
const rawImports = {
  name: 'raw',
  setup(build) {
    build.onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === '?raw' ? { contents: fs.readFileSync(path), loader: 'text' } : undefined,
    );
  },
};

/** @type {(used: string[]) => import('esbuild').Plugin} `./main.tsx?script`, bundled for a page. */
const scriptImports = (used) => ({
  name: 'script',
  setup(build) {
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path, suffix }) =>
      suffix === '?script'
        ? { contents: await browserScript(path, used), loader: 'text' }
        : undefined,
    );
  },
});

/**
 * @param {string} entry
 * @param {string[]} used Gets the files that go in.
 */
export async function browserScript(entry, used = []) {
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    metafile: true,
    bundle: true,
    minify: true,
    target: 'es2022',
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'hono/jsx/dom' } },
    write: false,
  });
  used.push(...Object.keys(metafile.inputs));
  return outputFiles.map((file) => file.text).join('');
}

/**
 * Another command may be starting from `dist` or building it, so no file is ever half written.
 * @param {import('esbuild').OutputFile[]} files
 * @param {string} folder
 */
function publish(files, folder) {
  fs.mkdirSync(folder, { recursive: true });
  for (const file of files) replaceFile(file.path, file.contents);
  const current = new Set(files.map((file) => basename(file.path)));
  for (const name of fs.readdirSync(folder)) {
    if (name.endsWith('.js') && !current.has(name)) fs.rmSync(join(folder, name), { force: true });
  }
}

/**
 * @param {string} path
 * @param {string | Uint8Array} content
 */
function replaceFile(path, content) {
  const draft = `${path}.${process.pid}`;
  fs.writeFileSync(draft, content);
  fs.renameSync(draft, path);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildIfStale();
