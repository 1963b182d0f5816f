/** What can be wrong with a picture. */
export const ENGLISH = {
  pictureStalled: 'The picture "{name}" is taking too long to load.',
  pictureBroken:
    'The picture "{name}" is damaged, or in a format that this browser can\'t show. Use JPEG, PNG or WebP.',
  pictureUnreachable: 'The picture "{name}" didn\'t load. Check its address, and that it is a JPEG, PNG or WebP file.',
  pictureHuge: 'The picture "{name}" is larger than 256 megapixels. Use a smaller copy.',
} as const;
