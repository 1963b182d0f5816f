import { type Problem, problemOf } from '../../core/util/errors.js';
import { type Host, whileConnected } from '../host.js';
import { type Translator, watchLanguage } from '../text/translator.js';

interface Deps {
  readonly translator: Pick<Translator, 'useLanguageOf'>;
  readonly changed: () => void;
  readonly fail: (problem: Problem) => void;
  readonly waitFor?: (work: Promise<unknown>) => void;
}

/** Keeps a tag's text in the language of its place in the page. */
export function trackLanguage(host: Host, { translator, changed, fail, waitFor }: Deps): void {
  const load = (): void => {
    const loading = translator.useLanguageOf(host).then(
      (isNew) => isNew && changed(),
      (error: unknown) => fail(problemOf(error, 'load')),
    );
    waitFor?.(loading);
  };
  whileConnected(host, (signal) => {
    watchLanguage(host.ownerDocument, load, signal);
    load();
  });
}
