import type { Random } from 'quadro-judge';
import { countFaults, type Options, type Predicate, smallerNumbers } from './numbers.ts';

export interface Tree {
  value: number;
  children: Tree[];
}

export interface TreeInput {
  tree: Tree;
}

export interface TreeOptions extends Options {
  /** A path gives each node one child, and a star gives them all to the root. */
  shape?: 'path' | 'star';
}

const MAX_LEVELS = 40;

/** Each node before its children. */
function nodesOf(tree: Tree): Tree[] {
  return [tree, ...tree.children.flatMap(nodesOf)];
}

export const valuesOf = (tree: Tree): number[] => nodesOf(tree).map(({ value }) => value);

function levelsOf({ children }: Tree): number {
  return 1 + Math.max(0, ...children.map(levelsOf));
}

/** A tree whose `valuesOf` are `values`. */
export function treeOf(random: Random, values: number[], { shape }: TreeOptions): Tree {
  const [first = 0, ...rest] = values;
  const root: Tree = { value: first, children: [] };
  let spine = [root];
  for (const value of rest) {
    const deepest = Math.min(spine.length, MAX_LEVELS - 1);
    const anywhere = Math.max(random.int(1, deepest), random.int(1, deepest));
    const level = { path: deepest, star: 1, any: anywhere }[shape ?? 'any'];
    const node: Tree = { value, children: [] };
    spine[level - 1]?.children.push(node);
    spine = [...spine.slice(0, level), node];
  }
  return root;
}

export function validate({ tree }: TreeInput): string[] {
  const levels = levelsOf(tree);
  const tooDeep =
    levels > MAX_LEVELS ? [`it has ${levels} levels, and may have ${MAX_LEVELS}`] : [];
  return [...countFaults(nodesOf(tree).length), ...tooDeep];
}

/** It goes into a student's kit, so it shares no code with the solvers. */
export function toStdin({ pred, tree }: TreeInput & { pred?: Predicate }): string {
  const linesOf = ({ value, children }: Tree): string[] => [
    `${value} ${children.length}\n`,
    ...children.flatMap(linesOf),
  ];
  const lines = linesOf(tree);
  return `${pred ? `${pred}\n` : ''}${lines.length}\n${lines.join('')}`;
}

/** The boldest first: a child alone, then without a subtree or a node, then with smaller numbers. */
export function* shrink<Input extends TreeInput>(input: Input): Iterable<Input> {
  const { tree } = input;
  for (const smaller of [...tree.children, ...withFewerNodes(tree)]) {
    yield { ...input, tree: smaller };
  }
  for (const values of smallerNumbers(valuesOf(tree))) {
    const relabelled = ({ children }: Tree): Tree => ({
      value: values.shift() ?? 0,
      children: children.map(relabelled),
    });
    yield { ...input, tree: relabelled(tree) };
  }
}

function* withFewerNodes({ value, children }: Tree): Iterable<Tree> {
  for (const at of children.keys()) yield { value, children: children.toSpliced(at, 1) };
  for (const [at, child] of children.entries()) {
    if (child.children.length === 0) continue;
    yield { value, children: children.toSpliced(at, 1, ...child.children) };
    for (const smaller of withFewerNodes(child))
      yield { value, children: children.with(at, smaller) };
  }
}
