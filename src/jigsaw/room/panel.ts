import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Player } from '../../core/online/protocol.js';
import type { Host } from '../../shell/host.js';
import type { OnlineDeps } from '../../shell/online/types.js';
import { renderNameField } from '../../shell/screens/name-field.js';
import { renderQrCode } from '../../shell/ui/qr-code.js';
import { copyText, renderLinkField, useShareSheet } from '../../shell/ui/sharing.js';
import type { JigsawTypes } from '../engine/game.js';
import { colorOf } from './colors.js';
import { type HostDeps, HostTools } from './host-tools.js';
import { renderDot } from './status.js';

interface Deps extends HostDeps, Pick<OnlineDeps<JigsawTypes>, 'state' | 'settings' | 'scores'> {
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
  readonly #tools: HostTools;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps,
  ) {
    this.#tools = new HostTools(host, deps);
  }

  show(): void {
    this.#tools.reset();
    this.#invite();
    this.deps.panels.show({ kind: 'sheet', title: 'together', render: () => this.#render() });
  }

  #invite(): void {
    const { invite, translator } = this.deps;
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
    const { state, translator, button, isPrivate, leave, panels } = this.deps;
    const { text } = translator;
    const link = this.#link;
    if (this.#failure) {
      return html`<p role="alert">${this.#failure}</p>
        ${state.config?.ownPicture ? nothing : button({ name: 'retry', run: () => this.#invite() })}`;
    }
    if (!link) return html`<p role="status">${text('connecting')}</p>`;
    const leaveRoom = (): void => {
      panels.close();
      leave();
    };
    return html`<div class="invitation">
        ${guard([link], () => renderQrCode(link, text('qrCode')))}
        <p>${text('inviteHelp')}</p>
      </div>
      <div class="name-field">
        ${renderLinkField(text('link'), link)}
        ${button({ name: 'invite', label: text(this.#copied ? 'copied' : 'sendLink'), primary: true, run: () => this.#send(link) })}
      </div>
      ${this.#renderName()}${this.#renderPlayers()}
      ${isPrivate() ? button({ name: 'leaveRoom', run: leaveRoom }) : nothing}`;
  }

  #renderName(): unknown {
    const { settings, state, translator, scores, publicName, rename } = this.deps;
    if (settings.authored('player')) return nothing;
    const waits = !!publicName() && this.#own?.name === '';
    return html`<div class="naming" tabindex="-1">
      ${renderNameField(translator.text, { name: publicName() || state.values.player, typed: (name) => void scores.sign(name), submit: rename })}
      <p>${translator.text(waits ? 'nameWaits' : 'nameIsPublic')}</p>
    </div>`;
  }

  get #own(): Player | undefined {
    const room = this.deps.room();
    return room?.players.find(({ member }) => member === room.member);
  }

  #renderPlayers(): unknown {
    const { translator, nameOf } = this.deps;
    const [room, own] = [this.deps.room(), this.#own];
    if (!room) return nothing;
    const item = (player: Player): unknown => {
      const roles = [player === own && 'you', player.host && 'host'].flatMap((key) =>
        key ? translator.text(key) : [],
      );
      return html`<li>
        ${renderDot(nameOf(player), colorOf(player.member))}<bdi>${nameOf(player)}</bdi
        ><small>${roles.join(' · ')}</small>
        ${own?.host && player !== own ? this.#tools.renderFor(player) : nothing}
      </li>`;
    };
    return html`<ul class="players" aria-label=${translator.text('players')}>
        ${repeat(
          [...room.players].sort((a, b) => +(b === own) - +(a === own)),
          ({ member }) => member,
          item,
        )}
      </ul>
      ${own?.host ? this.#tools.render(room) : nothing}`;
  }

  /** By the device's share sheet, or else by the clipboard. Failing both, the link is there to copy by hand. */
  async #send(url: string): Promise<void> {
    if (await useShareSheet({ url })) return;
    this.#copied = await copyText(url);
    this.host.requestUpdate();
    if (!this.#copied) this.host.shadowRoot?.querySelector<HTMLElement>('.panel input')?.focus();
  }
}
