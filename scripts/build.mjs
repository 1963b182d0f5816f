import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeEditorData } from './build/editor-data.mjs';
import { analyse } from './build/manifest.mjs';
import { notices } from './build/notices.mjs';
import { writePluginZip } from './build/wordpress.mjs';
import { run } from './run.mjs';

rmSync('dist', { recursive: true, force: true });
run('tsc');
run('rollup --config --silent');
for (const name of ['embed.html', 'reserve.css']) copyFileSync(`src/embed/${name}`, `dist/${name}`);
writeFileSync('dist/NOTICES.txt', notices());

const manifest = analyse();
const { PUZZLE_NAMES, fieldsByTag } = await import('../dist/lib/embed/fields.js');
writeEditorData(manifest);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
writePluginZip({ fields: fieldsByTag(manifest), puzzleNames: PUZZLE_NAMES, version });
// Only the browser builds use these, and the package doesn't export them.
rmSync('dist/lib/embed', { recursive: true });
