// The screens round a game. They load on demand, and a game can be played and won without them.
import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { ShelvedGame } from '../../core/shelf.js';
import type { Host } from '../host.js';
import { ENGLISH } from '../text/screen-english.js';
import { addEnglish } from '../text/translator.js';
import { adoptStyles } from '../adopt-styles.js';
import { archiveStyles } from './archive.styles.js';
import { showArchive } from './archive.js';
import { showDifficulties, showThemes } from './choice-lists.js';
import { celebrate } from './confetti.js';
import { endingStyles } from './ending.styles.js';
import { galleryStyles } from './gallery-picker.styles.js';
import { showGallery } from './gallery-picker.js';
import { showHelp } from './help.js';
import type { ScreenNeeds } from './needs.js';
import { renderOffer } from './offer.js';
import { Panels } from './panels.js';
import { panelStyles } from './panels.styles.js';
import { renderPause } from './pause.js';
import { Reward } from './reward.js';
import { ScoreTable } from './score-table.js';
import { markMoreBelow } from './scroll-cue.js';
import { share } from './share.js';
import { startStyles } from './start.styles.js';
import { renderStart } from './start.js';
import { renderWaysOn } from './ways-on.js';

export class Screens<T extends PuzzleTypes> {
  /** Resolves once the start screen has all that it shows. */
  readonly ready?: Promise<unknown>;
  readonly reward: Reward<T>;
  readonly panels: Panels;
  private readonly needs: ScreenNeeds<T>;
  readonly dialogs = {
    difficulty: (): void => showDifficulties(this.needs),
    theme: (): void => showThemes(this.needs),
    help: (): void => showHelp(this.needs),
    share: (): Promise<void> => share(this.host, this.needs, this.reward.statistics?.streak),
    scores: (): Promise<void> => this.#showScores('ranking'),
    stats: (): Promise<void> => this.#showScores('stats'),
    archive: (): Promise<void> => showArchive(this.host, this.needs),
    gallery: (): Promise<void> => showGallery(this.needs),
  };
  #emblem?: unknown;

  constructor(
    private readonly host: Host,
    needs: Omit<ScreenNeeds<T>, 'panels'>,
  ) {
    addEnglish(ENGLISH);
    adoptStyles(host, panelStyles, endingStyles, startStyles, archiveStyles, galleryStyles);
    this.panels = new Panels(host, { ...needs, text: needs.translator.text });
    this.needs = { ...needs, panels: this.panels };
    this.reward = new Reward(host, this.needs);
    markMoreBelow(host, needs.shadow);
    // The screen has a pattern of its own to show without it.
    this.ready = needs.emblem?.().then(
      ({ emblem }) => {
        this.#emblem = emblem;
        host.requestUpdate();
      },
      () => undefined,
    );
  }

  renderStart(button: unknown): unknown {
    return renderStart(this.needs, button, this.#emblem);
  }

  renderPause(match: Match<T>): unknown {
    return renderPause(this.needs.translator, match);
  }

  renderWaysOn(match: Match<T>): unknown {
    return renderWaysOn(this.host, this.needs, match);
  }

  renderOffer(offer: ShelvedGame): unknown {
    return renderOffer(this.needs, offer);
  }

  celebrate(): void {
    if (this.host.isConnected) celebrate(this.needs.shadow.find('.confetti'));
  }

  async #showScores(view: 'ranking' | 'stats'): Promise<void> {
    const { translator, scores, panels } = this.needs;
    const table = new ScoreTable(this.host, translator);
    table.view = view;
    table.book = scores;
    // Or the panel would open empty, and then jump.
    await table.loaded;
    const title = view === 'stats' ? 'stats' : 'scores';
    panels.show({ kind: 'sheet', title, render: () => table.render(), closed: () => (table.book = undefined) });
  }
}
