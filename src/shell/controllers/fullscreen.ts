import { type Host, type Shadow, whileConnected, windowOf } from '../host.js';

/** Fills the screen with a tag. An iPhone has no Fullscreen API, so there its frame fills the window as a popover. */
export class Fullscreen {
  constructor(
    private readonly host: Host,
    private readonly shadow: Pick<Shadow, 'find'>,
  ) {
    whileConnected(host, (signal) => {
      host.addEventListener('fullscreenchange', () => host.requestUpdate(), { signal });
      signal.addEventListener('abort', () => this.leavePopover());
    });
  }

  get possible(): boolean {
    const page = windowOf(this.host);
    return page.document.fullscreenEnabled || (page.top === page && !!this.host.showPopover);
  }

  get active(): boolean {
    return (
      (this.host.getRootNode() as Document).fullscreenElement === this.host || !!this.shadow.find('.frame')?.popover
    );
  }

  async toggle(): Promise<void> {
    const frame = this.shadow.find('.frame');
    if (this.leavePopover()) return;
    if (this.active) return this.host.ownerDocument.exitFullscreen();
    try {
      await this.host.requestFullscreen();
    } catch {
      if (!frame.showPopover) return;
      frame.popover = 'manual';
      frame.showPopover();
      this.host.requestUpdate();
    }
  }

  /** Returns whether it was one. */
  leavePopover(): boolean {
    const frame = this.shadow.find('.frame');
    const was = !!frame?.popover;
    if (was) frame.popover = null;
    return was;
  }
}
