// What a form needs to know of each attribute, from the manifest: for the WordPress block and the site's builder.

export interface Field {
  readonly name: string;
  readonly description: string;
  readonly default?: string;
  /** The values to pick from, where there is such a list. */
  readonly choices?: readonly string[];
}

interface ManifestAttribute {
  name: string;
  description: string;
  default?: string;
  type: { text: string };
}

export interface Manifest {
  modules: { declarations: { tagName: string; attributes: ManifestAttribute[] }[] }[];
}

/** These count by being there, so they have no "off". */
const NATIVE_BOOLEANS = ['required', 'disabled'];

function fieldOf({ name, description, type, default: fallback }: ManifestAttribute): Field {
  const members = type.text
    .split('|')
    .map((member) => member.trim())
    .filter((member) => member && member !== 'null');
  const field = { name, description: description.replace(/[`★]/g, '').trim() };
  if (members.includes('boolean') && members.length === 1) {
    return {
      ...field,
      default: { true: 'on', false: 'off' }[fallback!],
      choices: NATIVE_BOOLEANS.includes(name) ? ['on'] : ['on', 'off'],
    };
  }
  const choices = members.every((member) => member.startsWith("'"))
    ? members.map((member) => member.slice(1, -1))
    : undefined;
  return { ...field, default: fallback, choices };
}

export const fieldsByTag = ({ modules }: Manifest): Record<string, Field[]> =>
  Object.fromEntries(
    modules.flatMap(({ declarations }) =>
      declarations.map(({ tagName, attributes }) => [tagName, attributes.map(fieldOf)]),
    ),
  );

/** The attributes that most authors want, in the order to offer them. */
export const COMMON_FIELDS = ['alt', 'difficulty', 'size', 'pieces', 'alg', 'scramble', 'view', 'theme'];

export const PUZZLE_NAMES: Readonly<Record<string, string>> = {
  'jigsaw-board': 'Jigsaw',
  'slide-puzzle': 'Sliding puzzle',
  'game-2048': '2048',
  'magic-cube': 'Cube',
  'cube-diagram': 'Cube diagram',
};

/** The fields whose lines matter. */
export const MULTILINE_FIELDS = ['alg', 'tile-images', 'face-images'];

/** What means something else to the next tag, and so doesn't carry over to it. */
export const droppedBetween = (from: string, to: string): string[] => [
  ...['size', 'position', 'controls', 'tile-labels', 'numbers', 'arrows'],
  ...([from, to].includes('cube-diagram') ? ['alt'] : []),
];

/** `time-limit` as "Time limit". */
export const labelOf = (name: string): string =>
  name === 'alt' ? 'Picture description' : name[0].toUpperCase() + name.slice(1).replace(/-/g, ' ');
