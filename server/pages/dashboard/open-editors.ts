import { Lazy } from '../../../src/core/util/lazy.js';
import { type Manifest, fieldsByTag } from '../../../src/embed/fields.js';
import { call } from './api.js';
import { type EditTarget, PuzzleEditor } from './puzzle-editor.js';

const fields = new Lazy('the builder', async () => {
  const [manifest] = await Promise.all([
    call<Manifest>('GET', '../admin/custom-elements.json'),
    new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement('script'), { src: '../dist/puzzle-elements.js', onload, onerror }),
      ),
    ),
  ]);
  return fieldsByTag(manifest);
});

/** An editor with unsaved changes outlasts a look at another screen. */
const editors = new Map<string, PuzzleEditor>();

export const hasUnsaved = (slug: string): boolean => !!editors.get(slug)?.isChanged;

export const forgetEditor = (slug: string): void => void editors.delete(slug);

export async function openEditor(subject: EditTarget): Promise<PuzzleEditor> {
  const key = subject.stored?.slug ?? `new ${subject.kind}`;
  const editor = hasUnsaved(key) ? editors.get(key)! : new PuzzleEditor(subject, await fields.load());
  editor.subject = { ...editor.subject, saved: subject.saved };
  editors.set(key, editor);
  return editor;
}

addEventListener('beforeunload', (event) => [...editors.keys()].some(hasUnsaved) && event.preventDefault());
