// The one place where a tag's controllers meet. It only hands each what it needs, and none of them imports it.
import type { LitElement } from 'lit';
import type { PuzzleTypes } from '../core/puzzle.js';
import { type NewMatch, Session } from '../core/session.js';
import { type AttributeTable, Settings } from '../core/settings.js';
import { Subscribers } from '../core/subscribers.js';
import { loadChunk } from './chunks.js';
import { Announcer } from './controllers/announcer.js';
import { AuthorValues } from './controllers/author-values.js';
import { runClock } from './controllers/clock-ticks.js';
import { FormField } from './controllers/form.js';
import { Fullscreen } from './controllers/fullscreen.js';
import { Hints } from './controllers/hints.js';
import { listenToKeys } from './controllers/keyboard.js';
import { trackLanguage } from './controllers/language.js';
import { Notices } from './controllers/notices.js';
import { PageEvents } from './controllers/page-events.js';
import { PendingWork } from './controllers/pending-work.js';
import { PlayState } from './controllers/play-state.js';
import { PlayerRequests } from './controllers/player-requests.js';
import { Presence } from './controllers/presence.js';
import { Progress } from './controllers/progress.js';
import { Sound } from './controllers/sound.js';
import type { PuzzleDefinition } from './definition.js';
import { type OnNewMatch, Shadow } from './host.js';
import type { Picture } from './pictures/decode.js';
import { linkedRecord } from './share-link.js';
import { Display } from './stage/display.js';
import { Autosave } from './storage/autosave.js';
import { ScoreBook } from './storage/score-book.js';
import { StorageQueue } from './storage/storage-queue.js';
import { Translator } from './text/translator.js';
import { type Control, buttonRenderer } from './ui/button.js';
import { celebrateWins } from './ui/confetti.js';
import { offeredControls } from './ui/controls.js';
import { Dialogs } from './ui/dialogs.js';
import { renderFrame } from './ui/frame.js';
import { endingText } from './ui/message.js';
import { Panels } from './ui/panels.js';
import type { View } from './view.js';

/** What a tag's own class forwards its public members to. */
export interface Controllers<T extends PuzzleTypes> {
  readonly settings: Settings;
  readonly authorValues: AuthorValues;
  readonly session: Session<T, Picture>;
  readonly state: PlayState<T>;
  readonly shadow: Shadow;
  readonly translator: Translator;
  readonly presence: Presence;
  readonly notices: Notices<T>;
  readonly form: FormField<T>;
  readonly panels: Panels;
  readonly hints: Hints<T>;
  readonly autosave: Autosave<T>;
  readonly scores: ScoreBook<T>;
  readonly display: Display<T>;
  readonly onNewMatch: OnNewMatch<T>;
  /** Resolves once all that has been asked for is in effect. */
  readonly ready: () => Promise<void>;
  readonly toBlob: (type?: string) => Promise<Blob>;
  readonly render: () => unknown;
}

