// Types the tags in React's JSX: import 'puzzle-elements/react'.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { CustomElements } from './jsx.js';

type Native<Tag extends keyof CustomElements> = DetailedHTMLProps<
  HTMLAttributes<HTMLElementTagNameMap[Tag]>,
  HTMLElementTagNameMap[Tag]
>;

type PuzzleTags = { [Tag in keyof CustomElements]: Native<Tag> & Omit<CustomElements[Tag], keyof Native<Tag>> };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends PuzzleTags {}
  }
}
