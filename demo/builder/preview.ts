// Plays a design, and gathers what is wrong with it.
import type { Problem } from '../../src/core/util/errors.js';
import { OWN, isOwn } from './addresses.js';
import { type Design, addressesOf, withAddresses, without } from './design.js';
import { type Fault, onlineFaults, faultsOfFiles } from './faults.js';
import { elementMarkup } from './markup.js';
import type { Files } from './own-files.js';

/** Half a word is usually a mistake, so the preview waits for a pause in the typing. */
export const TYPING_PAUSE_MS = 500;

type Puzzle = HTMLElement & { ready: Promise<void> };

/** The tag's messages begin with the attribute, which the form knows by its label. */
function faultOf({ code, message }: Problem): Fault {
  const [, field, rest] = /^([a-z-]+)=(".*)/s.exec(message) ?? [];
  return { field, message: rest ?? message, isTemporary: code === 'image' };
}

export class Preview {
  faults: Fault[] = [];
  /** Resolves once `faults` has all that a first look finds. */
  settled = Promise.resolve();
  #shown?: string;

  constructor(
    private readonly stage: HTMLElement,
    private readonly files: Files,
    private readonly faultsChanged: () => void,
  ) {}

  /** `day` is one of a series, to be played in place of today. */
  show(given: Design, day?: string): void {
    const design = day ? { ...given, attributes: { ...given.attributes, date: day } } : given;
    const key = JSON.stringify(design);
    if (key === this.#shown) return;
    this.#shown = key;
    this.settled = this.#play(design, () => key === this.#shown);
  }

  /** Tries the same design anew: a file may have been chosen again, or uploaded. */
  forget(): void {
    this.#shown = undefined;
  }

  /** Each design gets a new tag, which meets it as a visitor's would, and complains of all that it dislikes. */
  async #play(design: Design, isWanted: () => boolean): Promise<void> {
    await this.files.recall?.([...addressesOf(design).keys()].filter(isOwn));
    if (!isWanted()) return;
    const faults = onlineFaults(design);
    const ofFiles = faultsOfFiles(design, this.files);
    const puzzle = this.#create(design);
    const publish = async (): Promise<void> => {
      const known = await ofFiles;
      if (!puzzle.isConnected || !isWanted()) return;
      // The tag knows the author's own file only by a name of the browser's.
      const isOfFile = ({ isTemporary, message }: Fault): boolean => isTemporary || message.includes(`"${OWN}`);
      this.faults = [...known, ...faults.filter((fault) => !isOfFile(fault) || !known.length)];
      this.faultsChanged();
    };
    puzzle.addEventListener('puzzle-error', (event) => {
      const fault = faultOf((event as CustomEvent<Problem>).detail);
      if (!faults.some(({ message }) => message === fault.message)) faults.push(fault);
      void publish();
    });
    this.stage.replaceChildren(puzzle);
    await puzzle.ready;
    await publish();
  }

  /** It keeps nothing, sends nothing, and leaves the page's keys alone. */
  #create(design: Design): Puzzle {
    const alone = without(design, 'server', 'room', 'loading', 'keys', 'persist');
    const playable = withAddresses(
      alone,
      (address) => this.files.urlOf(address) ?? this.files.siteUrlOf?.(address) ?? address,
    );
    const template = Object.assign(document.createElement('template'), { innerHTML: elementMarkup(playable) });
    const puzzle = template.content.firstElementChild as Puzzle;
    puzzle.setAttribute('persist', 'off');
    return puzzle;
  }
}
