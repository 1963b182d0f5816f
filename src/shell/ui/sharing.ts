// What sending a link takes: the device's share sheet, the clipboard, and a field to copy from by hand.
import { html } from 'lit';

/** Resolves to false where there is no sheet, or the page round an iframe doesn't allow it. Closing it counts as true. */
export async function useShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

/** Resolves to whether it did. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const renderLinkField = (label: string, url: string): unknown =>
  html`<input
    readonly
    aria-label=${label}
    .value=${url}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
  />`;
