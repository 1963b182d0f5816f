// The one place where a tag's controllers meet. It hands each what it needs, and orders the few steps that span
// several of them. None of them imports it.
import type { LitElement } from 'lit';
import { loadChunk } from '../core/chunks.js';
import type { PuzzleTypes } from '../core/puzzle.js';
import { Session } from '../core/session.js';
import { type AttributeTable, Settings } from '../core/settings.js';
import { adoptStyles } from './adopt-styles.js';
import { watchAddress } from './controllers/address.js';
import { Announcer } from './controllers/announcer.js';
import { AuthorValues } from './controllers/author-values.js';
import { runClock } from './controllers/clock-ticks.js';
import { prepareForPlay } from './controllers/foresight.js';
import { FormField, internalsOf } from './controllers/form.js';
import { Fullscreen } from './controllers/fullscreen.js';
import { Hints } from './controllers/hints.js';
import { listenToKeys } from './controllers/keyboard.js';
import { trackLanguage } from './controllers/language.js';
import { Notices } from './controllers/notices.js';
import { optional } from './controllers/optional.js';
import { PageEvents } from './controllers/page-events.js';
import { PendingWork } from './controllers/pending-work.js';
import { PlayState } from './controllers/play-state.js';
import { PlayerRequests } from './controllers/player-requests.js';
import { Presence } from './controllers/presence.js';
import { Progress } from './controllers/progress.js';
import { retryWhenOnline } from './controllers/retries.js';
import { Sound } from './controllers/sound.js';
import type { PuzzleDefinition } from './definition.js';
import { type OnNewMatch, Shadow } from './host.js';
import { NewMatches } from './new-matches.js';
import { RankingLoader } from './online/ranking-loader.js';
import type { Rooms } from './online/types.js';
import type { Picture } from './pictures/decode.js';
import { dropLink, linkFor, readLink } from './share-link.js';
import { Display } from './stage/display.js';
import { prepareTweens } from './stage/tweens.js';
import { Translator, addPhrases } from './text/translator.js';
import { type Control, buttonRenderer } from './ui/button.js';
import { offeredControls } from './ui/controls.js';
import { renderFrame } from './ui/frame.js';
import { endingText } from './ui/message.js';
import { ScreenLoader } from './ui/screen-loader.js';
import { containUsedInput } from './used-input.js';
import type { View } from './view.js';
import { type Storage, wireStorage } from './wire-storage.js';

/** The attributes that may name another picture. */
const PICTURE_NAMES = ['image', 'gallery', 'pick', 'date'];

/** What a tag's own class forwards its public members to. */
export interface Controllers<T extends PuzzleTypes> extends Pick<Storage<T>, 'scores' | 'choices'> {
  readonly settings: Settings;
  readonly authorValues: AuthorValues;
  readonly session: Session<T, Picture>;
  readonly state: PlayState<T>;
  readonly shadow: Shadow;
  readonly translator: Translator;
  readonly presence: Presence;
  readonly notices: Notices<T>;
  readonly form: FormField<T>;
  readonly panels: Pick<ScreenLoader<T>, 'show' | 'close'>;
  readonly hints: Hints<T>;
  readonly display: Display<T>;
  readonly rooms?: Rooms;
  readonly onNewMatch: OnNewMatch<T>;
  /** Resolves once all that has been asked for is in effect. */
  readonly ready: () => Promise<void>;
  /** Drops the saved game, or with `all` everything that the place has. */
  readonly forget: (all: boolean) => Promise<void>;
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
  const matches = new NewMatches<T>();
  const { onNewMatch, onEveryMatch } = matches;
  const view = (): View<T> | undefined => display.view;

