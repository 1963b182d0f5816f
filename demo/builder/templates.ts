// Designs to start from.
import { randomId } from '../../src/core/game/random.js';
import { SAMPLES, isOnThisComputer, isSample } from './addresses.js';
import { firstDayOfSeries } from './design.js';
import { type Changes, type Draft, JIGSAW_DEFAULTS } from './draft.js';

interface Template {
  readonly label: string;
  readonly help: string;
  values(draft: Draft): Changes | Promise<Changes>;
}

/** These are about the author's site, whatever the puzzle. */
const KEPT_FIELDS = ['lang', 'theme', 'folder', 'way', 'accent-color', 'background-color', 'font', 'logo'];

function onePicture(draft: Draft): Changes {
  const { image, alt = '' } = draft.get('image')
    ? { image: draft.get('image'), alt: draft.get('alt') }
    : (draft.pictures[0] ?? SAMPLES[0]);
  return { image, alt };
}

function severalPictures(draft: Draft): Changes {
  const { image, alt } = onePicture(draft);
  const pictures = draft.pictures.length
    ? draft.pictures
    : isSample(image)
      ? SAMPLES
      : [{ image, alt }, ...SAMPLES.slice(1)];
  // With a name, readers keep their games when a later edition has another address or file name.
  return { pictures: JSON.stringify(pictures), choices: '24 48 100', start: 'button', persist: randomId() };
}

/** `npm start` runs one beside the builder. */
async function demoServer(): Promise<string> {
  const address = new URL('/puzzle-server', location.href).href;
  const answer = isOnThisComputer(address) ? await fetch(`${address}/health`).catch(() => undefined) : undefined;
  return answer?.ok ? address : '';
}

export const TEMPLATES: Readonly<Record<string, Template>> = {
  single: { label: 'One puzzle', help: 'A picture, ready to play', values: onePicture },
  daily: {
    label: 'Daily',
    help: 'A new one each day, with streaks',
    values: (draft) => ({
      ...severalPictures(draft),
      seed: 'daily',
      since: firstDayOfSeries(),
      heading: 'Puzzle of the day',
      controls: '+share',
    }),
  },
  gallery: { label: 'Gallery', help: 'Several pictures to choose from', values: severalPictures },
  together: {
    label: 'Together',
    help: 'Many people at one table',
    values: async (draft) => ({
      ...onePicture(draft),
      pieces: '100',
      room: 'our-table',
      server: draft.get('server') || (await demoServer()),
    }),
  },
  lesson: {
    label: 'Lesson',
    help: "A cube's turns, step by step",
    values: () => ({
      tag: 'magic-cube',
      alg: "R U R' U // Lift the pair out\nR U2 R' // Put it back the other way",
      scramble: 'inverse',
      colors: 'yellow-up',
      mask: 'oll',
    }),
  },
  classroom: {
    label: 'Classroom',
    help: 'Results go to your gradebook',
    values: (draft) => ({
      ...onePicture(draft),
      pieces: '24',
      seed: 'class',
      start: 'button',
      controls: '-new -hint -scores',
      won: 'Well done!',
    }),
  },
};

export async function startFrom(draft: Draft, from: string): Promise<void> {
  const lasting = Object.fromEntries(KEPT_FIELDS.map((name) => [name, draft.get(name)]));
  draft.replaceAll({ ...lasting, ...JIGSAW_DEFAULTS, ...(await TEMPLATES[from].values(draft)), from });
}
