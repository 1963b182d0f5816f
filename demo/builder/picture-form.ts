// The part of the form that chooses a picture, or several.
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { SAMPLES, withScheme, fileName, isOwn, isSample } from './addresses.js';
import { type Picture, isDaily, laterStartOf, withDatesAfter } from './design.js';
import type { Draft } from './draft.js';
import { type Form, faultNotes, fieldInput, fileButton, removeButton, segments, valueOf } from './inputs.js';

/** A description that the author wrote stays. One that came with a sample goes with it. */
function choosePicture(draft: Draft, image: string, typing = false): void {
  const written = SAMPLES.some(({ alt }) => alt === draft.get('alt')) ? '' : draft.get('alt');
  draft.set({ image, alt: written || (SAMPLES.find((sample) => sample.image === image)?.alt ?? '') }, typing);
}

const thumbnail = ({ files }: Form, address: string, alt = ''): TemplateResult =>
  html`<img src=${(isOwn(address) ? files.urlOf(address) : withScheme(address)) ?? nothing} alt=${alt} />`;

function addressField(form: Form): TemplateResult {
  const { draft } = form;
  const image = draft.get('image');
  const type = (event: Event): void => choosePicture(draft, valueOf(event), event.type === 'input');
  return html`<div class="field">
    <label for="address"
      >${draft.pictures.length ? 'Address of a picture for each day' : "Or give a picture's web address"}</label
    >
    <input
      id="address"
      inputmode="url"
      spellcheck="false"
      autocapitalize="off"
      placeholder="https://…"
      .value=${live(isOwn(image) || (isSample(image) && document.activeElement?.id !== 'address') ? '' : image)}
      @input=${type}
      @change=${type}
    />
    ${faultNotes(form, 'image')}
    ${isDaily(draft.design) ? html`<small>Write {date} where a file's name has its day, as in 2026-12-24.jpg.</small>` : nothing}
  </div>`;
}

function onePicture(form: Form): TemplateResult {
  const { draft } = form;
  const image = draft.get('image');
  const option = (address: string, content: unknown): TemplateResult =>
    html`<button type="button" aria-pressed=${address === image} @click=${() => choosePicture(draft, address)}>
      ${content}
    </button>`;
  return html`<div id="gallery">
      ${(form.hosted ? [] : SAMPLES).map((sample) => option(sample.image, thumbnail(form, sample.image, sample.alt)))}
      ${isOwn(image) ? option(image, thumbnail(form, image, fileName(image))) : nothing} ${option('', 'None')}
    </div>
    ${fileButton(form, { id: 'file', label: 'Choose a picture of your own…', take: ([own]) => choosePicture(draft, own) })}
    ${form.hosted ? nothing : addressField(form)}
    ${fieldInput(
      form,
      draft.fields.find(({ name }) => name === 'alt')!,
    )}`;
}

function severalPictures(form: Form): TemplateResult {
  const { draft } = form;
  const { pictures } = draft;
  const row = (picture: Picture, index: number): TemplateResult => {
    const words = (name: 'heading' | 'caption' | 'alt' | 'date', label: string): TemplateResult => {
      const type = (event: Event): void => {
        // A date is empty until all of it has been typed.
        if (name === 'date' && !valueOf(event)) return;
        draft.setPictures(
          pictures.map((one) => (one === picture ? { ...one, [name]: valueOf(event) } : one)),
          event.type === 'input',
        );
      };
      return html`<input
        type=${name === 'date' ? 'date' : 'text'}
        aria-label="${label} of picture ${index + 1}"
        placeholder=${label}
        .value=${name === 'date' ? picture.date! : live(picture[name] ?? '')}
        @input=${type}
        @change=${type}
      />`;
    };
    const remove = (): void => draft.removePicture(index);
    return html`<li>
      ${thumbnail(form, picture.image)}
      <div>
        ${draft.isDaily ? words('date', 'Day') : nothing}${words('heading', 'Title')}${words('caption', 'Credit')}${words('alt', 'Description')}
      </div>
      ${removeButton(`picture ${index + 1}`, remove)}
    </li>`;
  };
  // The samples only stand in until the author has pictures of their own.
  const add = (addresses: string[]): void => {
    const kept = draft.pictures.filter(({ image }) => !isSample(image) || addresses.includes(image));
    const added = addresses
      .filter((address) => !kept.some(({ image }) => image === address))
      .map((image) => ({ image }));
    draft.setPictures([...kept, ...(draft.isDaily ? withDatesAfter(kept, added) : added)]);
  };
  const addTyped = (event: Event): void => {
    const addresses = valueOf(event)
      .trim()
      .split(/\s+(?=https?:)/);
    (event.target as HTMLInputElement).value = '';
    if (addresses[0]) add(addresses);
  };
  const twice = pictures.find(({ date }, index) => date && pictures.findIndex((one) => one.date === date) < index);
  const start = laterStartOf(draft.design);
  return html`<ol class="pictures">
      ${pictures.map(row)}
    </ol>
    ${faultNotes(form, 'pictures')}
    ${twice ? html`<p class="caution">Two pictures have ${twice.date}. Only the first is shown.</p>` : nothing}
    ${start ? html`<p class="caution">It can't be played before ${start}. Until then, readers are told that date.</p>` : nothing}
    ${fileButton(form, { id: 'files', label: 'Add pictures of your own…', several: true, take: add })}
    <div class="field" ?hidden=${form.hosted}>
      <label for="another">Or add one by its web address</label>
      <input id="another" inputmode="url" spellcheck="false" placeholder="https://…, then Enter" @change=${addTyped} />
    </div>
    ${isDaily(draft.design) || draft.get('image') ? addressField(form) : nothing}`;
}

function chooseCount({ draft, hosted }: Form, count: string): void {
  const [image, alt] = [draft.get('image'), draft.get('alt')];
  if (count === 'one') {
    const first = draft.pictures.at(0);
    return draft.setUndoable({ pictures: '', image: first?.image ?? '', alt: first?.alt ?? '' });
  }
  const pictures = image && !isSample(image) ? [{ image, alt }] : hosted ? [] : SAMPLES;
  draft.setUndoable({ pictures: JSON.stringify(pictures), image: '', alt: '' });
}

export function pictureForm(form: Form): TemplateResult {
  const { draft, files } = form;
  const several = !!draft.get('pictures');
  const counts = { one: 'One picture', several: 'Several' };
  return html`<section id="picture" class="fields">
    <h2>Picture</h2>
    <div class="segments" role="radiogroup" aria-label="How many pictures">
      ${segments('count', counts, several ? 'several' : 'one', (count) => chooseCount(form, count))}
    </div>
    ${several ? severalPictures(form) : onePicture(form)}
    ${files.storageFailed ? html`<p class="fault">This browser won't keep your files, so a reload loses them.</p>` : nothing}
  </section>`;
}
