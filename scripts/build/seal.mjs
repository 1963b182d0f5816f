/**
 * Wraps a bundled `*.sealed.js` module in a single function that needs nothing from outside,
 * so that the same bytes can run on the page and, through `toString()`, in a worker.
 */
export const seal = () => ({
  name: 'seal',
  renderChunk: (code) => `export default function () {\n${code}\nreturn sealed();\n}\n`,
});
