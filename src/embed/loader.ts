// The entry point of dist/loader.js, which fetches the module of each tag that the page uses.
import { mountDataPuzzles } from './data-puzzle.js';
import { TAGS } from '../tags.js';
import { watchDocument } from './page.js';
import { preloadModules, preloadPicture, showPlaceholder } from './preload.js';

const AUTOMATIC_RETRIES = 2;
const RETRY_DELAY = 1000;

// As a module, a script is not told which it is.
const script = document.currentScript ?? document.querySelector('script[src*="loader.js"]');
const { src: ownAddress, nonce } = script as HTMLScriptElement;

/** With the loader's own query, such as `?ver=2`: a module that was cached before an update asks for chunks that are gone. */
function siblingUrl(file: string, failures = 0): string {
  const address = new URL(file + new URL(ownAddress).search, ownAddress);
  // A browser may remember for good that an address failed.
  if (failures) address.searchParams.set('try', `${failures}`);
  return address.href;
}

/** The single script needs no CORS and no other file, so it works where modules don't: from `file://`, for one. */
function loadEverything(failures: number): Promise<unknown> {
  const src = siblingUrl('puzzle-elements.js', failures);
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { nonce, src, onload, onerror }));
  }).catch(() => import(src));
}

function createLoader(tag: string): () => void {
  const elements = document.getElementsByTagName(tag);
  let [failures, loading] = [0, false];
  let tried = new WeakSet<Element>();

  const retry = (): void => {
    tried = new WeakSet();
    loadIfUsed();
  };
  const failed = (): void => {
    const message = `<${tag}> didn't load from ${siblingUrl(`${tag}.js`)}. Check that the whole dist folder is there, and served with CORS if it is on another origin.`;
    console.error(message);
    for (const element of elements) {
      element.dispatchEvent(
        new CustomEvent('puzzle-error', { detail: { code: 'load', message }, bubbles: true, composed: true }),
      );
    }
    if (failures++ < AUTOMATIC_RETRIES) setTimeout(retry, RETRY_DELAY * failures);
    else addEventListener('online', retry, { once: true });
  };
  const loadIfUsed = (): void => {
    if (loading || customElements.get(tag) || [...elements].every((element) => tried.has(element))) return;
    for (const element of elements) tried.add(element);
    loading = true;
    const module = import(siblingUrl(`${tag}.js`, failures));
    if (!failures) {
      preloadModules(tag, ownAddress, nonce);
      for (const element of elements) preloadPicture(element);
    }
    const removePlaceholder = showPlaceholder(tag);
    void (failures ? module.catch(() => loadEverything(failures)) : module).catch(failed).finally(() => {
      loading = false;
      removePlaceholder();
    });
  };
  return loadIfUsed;
}

const loaders = Object.keys(TAGS).map(createLoader);
watchDocument(() => {
  mountDataPuzzles();
  for (const loadIfUsed of loaders) loadIfUsed();
});
