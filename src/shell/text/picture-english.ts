/** What can be wrong with a picture. */
export const ENGLISH = {
  pictureStalled: 'The picture "{name}" is taking too long to load.',
  pictureMissing: 'The picture "{name}" was not found. Check its address.',
  pictureHeic: 'The picture "{name}" is a HEIC file, which this browser can\'t show. Save it as JPEG.',
  picturePage: '"{name}" is a web page, not a picture. Use the address of the picture itself.',
  pictureBroken:
    'The picture "{name}" is damaged, or in a format that this browser can\'t show. Use JPEG, PNG or WebP.',
  pictureUnreachable: 'The picture "{name}" didn\'t load. Check its address, and that it is a JPEG, PNG or WebP file.',
  pictureHuge: 'The picture "{name}" is larger than 256 megapixels. Use a smaller copy.',
} as const;
