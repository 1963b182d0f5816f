// npm run bench [-- NAME…] [CASE FILE]: runs the *.bench.js files here, or those named, and prints their figures.
// Each exports a function of `{lab, caseFile, report}`, and reports each figure beside its goal.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { startLab } from '../support/lab.js';

const all = readdirSync(new URL('.', import.meta.url)).flatMap((file) => /^(.*)\.bench\.js$/.exec(file)?.[1] ?? []);
const words = process.argv.slice(2);
const caseFile = words.find((word) => word.endsWith('.json'));
const named = words.filter((word) => word !== caseFile);
const unknown = named.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Use ${all.join(', ')}.`);

const lab = await startLab();
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${lab.browser.version()}`);
const report = (what, figure, goal, met) =>
  console.log(`  ${what}: ${figure}${goal ? ` (goal: ${goal}; ${met ? 'met' : 'MISSED'})` : ''}`);
try {
  for (const name of named.length ? named : all) {
    console.log(name);
    const { default: run } = await import(`./${name}.bench.js`);
    await run({ lab, caseFile: caseFile && resolve(process.env.INIT_CWD ?? '.', caseFile), report });
    await lab.reset();
  }
} finally {
  await lab.stop();
}