export function wire<T extends PuzzleTypes>(
  host: LitElement,
  definition: PuzzleDefinition<T>,
  attributes: AttributeTable,
  renderNow: () => void,
): Controllers<T> {
  const shadow = new Shadow(host, renderNow);
  const settings = new Settings(attributes);
  const translator = new Translator(definition);
  const { text } = translator;
  const pending = new PendingWork();
  const { waitFor } = pending;
  const progress = new Progress(host);
  const matchListeners = new Subscribers<(deal: NewMatch<T>) => void>();
  const onNewMatch: OnNewMatch<T> = (listener) => matchListeners.add(listener);
  const view = (): View<T> | undefined => display.view;

  // Which game is in play.
  const presence = new Presence(host, {
    isLazy: () => settings.values.loading === 'lazy',
    removed: () => [hints, sound, display].forEach((holder) => holder.release()),
  });
  const session: Session<T, Picture> = new Session(definition, settings, {
    // The language comes first, as a message about the picture would be in it.
    wanted: presence.wanted.then(() => pending.done()),
    loadPicture: (source, signal) => pictures!.load(source, signal),
    savedGame: () => autosave.recall(),
    setAside: (problem) => autosave.setAside(problem),
    linkedDeal: () => autosave.home.link && linkedRecord(autosave.home.link),
    dealt(deal) {
      // Controllers subscribe first, in any order. Drawing may log a step, and the page's listeners may do anything.
      matchListeners.each((listener) => listener(deal));
      display.show(deal);
      events.dealt(deal);
    },
    failed: (problem) => fail(problem),
    settled: () => refresh(),
  });
  const state = new PlayState(host, { settings, session, onNewMatch });
  const authorValues = new AuthorValues((name, value) => {
    session.set(name, value);
    if (name === 'loading') presence.check();
    host.requestUpdate();
  });
  const refresh = (): void => {
    events.changed();
    display.layout();
  };
  const choose = (name: string, value: unknown): void => {
    settings.choose(name, value);
    refresh();
  };
  runClock(host, onNewMatch);

  // What the page and the player are told.
  const form = new FormField(host, { internals: host.attachInternals(), state, shadow, text });
  const events = new PageEvents(host, { state, validate: () => form.validate() });
  const notices = new Notices(host, { onNewMatch, tellPage: (problem) => events.failed(problem) });
  const { fail } = notices;
  const announcer: Announcer<T> = new Announcer(host, {
    onNewMatch,
    text,
    view,
    describeEnding: (match) => endingText(translator, match, hints.fewestMoves).join(' '),
  });
  const { announce } = announcer;
  const sound = new Sound(host, { onNewMatch, state, view, fail });
  const hints = new Hints(host, {
    onNewMatch,
    moveFinder: definition.moveFinder,
    state,
    dealing: session.queue,
    view,
    announce,
    showProgress: progress.show,
    notices,
  });
  celebrateWins(host, shadow, onNewMatch);
  trackLanguage(host, { translator, changed: refresh, fail, waitFor });

  // What is kept.
  const storage = new StorageQueue(fail);
  const autosave = new Autosave(host, { onNewMatch, state, session, storage, fail });
  const scores = new ScoreBook(host, {
    onNewMatch,
    scored: !!definition.game.scored,
    state,
    dealing: session.queue,
    storage,
    saves: autosave,
    authorNamedPlayer: () => !!settings.authored('player'),
    choosePlayer: (name) => choose('player', name),
    wake: () => presence.wake(),
    waitFor,
  });

  // What the player can do.
  const use = (control: Control): void => {
    sound.playerActed();
    control.run();
    host.requestUpdate();
  };
  const boardUsed = (): void => {
    if (hints.solving) hints.stop();
    sound.playerActed();
    host.requestUpdate();
  };
  const button = buttonRenderer({ state, shadow, text, use });
  const fullscreen = new Fullscreen(host, shadow);
  const panels = new Panels(host, { onNewMatch, shadow, text, button });
  const requests = new PlayerRequests({ state, session, panels, choose });
  const dialogs = new Dialogs(host, {
    state,
    panels,
    translator,
    scores,
    view,
    tagKey: () => autosave.home.place,
    fail,
  });
  const pictures = definition.wirePictures?.(host, {
    state,
    shadow,
    text,
    view,
    themeRevision: () => display.theme?.revision,
    imply: (name, value) => authorValues.imply(name, value),
    usePicture: (picture) => requests.usePicture(picture),
    waitFor,
    fail,
  });
  const controls = (): Control[] =>
    offeredControls({
      state,
      text,
      requests,
      dialogs,
      hints,
      sound,
      fullscreen,
      sizeIsFixed: () => session.sizeIsFixed,
      viewControls: () => view()?.controls?.() ?? [],
      pictureControls: () => (pictures ? [pictures.goal.control, pictures.picker.control] : []),
    });
  const escape = (): boolean => {
    if (state.previewing) state.resume();
    else if (hints.solving) hints.stop();
    else if (!fullscreen.leavePopover()) return false;
    host.requestUpdate();
    return true;
  };
  const isOnShow = (): boolean => !!display.stage?.visible;
  listenToKeys(host, { state, shadow, panels, view, isOnShow, controls, use, escape, boardUsed });

  // What is drawn.
  const ready = async (): Promise<void> => {
    let viewReady: Promise<void> | undefined;
    do {
      await session.queue.idle();
      viewReady = view()?.ready;
      await Promise.all([pending.done(), viewReady]);
      renderNow();
    } while (session.queue.busy || pending.busy || viewReady !== view()?.ready);
    display.layout(false);
  };
  const toBlob = async (type?: string): Promise<Blob> => {
    const { boardFile } = await loadChunk('saving a picture', () => import('./board-file.js'));
    return boardFile({ ready, state, display }, type);
  };
  const display: Display<T> = new Display(host, {
    state,
    shadow,
    boardUsed,
    waitFor,
    createView: (viewHost) => definition.createView(viewHost),
    services: {
      settings,
      choose,
      text,
      announce,
      sound: (effect) => sound.play(effect),
      progress: progress.show,
      fail,
      button,
      toBlob,
      isFullscreen: () => fullscreen.active,
    },
  });
  const render = (): unknown =>
    renderFrame({
      state,
      translator,
      button,
      panels,
      pictures,
      notices,
      requests,
      dialogs,
      controls,
      view: view(),
      width: display.width,
      best: scores.best,
      fewestMoves: hints.fewestMoves,
      progress: progress.fraction,
      announcement: announcer.announcement,
      problem: session.problem,
    });

  return {
    settings,
    authorValues,
    session,
    state,
    shadow,
    translator,
    presence,
    notices,
    form,
    panels,
    hints,
    autosave,
    scores,
    display,
    onNewMatch,
    ready,
    toBlob,
    render,
  };
}
