// The block in WordPress's editor. The page's own markup is written by the PHP beside this file.
import { COMMON_FIELDS, type Field, MULTILINE_FIELDS, PUZZLE_NAMES, droppedBetween, labelOf } from '../fields.js';

type Options = Readonly<Record<string, string>>;

interface EditProps {
  attributes: { tag: string; options: Options };
  isSelected: boolean;
  setAttributes: (attributes: Partial<EditProps['attributes']>) => void;
}

/** The little of WordPress that is used here. */
declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  data: {
    useSelect: <Result>(
      read: (select: (store: 'core') => { getMedia(id: number): { source_url: string } | undefined }) => Result,
      dependencies: unknown[],
    ) => Result;
  };
  element: { createElement: (type: unknown, props?: object | null, ...children: unknown[]) => unknown };
  components: Record<
    'PanelBody' | 'SelectControl' | 'TextControl' | 'TextareaControl' | 'Button' | 'ToolbarGroup' | 'ToolbarButton',
    unknown
  >;
  blockEditor: Record<'InspectorControls' | 'BlockControls' | 'MediaUpload' | 'MediaUploadCheck', unknown> & {
    InnerBlocks: { Content: unknown };
    useBlockProps: () => object;
  };
};

/** From the plugin's PHP. */
declare const puzzleElementsEditor: { framePage: string; fields: Record<string, Field[]> };

const { createElement: h } = wp.element;
const { PanelBody, SelectControl, TextControl, TextareaControl, Button, ToolbarGroup, ToolbarButton } = wp.components;
const { InspectorControls, BlockControls, MediaUpload, MediaUploadCheck, InnerBlocks, useBlockProps } = wp.blockEditor;

interface Media {
  id: number;
  url: string;
  alt?: string;
}

/** WordPress stores an author's `&`, `<` and `>` as entities. */
const unescaped = (text: string): string =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

function Edit({ attributes, isSelected, setAttributes }: EditProps): unknown {
  const { tag } = attributes;
  const options: Options = Object.fromEntries(
    Object.entries(attributes.options).map(([name, value]) => [name, unescaped(String(value))]),
  );
  const fields = puzzleElementsEditor.fields[tag] ?? [];
  const still = tag === 'cube-diagram';
  const takesPicture = fields.some(({ name }) => name === 'image');
  const set = (changes: Options): void =>
    setAttributes({
      options: Object.fromEntries(Object.entries({ ...options, ...changes }).filter(([, value]) => value !== '')),
    });

  const control = ({ name, description, choices, default: fallback }: Field): unknown => {
    const props = {
      key: name,
      label: labelOf(name),
      help: description,
      value: options[name] ?? '',
      onChange: (value: string) => set({ [name]: value }),
    };
    if (!choices) return h(MULTILINE_FIELDS.includes(name) ? TextareaControl : TextControl, props);
    const unset = { value: '', label: fallback ? `Default (${fallback})` : 'Default' };
    return h(SelectControl, { ...props, options: [unset, ...choices.map((value) => ({ value, label: value }))] });
  };
  const pictureButton = (button: unknown, more?: object): unknown =>
    h(
      MediaUploadCheck,
      null,
      h(MediaUpload, {
        allowedTypes: ['image'],
        onSelect: ({ url, alt }: Media) => set({ image: url, alt: alt ?? '' }),
        render: ({ open }: { open: () => void }) =>
          h(button, { ...more, onClick: open }, options.image ? 'Replace picture' : 'Choose picture'),
      }),
    );
  // A gallery from the media library is kept as its pictures' ids. Any other value is the address of a list.
  const library = /^\d[\d\s,]*$/.test(options.gallery ?? '') ? options.gallery?.match(/\d+/g)?.map(Number) : undefined;
  const firstId = library?.[0];
  const first = wp.data.useSelect((select) => (firstId ? select('core').getMedia(firstId) : undefined), [firstId]);
  const galleryButton = h(
    MediaUploadCheck,
    null,
    h(MediaUpload, {
      allowedTypes: ['image'],
      multiple: true,
      gallery: true,
      value: library,
      onSelect: (pictures: Media[]) => set({ gallery: pictures.map(({ id }) => id).join(',') }),
      render: ({ open }: { open: () => void }) =>
        h(Button, { variant: 'secondary', onClick: open }, library ? 'Edit gallery' : 'Choose gallery'),
    }),
  );
  const choosePuzzle = (chosen: string): void =>
    setAttributes({
      tag: chosen,
      options: Object.fromEntries(
        Object.entries(options).filter(([name]) => !droppedBetween(tag, chosen).includes(name)),
      ),
    });

  // In a frame, the preview works whether or not the editor's own canvas is one.
  const query = new URLSearchParams({
    ...options,
    ...(library && { gallery: '', pick: '', image: first?.source_url ?? '' }),
    tag,
    persist: 'off',
  });
  const preview = h('iframe', {
    title: 'Puzzle preview',
    src: `${puzzleElementsEditor.framePage}?${query}`,
    style: {
      display: 'block',
      width: '100%',
      height: still ? 160 : 500,
      border: 0,
      pointerEvents: isSelected ? 'auto' : 'none',
    },
  });
  const puzzles = Object.entries(PUZZLE_NAMES).map(([value, label]) => ({ value, label }));
  return h(
    'div',
    useBlockProps(),
    takesPicture && h(BlockControls, null, h(ToolbarGroup, null, pictureButton(ToolbarButton))),
    h(
      InspectorControls,
      null,
      h(
        PanelBody,
        { title: 'Puzzle' },
        h(SelectControl, { label: 'Kind of puzzle', value: tag, options: puzzles, onChange: choosePuzzle }),
        takesPicture && h('p', null, pictureButton(Button, { variant: 'secondary' }), ' ', galleryButton),
        COMMON_FIELDS.flatMap((name) => fields.filter((field) => field.name === name)).map(control),
      ),
      h(
        PanelBody,
        { title: 'More settings', initialOpen: false },
        fields.filter(({ name }) => !COMMON_FIELDS.includes(name)).map(control),
      ),
    ),
    preview,
    !still &&
      h('p', { style: { margin: '12px 0 4px', fontSize: 13, opacity: 0.7 } }, 'Shown after the win (optional):'),
    !still && h(InnerBlocks),
  );
}

wp.blocks.registerBlockType('puzzle-elements/puzzle', { edit: Edit, save: () => h(InnerBlocks.Content) });
