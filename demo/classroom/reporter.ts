// Gets results to the platform, also across an outage. Moodle marks a value as sent before it sends it, and says that a
// commit worked when the network is down. So delivery is checked here, and after a doubt the values are sent again.
import { type Platform, type Values } from './platform.js';
import { showWhetherReported } from './warning.js';

/** Browsers may block a report from a page that is closing, so play is reported as it goes. */
const REPORT_INTERVAL_MS = 5000;
/** An outage that ends while a commit hangs leaves no sign, so a win is sent again after each of these. */
const WIN_REPEATS_MS = [5000, 20_000, 80_000];

async function isReachable(): Promise<boolean> {
  if (!navigator.onLine) return false;
  const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  return !!response && response.status < 500;
}

export class Reporter {
  /** Set while the platform may lack something that it has been told. */
  #needsResend = false;
  #timer?: number;

  constructor(
    private readonly platform: Platform,
    private readonly values: () => Values,
  ) {
    addEventListener('online', () => this.#needsResend && this.report());
  }

  reportSoon(): void {
    this.#timer ??= setTimeout(() => this.report(), REPORT_INTERVAL_MS);
  }

  report(): void {
    const stored = this.#send();
    if (stored) void isReachable().then((reachable) => this.#settle(reachable));
    else this.#settle(false);
  }

  reportWin(): void {
    this.report();
    const again = (): void => {
      this.#needsResend = true;
      this.report();
    };
    for (const delay of WIN_REPEATS_MS) setTimeout(again, delay);
  }

  finish(): void {
    this.#send();
    this.platform.finish();
  }

  #send(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const resend = this.#needsResend;
    this.#needsResend = !navigator.onLine;
    return resend ? this.platform.rewrite(this.values()) : this.platform.write(this.values());
  }

  #settle(delivered: boolean): void {
    this.#needsResend ||= !delivered;
    showWhetherReported(!this.#needsResend);
    if (this.#needsResend) this.reportSoon();
  }
}
