// The part of the wiring that has to do with what is kept.
import type { PuzzleTypes } from '../core/puzzle.js';
import type { Session } from '../core/session.js';
import type { Settings } from '../core/settings.js';
import type { Fail } from './controllers/notices.js';
import type { PlayState } from './controllers/play-state.js';
import type { PuzzleDefinition } from './definition.js';
import type { Host, OnNewMatch } from './host.js';
import type { Everyone } from './online/types.js';
import type { Picture } from './pictures/decode.js';
import { Autosave } from './storage/autosave.js';
import { ChoiceKeeper } from './storage/choice-keeper.js';
import { Outcomes } from './storage/outcomes.js';
import { Place } from './storage/place.js';
import { ScoreBook } from './storage/score-book.js';
import { StorageQueue } from './storage/storage-queue.js';
import type { Translator } from './text/translator.js';

interface Needs<T extends PuzzleTypes> {
  readonly definition: PuzzleDefinition<T>;
  readonly settings: Settings;
  readonly state: PlayState<T>;
  readonly text: Translator['text'];
  /** It is made later, with the shelf that this returns. */
  readonly session: () => Session<T, Picture>;
  readonly onNewMatch: OnNewMatch<T>;
  readonly viewMemory: () => unknown;
  readonly choose: (name: string, value: unknown) => void;
  readonly wake: () => void;
  readonly waitFor: (work: Promise<unknown>) => void;
  readonly fail: Fail;
  readonly everyone: () => Everyone | undefined;
}

export interface Storage<T extends PuzzleTypes> {
  readonly place: Place;
  readonly queue: StorageQueue;
  readonly autosave: Autosave<T>;
  readonly choices: ChoiceKeeper;
  readonly outcomes: Outcomes<T>;
  readonly scores: ScoreBook<T>;
}

export function wireStorage<T extends PuzzleTypes>(host: Host, needs: Needs<T>): Storage<T> {
  const { definition, settings, state, session, onNewMatch, viewMemory, choose, wake, waitFor, fail } = needs;
  const place = new Place(host, () => state.values);
  const queue = new StorageQueue(host, { fail, recovered: () => session().lookAgain() });
  const ownPicture = (): Picture | undefined => state.terms?.picture;
  const autosave = new Autosave(host, {
    onNewMatch,
    persist: () => state.values.persist,
    place,
    storage: queue,
    ownFile: () => ownPicture()?.file,
    viewMemory,
    catchUp: () => session().catchUp(),
    placeChanged: () => session().check(),
    unreadable: (message) => fail({ code: 'record', message, forPlayer: needs.text('saveDamaged') }, true),
  });
  const shared = { onNewMatch, saves: autosave, storage: queue };
  const choices = new ChoiceKeeper({ ...shared, settings, ownPicture, termChoices: () => session().choices });
  const outcomes = new Outcomes({ ...shared, today: () => state.today, wins: () => scores.wins() });
  const scores: ScoreBook<T> = new ScoreBook(host, {
    ...shared,
    definition,
    state,
    dealing: { idle: () => session().queue.idle() },
    statistics: () => outcomes.statistics(),
    authorNamedPlayer: () => !!settings.authored('player'),
    choosePlayer: (name) => choose('player', name),
    everyone: needs.everyone,
    wake,
    waitFor,
  });
  return { place, queue, autosave, choices, outcomes, scores };
}
