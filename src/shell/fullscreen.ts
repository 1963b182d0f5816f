/** Fills the screen with a tag. An iPhone has no Fullscreen API, so there its frame fills the window as a popover. */
export class Fullscreen {
  constructor(
    private readonly element: HTMLElement,
    private readonly frame: () => HTMLElement,
  ) {}

  get possible(): boolean {
    return document.fullscreenEnabled || (window.top === window && 'popover' in this.element);
  }

  get active(): boolean {
    return (this.element.getRootNode() as Document).fullscreenElement === this.element || !!this.frame()?.popover;
  }

  async toggle(): Promise<void> {
    const frame = this.frame();
    if (this.leavePopover()) return;
    if (this.active) return document.exitFullscreen();
    try {
      await this.element.requestFullscreen();
    } catch {
      frame.popover = 'manual';
      frame.showPopover?.();
    }
  }

  /** Returns whether it was one. */
  leavePopover(): boolean {
    const frame = this.frame();
    const was = !!frame?.popover;
    if (was) frame.popover = null;
    return was;
  }
}
