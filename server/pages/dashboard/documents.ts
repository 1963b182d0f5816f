// Between a published puzzle and the builder's draft of it.
import { withoutUndefined } from '../../../src/core/util/data.js';
import { type Design, type Picture, withAddresses, without } from '../../../demo/builder/design.js';
import { type PublishedPicture, type PuzzleDocument, type StoredPuzzle, UPLOAD_PREFIX } from '../../shared/types.js';
import { addressOfPicture, pictureAt } from './uploads.js';

export const asDrafted = ({ picture, date, heading, caption, alt }: PublishedPicture): Picture =>
  withoutUndefined({ image: addressOfPicture(picture), date, heading, caption, alt });

const asPublished = ({ image, ...words }: Picture): PublishedPicture => ({
  picture: pictureAt(image)!,
  ...words,
});

/** Without what a GET adds. */
export function documentOf({
  tag,
  attributes,
  pictures,
  won,
  opens,
  closes,
  reward,
  sites,
  published,
  indexed,
  locked,
}: StoredPuzzle): PuzzleDocument {
  const { left, given, ...settings } = reward ?? {};
  return {
    tag,
    attributes,
    pictures: pictures.map(({ url, ...entry }) => entry),
    won,
    opens,
    closes,
    reward: reward && settings,
    sites,
    published,
    indexed,
    locked,
  };
}

/** The draft's values for some pictures. One alone is the image, unless it has words of its own. */
export function valuesOfPictures(pictures: readonly PublishedPicture[], several = false): Record<string, string> {
  const [first] = pictures;
  if (several || pictures.length > 1 || first?.heading || first?.caption)
    return { pictures: JSON.stringify(pictures.map(asDrafted)) };
  return first ? { image: addressOfPicture(first.picture), ...(first.alt && { alt: first.alt }) } : {};
}

export function valuesOf(
  { tag, attributes, won = '' }: PuzzleDocument,
  switches: readonly string[],
): Record<string, string> {
  const design = withAddresses({ tag, attributes, pictures: [], won }, (address) =>
    address.startsWith(UPLOAD_PREFIX) ? addressOfPicture(address.slice(UPLOAD_PREFIX.length)) : address,
  );
  // A script may have given a switch with no value, which a draft would take for none.
  return {
    tag,
    won,
    ...Object.fromEntries(
      Object.entries(design.attributes).map(([name, value]) => [name, value || (switches.includes(name) ? 'on' : '')]),
    ),
  };
}

export function picturesOf({ pictures, attributes: { image, alt } }: Design): PublishedPicture[] {
  return (pictures.length || !image ? pictures : [{ image, alt }]).map(asPublished);
}

export function attributesOf(design: Design): Record<string, string> {
  const own = without(design, 'image', ...(design.attributes.image ? ['alt'] : []));
  return withAddresses(own, (address) => (pictureAt(address) ? UPLOAD_PREFIX + pictureAt(address)! : address))
    .attributes;
}