  // Which game is in play.
  const isLazy = (): boolean => settings.values.loading === 'lazy';
  const presence = new Presence(host, {
    isLazy,
    removed: () => [hints, sound, display].forEach((holder) => holder.release()),
  });
  const state = new PlayState(host, {
    settings,
    session: () => session,
    onNewMatch,
  });
  const notices = new Notices(host, { onNewMatch, tellPage: (problem) => events.failed(problem) });
  const { fail } = notices;
  const refresh = (): void => {
    choices.save();
    scores.refresh();
    events.changed();
    display.layout();
  };
  const choose = (name: string, value: unknown): void => {
    settings.choose(name, value);
    refresh();
  };
  const wake = (): void => presence.wake();
  const storage = wireStorage(host, {
    ...{ definition, settings, state, text, onNewMatch, choose, wake, waitFor, fail },
    session: () => session,
    viewMemory: () => display.memory,
    everyone: () => (state.values.server ? ranking : undefined),
  });
  const { place, autosave, choices, outcomes, scores } = storage;
  const link = (): string | undefined =>
    state.offers('share') ? linkFor(place.nameOnPage, !!state.values.shareUrl) : undefined;
  const session: Session<T, Picture> = new Session(definition, settings, {
    // The language comes first, as a message about the picture would be in it.
    wanted: () => presence.wanted.then(() => pending.done()),
    loadPicture: (source, signal) => pictures!.load(source, signal),
    loadGallery: (source, signal) => pictures!.loadGallery(source, signal),
    shelf: autosave,
    looked: (holdings) => choices.looked(holdings),
    offersWayOn: () => state.offers('new') || state.offers('restart'),
    link,
    readLink,
    dropLink,
    room: () => rooms?.wanted(),
    enterRoom: (signal) => rooms!.enter(signal),
    linkFailed: (problem) => fail({ ...problem, forPlayer: text('badLink') }, true),
    dealt(deal) {
      // Controllers subscribe first, in any order. Drawing may log a step, and the page's listeners may do anything.
      matches.tell(deal);
      choices.save();
      display.show(deal);
      events.dealt(deal);
    },
    failed: (problem) => fail(problem),
    settled: refresh,
  });
  const dealsDone = (): Promise<void> => presence.withoutDozing(session.queue.idle());
  watchAddress(host, { link: () => link() ?? rooms?.invitation(), wake, changed: () => session.check() });
  retryWhenOnline(host, session);
  const forget = async (all: boolean): Promise<void> => {
    wake();
    if (session.queue.busy) await session.queue.idle();
    if (!all) return autosave.forget();
    choices.forget();
    outcomes.forget();
    session.forgetHelp();
    await Promise.all([autosave.erase(true), scores.clear(), ranking.forgetPlace()]);
    refresh();
  };
  const authorValues = new AuthorValues((name, value) => {
    if (session.set(name, value) && PICTURE_NAMES.includes(name) && pictures) presence.doze();
    if (name === 'loading') presence.check();
    host.requestUpdate();
  });
  runClock(host, onNewMatch);

