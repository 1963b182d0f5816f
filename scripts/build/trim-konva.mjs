// A bundler can't drop the unused methods of a class, and they are most of Konva. This drops every method and
// accessor whose name can't be reached from the one module of ours that uses Konva.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MagicString from 'magic-string';
import { parseAst } from 'rollup/parseAst';

const KONVA = fileURLToPath(new URL('.', import.meta.resolve('konva/lib/Stage.js')));
const ENTRY_MODULES = ['Stage.js', 'Layer.js', 'Shape.js'];

const words = (text) => text.trim().split(/\s+/);

/** What is called but has nothing to do here. These lose their parameters too, whose defaults may call something. */
const EMPTIED = [
  // These would touch the host page: window.Konva, and listeners that outlive every tag.
  '_injectGlobal _listenToWindow _getOwnerWindow',
  // The stage has its own pointer handling and its own frame loop.
  '_bindContentEvents drawHit isDragging releaseCapturesOf _requestDraw batchDraw',
  // No node is cached, buffered, styled or moved.
  '_getCanvasCache hasShadow _useBufferCanvas _trimIsolationCanvas _releaseIsolationCanvas _releaseCanvasCache',
  '_applyOpacity _getOpacity _applyLineJoin _applyMiterLimit _applyGlobalCompositeOperation',
  // These only warn a programmer.
  'warn error _validateAdd getNumberValidator getStringValidator getBooleanValidator getComponentValidator',
].flatMap(words);

const BODIES = {
  ...Object.fromEntries(EMPTIED.map((name) => [name, ''])),
  // This would read pixels back, which makes a private browser ask the visitor for permission.
  getHitColor: 'return (this._lastKey = (this._lastKey ?? 0) + 1);',
  getAbsoluteTransform: 'return new Transform();',
  createCanvasElement: "return document.createElement('canvas');",
};

/** Reached only through branches that the bodies above, or attributes that we never set, rule out. */
const NEVER_CALLED = new Set(
  words(`
    stopDrag _drawCachedSceneCanvas _prepareIsolationCanvas getClientRect getSelfRect _applyShadow _drawDeviceBuffer
    getRandomColor _dragChange setDraggable _listenDrag invert copy setZIndex _enableTrace _delegate addEventListener
    getAbsoluteOpacity getTransform beginPath clip rect drawImage moveTo position show
  `),
);

const bareName = (name) => name.replace(/^[gs]et([A-Z])/, (_, initial) => initial.toLowerCase());

/** Calls `visit` on each node, and goes into those for which it doesn't return false. */
function walk(node, visit) {
  if (Array.isArray(node)) node.forEach((child) => walk(child, visit));
  else if (node?.type && visit(node) !== false) Object.values(node).forEach((child) => walk(child, visit));
}

/** The name of the accessor or method that a top-level statement adds, as in `Factory.addGetterSetter(Node, 'x')`. */
function addedBy({ expression: call }) {
  const callee = call?.callee?.property?.name ?? call?.callee?.name;
  if (/^add\w*[GS]etter$/.test(callee)) return call.arguments[1].value;
  if (callee === 'backCompat' || call?.callee?.object?.name === 'CONTEXT_PROPERTIES') return 'unused';
  // A shape's listeners only clear what it remembers of fills, strokes and shadows.
  if (callee === 'on' && call.callee.object.object?.name === 'Shape') return 'unused';
  return call?.left?.object?.property?.name === 'prototype' && call.right.type === 'Identifier'
    ? call.left.property.name
    : undefined;
}

/** The parts of a module that can be dropped by name, and the functions that Rollup will drop once nothing calls them. */
function partsOf(program) {
  return program.body.flatMap((statement) => {
    const declaration = statement.declaration ?? statement;
    const object = declaration.declarations?.[0].init;
    const members =
      declaration.type === 'ClassDeclaration'
        ? declaration.body.body
        : object?.type === 'ObjectExpression'
          ? object.properties
          : [];
    const methods = members.filter((member) => member.kind === 'method' || member.method);
    const name = addedBy(statement);
    if (declaration.type === 'FunctionDeclaration')
      return [{ name: declaration.id.name, node: statement, leftToRollup: true }];
    return name ? [{ name, node: statement }] : methods.map((node) => ({ name: node.key.name, node }));
  });
}

function readModules() {
  const modules = new Map();
  const available = readdirSync(KONVA);
  const add = (file) => {
    if (modules.has(file) || !available.includes(file)) return;
    const program = parseAst(readFileSync(join(KONVA, file), 'utf8'));
    modules.set(file, { program, parts: partsOf(program) });
    for (const { source } of program.body) if (source) add(basename(source.value));
  };
  ENTRY_MODULES.forEach(add);
  return modules;
}

function reachableNames(modules, user) {
  const parts = [...modules.values()].flatMap((module) => module.parts);
  const partNodes = new Set(parts.map(({ node }) => node));
  const reached = new Set();
  const reach = (name) => {
    if (NEVER_CALLED.has(name) || reached.has(bareName(name))) return;
    reached.add(bareName(name));
    for (const part of parts)
      if (isKept(part, reached) && bareName(part.name) === bareName(name) && !Object.hasOwn(BODIES, part.name))
        read(part.node);
  };
  const read = (root, everyName = false) =>
    walk(root, (node) => {
      if ((node !== root && partNodes.has(node)) || node.type === 'ImportDeclaration') return false;
      // Konva also calls methods by a name in a string, and setters by the keys of a configuration.
      if (node.type === 'MemberExpression' && !node.computed) reach(node.property.name);
      else if (node.type === 'CallExpression' && node.callee.name) reach(node.callee.name);
      else if (typeof node.value === 'string' && everyName) reach(node.value);
      else if (node.type === 'Property' && everyName) reach(node.key.name ?? '');
      if (node.type === 'CallExpression')
        for (const { value, name } of node.arguments) if (typeof (value ?? name) === 'string') reach(value ?? name);
    });
  read(user, true);
  for (const { program } of modules.values()) read(program);
  return reached;
}

const isKept = ({ name }, reached) => reached.has(bareName(name)) && !NEVER_CALLED.has(name);

/** `userFile` is the compiled module that uses Konva. */
export function trimKonva(userFile) {
  const modules = readModules();
  const reached = reachableNames(modules, parseAst(readFileSync(userFile, 'utf8')));
  return {
    name: 'trim-konva',
    transform(source, id) {
      const module = /konva[\\/]lib/.test(id) && modules.get(basename(id));
      if (!module) return null;
      const code = new MagicString(source);
      for (const part of module.parts) {
        const { name, node, leftToRollup } = part;
        const { body, params } = node.value ?? node.declaration ?? node;
        if (!isKept(part, reached) && !leftToRollup)
          code.remove(node.start, node.end + (source[node.end] === ',' ? 1 : 0));
        else if (Object.hasOwn(BODIES, name) && body)
          code.overwrite(params[0]?.start ?? body.start, body.end, `${params.length ? ') ' : ''}{${BODIES[name]}}`);
      }
      return code.toString();
    },
  };
}
