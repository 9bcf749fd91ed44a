import { readFileSync } from 'node:fs';

const [, target = 0, ...numbers] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const found = numbers.some((number, at) => numbers.slice(at + 1).includes(target - number));
console.log(found ? 'yes' : 'no');
