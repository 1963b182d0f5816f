import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';

const SOURCE = 'src/embed/wordpress';

/** Packs the plugin with the browser builds, as WordPress's upload form wants it. */
export function writePluginZip(fields, version) {
  const built = [...readdirSync('dist'), ...readdirSync('dist/chunks').map((name) => `chunks/${name}`)].filter((name) =>
    /\.(js|html|css|txt)$/.test(name),
  );
  const files = {
    'puzzle-elements.php': Buffer.from(
      readFileSync(`${SOURCE}/puzzle-elements.php`, 'utf8').replaceAll('@version', version),
    ),
    'block.json': readFileSync(`${SOURCE}/block.json`),
    'editor.js': readFileSync('dist/lib/embed/wordpress/editor.bundle.js'),
    'fields.json': Buffer.from(JSON.stringify(fields)),
    ...Object.fromEntries(built.map((name) => [`dist/${name}`, readFileSync(`dist/${name}`)])),
  };
  const entries = Object.entries(files).map(([name, bytes]) => [`puzzle-elements/${name}`, bytes]);
  writeFileSync('dist/puzzle-elements-wordpress.zip', zipSync(Object.fromEntries(entries)));
}
