/** What a closer look at a picture may find. */
export const ENGLISH = {
  pictureMissing: 'The picture "{name}" was not found. Check its address.',
  pictureHeic: 'The picture "{name}" is a HEIC file, which this browser can\'t show. Save it as JPEG.',
  picturePage: '"{name}" is a web page, not a picture. Use the address of the picture itself.',
} as const;