  // What the page and the player are told.
  const form = new FormField(host, { internals: internalsOf(host, waitFor), state, shadow, text });
  const events = new PageEvents(host, { state, validate: () => form.validate() });
  const announcer: Announcer<T> = new Announcer(host, {
    onNewMatch,
    text,
    view,
    describeEnding: (match) => endingText(translator, match, hints.fewestMoves).join(' '),
  });
  const { announce } = announcer;
  const sound = new Sound(host, {
    onEveryMatch,
    state,
    view,
    fail,
    waitFor,
    mute: { get: () => settings.chosen('muted') === true, set: (muted) => choose('muted', muted) },
  });
  const hints = new Hints(host, {
    onNewMatch,
    moveFinder: definition.moveFinder,
    state,
    dealing: () => (session.queue.busy ? dealsDone() : undefined),
    requests: () => session.requests,
    view,
    announce,
    showProgress: progress.show,
    notices,
  });
  trackLanguage(host, { translator, changed: refresh, fail, waitFor });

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
  const requests: PlayerRequests<T> = new PlayerRequests({
    ...{ state, session, choose },
    panels: () => screens,
    keepsGames: () => !!autosave.place && !storage.queue.unkept,
    leftDay: () => choices.set('leftDay', Date.now()),
  });
  const pictures = definition.wirePictures?.(host, {
    state,
    shadow,
    text,
    view,
    themeRevision: () => display.theme?.revision,
    imply: (name, value) => authorValues.imply(name, value),
    showProgress: progress.show,
    arrivedLate: () => session.problem && session.retry(),
    usePicture: (picture) => requests.usePicture(picture),
    waitFor,
    fail,
  });
  const controls = (): Control[] =>
    offeredControls({
      state,
      text,
      requests,
      openDialog: (name) => screens.openDialog(name),
      hints,
      sound,
      fullscreen,
      sizeIsFixed: () => session.sizeIsFixed,
      viewControls: () => view()?.controls?.() ?? [],
      pictureControls: () => pictures?.controls() ?? [],
      roomControls: () => rooms?.controls() ?? [],
    });
  const screens: ScreenLoader<T> = new ScreenLoader(host, {
    ...{ onNewMatch, state, shadow, translator, button, requests, controls, scores, view, waitFor, fail },
    goal: () => pictures?.goal?.picture,
    hasOffer: () => !!session.offer,
    emblem: definition.emblem,
    holdings: () => autosave.look(),
    outcomes: () => outcomes.all(),
    dealer: session.dealer,
    nameOnPage: () => place.nameOnPage,
    renderOnlineReward: () => rooms?.loaded?.status.renderCredits() ?? ranking.renderReward(),
  });
  prepareForPlay(host, {
    onNewMatch,
    prepare() {
      prepareTweens();
      view()?.prepare?.();
      screens.prepare();
      if (autosave.keys && !state.match?.sandbox) storage.queue.prepare();
    },
  });
  const idleReset = {
    onEveryMatch,
    seconds: () => state.values.idleReset,
    reset() {
      if (state.match?.shared) return;
      screens.close(false);
      choices.forget();
      ranking.renewPlayer();
      waitFor(autosave.erase(false));
      session.startAfresh();
    },
  };
  optional(host, {
    isWanted: () => !!state.values.idleReset,
    make: async () => (await import('./controllers/idle-reset.js')).resetWhenIdle(host, idleReset),
    waitFor,
  });
  const escape = (): boolean => {
    if (state.previewing) state.resume();
    else if (hints.solving) hints.stop();
    else if (!fullscreen.leavePopover()) return false;
    host.requestUpdate();
    return true;
  };
  const isOnShow = (): boolean => !!display.stage?.visible;
  listenToKeys(host, { state, shadow, panels: screens, view, isOnShow, controls, use, escape, boardUsed });
  containUsedInput(host);

  // What is drawn.
  const ready = async (): Promise<void> => {
    let viewReady: Promise<void> | undefined;
    do {
      await dealsDone();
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
  const printing = { shadow, state, settings, session, display, wake, ready };
  optional(host, {
    isWanted: isLazy,
    make: async () => (await import('./controllers/printing.js')).drawForPrint(host, printing),
    waitFor,
  });
  display.viewChanged.add(() => autosave.viewChanged());

  // What needs a server.
  const online = {
    ...{ definition, settings, state, session, onNewMatch, translator, button, announce, fail },
    ...{ place, choices, scores, display, ready, addPhrases, adoptStyles, saves: autosave, panels: screens },
  };
  const ranking: RankingLoader<T> = new RankingLoader(host, online);
  const rooms: Rooms | undefined = definition.wireRooms?.(host, online);

  const render = (): unknown =>
    renderFrame({
      state,
      translator,
      button,
      panels: screens,
      pictures,
      notices,
      requests,
      controls,
      storage: storage.queue,
      offer: session.offer,
      roomRow: rooms?.loaded?.status.renderRow(),
      hasCaption: !!host.querySelector(':scope > [slot=caption]'),
      screens: screens.loaded,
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
    panels: screens,
    hints,
    forget,
    scores,
    choices,
    display,
    rooms,
    onNewMatch,
    ready,
    toBlob,
    render,
  };
}
