// Wrong: it may add a number to itself.
import { readFileSync } from 'node:fs';

const [, target = 0, ...numbers] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const all = new Set(numbers);
console.log(numbers.some((number) => all.has(target - number)) ? 'yes' : 'no');
