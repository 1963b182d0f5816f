/** Writes `{name: function* () {}}` as `{*name() {}}`. Drupal's minifier, Peast, turns the first into a syntax error. */
export const generatorMethods = () => ({
  name: 'generator-methods',
  renderChunk(code) {
    const found = [];
    const visit = (node) => {
      if (node?.type === 'Property' && !node.method && node.value.generator) found.push(node);
      if (node && typeof node === 'object') Object.values(node).forEach(visit);
    };
    visit(this.parse(code));
    for (const { start, key, computed, value } of found.reverse()) {
      if (computed || value.async || value.id)
        this.error(`Peast would break ${code.slice(start, start + 40)}. Make it a plain generator method.`);
      code = `${code.slice(0, start)}*${code.slice(key.start, key.end)}${code.slice(code.indexOf('(', value.start))}`;
    }
    return code;
  },
});
