import { html, nothing } from 'lit';
import type { RoomPlayer } from '../../shell/events.js';
import type { Host } from '../../shell/host.js';
import type { OnlineNeeds } from '../../shell/online/types.js';
import { renderNameField } from '../../shell/screens/name-field.js';
import type { JigsawTypes } from '../engine/game.js';
import { renderDot } from './status.js';

interface Needs extends Pick<OnlineNeeds<JigsawTypes>, 'state' | 'settings' | 'translator' | 'button' | 'panels'> {
  readonly players: () => readonly RoomPlayer[];
  /** It may reject with words `forPlayer`. */
  readonly invite: () => Promise<string>;
  readonly isPrivate: () => boolean;
  readonly publicName: () => string;
  readonly rename: (name: string) => void;
  readonly leave: () => void;
}

/** The Together dialog: the link, the player's name, who is there, and the way out. */
export class RoomPanel {
  #link?: string;
  #failure?: string;
  #copied = false;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs,
  ) {}

  show(): void {
    this.#invite();
    this.needs.panels.show({ kind: 'sheet', title: 'together', render: () => this.#render() });
  }

  #invite(): void {
    const { invite, translator } = this.needs;
    this.#link = this.#failure = undefined;
    this.#copied = false;
    void invite()
      .then(
        (link) => (this.#link = link),
        ({ forPlayer }: { forPlayer?: string }) => (this.#failure = forPlayer ?? translator.text('noServer')),
      )
      .then(() => this.host.requestUpdate());
  }

  #render(): unknown {
    const { state, translator, button, isPrivate, leave, panels } = this.needs;
    const { text } = translator;
    const link = this.#link;
    if (this.#failure) {
      return html`<p role="alert">${this.#failure}</p>
        ${state.terms?.picture ? nothing : button({ name: 'retry', run: () => this.#invite() })}`;
    }
    if (!link) return html`<p role="status">${text('connecting')}</p>`;
    const leaveRoom = (): void => {
      panels.close();
      leave();
    };
    return html`<p>${text('inviteHelp')}</p>
      <div class="name-field">
        <input
          readonly
          aria-label=${text('link')}
          .value=${link}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
        ${button({ name: 'invite', label: text(this.#copied ? 'copied' : 'sendLink'), primary: true, run: () => this.#send(link) })}
      </div>
      ${this.#renderName()}${this.#renderPlayers()}
      ${isPrivate() ? button({ name: 'leaveRoom', run: leaveRoom }) : nothing}`;
  }

  #renderName(): unknown {
    const { settings, state, translator, publicName, rename } = this.needs;
    if (settings.authored('player')) return nothing;
    return html`<div class="naming" tabindex="-1">
      ${renderNameField(translator.text, rename, { name: publicName() || state.values.player })}
      <p>${translator.text('nameIsPublic')}</p>
    </div>`;
  }

  #renderPlayers(): unknown {
    const { text } = this.needs.translator;
    const players = [...this.needs.players()].sort((a, b) => +b.self - +a.self);
    return html`<ul class="players" aria-label=${text('players')}>
      ${players.map(
        ({ name, color, self }) =>
          html`<li>
            ${renderDot(name, color)}<bdi>${name}</bdi>${self ? html`<small>${text('you')}</small>` : nothing}
          </li>`,
      )}
    </ul>`;
  }

  /** By the device's share sheet, or else by the clipboard. Failing both, the link is there to copy by hand. */
  async #send(url: string): Promise<void> {
    try {
      return await navigator.share({ url });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(url);
      this.#copied = true;
      this.host.requestUpdate();
    } catch {
      this.host.shadowRoot?.querySelector<HTMLElement>('.panel input')?.focus();
    }
  }
}
