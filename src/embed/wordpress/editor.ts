// The block in WordPress's editor. The page's own markup is written by the PHP beside this file.
import { randomId } from '../../core/game/random.js';
import { same } from '../../core/util/data.js';
import { COMMON_FIELDS, type Field, MULTILINE_FIELDS, PUZZLE_NAMES, droppedBetween } from '../fields.js';

type Options = Readonly<Record<string, string>>;

interface EditProps {
  attributes: { tag: string; options: Options; align?: string; key?: string };
  clientId: string;
  isSelected: boolean;
  setAttributes: (attributes: Partial<EditProps['attributes']>) => void;
}

/** The little of WordPress that is used here. */
declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  data: {
    select(store: 'core/block-editor'): {
      wasBlockJustInserted(clientId: string): boolean;
      getClientIdsWithDescendants(): string[];
      getBlockAttributes(clientId: string): object | null;
    };
    useSelect: <Result>(
      read: (select: (store: 'core') => { getMedia(id: number): { source_url: string } | undefined }) => Result,
      dependencies: unknown[],
    ) => Result;
  };
  element: {
    createElement: (type: unknown, props?: object | null, ...children: unknown[]) => unknown;
    useEffect(effect: () => void, dependencies: unknown[]): void;
  };
  /** Translators' tools find a text only where this is called by its name, with the text domain spelled out. */
  i18n: { __(text: string, domain: 'puzzle-elements'): string };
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
declare const puzzleElementsEditor: {
  framePage: string;
  /** The site's, which need not be the editor's. */
  language: string;
  fields: Record<string, Field[]>;
  /** The translation of each text in `fields`. */
  labels: Record<string, string | undefined>;
};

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

const translated = (label: string): string => puzzleElementsEditor.labels[label] ?? label;

/** Without these, newer editors warn that the controls' looks will change. */
const PRESENT_LOOK = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true };

function control(field: Field, value: string, onChange: (value: string) => void): unknown {
  const { name, label, help, choices } = field;
  const props = { key: name, label: translated(label), help: translated(help), value, onChange };
  if (MULTILINE_FIELDS.includes(name)) return h(TextareaControl, { ...props, rows: 2, __nextHasNoMarginBottom: true });
  if (!choices) return h(TextControl, { ...props, ...PRESENT_LOOK, placeholder: field.default });
  const options = choices.map((choice) => ({ ...choice, label: translated(choice.label) }));
  const fallback = options.find((option) => option.value === field.default)?.label;
  const unset = wp.i18n.__('Default', 'puzzle-elements') + (fallback ? `: ${fallback}` : '');
  return h(SelectControl, { ...props, ...PRESENT_LOOK, options: [{ value: '', label: unset }, ...options] });
}

/** The sizes that block.css and the tags give it on the page. */
function previewSize(tag: string, align?: string): object {
  if (tag === 'cube-diagram') return { width: '100%', height: 160 };
  if (tag === 'jigsaw-board')
    return { width: align ? '100%' : 'min(100%, 896px)', aspectRatio: '4 / 3', maxHeight: '90vh', minHeight: 360 };
  return {
    width: `min(100%, ${align ? 'max(448px, 80vh)' : '448px'})`,
    aspectRatio: '9 / 10',
    margin: align && 'auto',
  };
}

/**
 * Visitors' games are kept under a block's key, or else its number in the post. So a new block or a copy gets a key, and
 * takes no other's number. One that is only moved stays as it is.
 */
function giveKeyIfNew({ attributes, clientId, setAttributes }: EditProps): void {
  const blocks = wp.data.select('core/block-editor');
  if (!blocks.wasBlockJustInserted(clientId)) return;
  const isCopy = blocks
    .getClientIdsWithDescendants()
    .some((other) => other !== clientId && same(blocks.getBlockAttributes(other), attributes));
  if (isCopy || (!attributes.key && !Object.keys(attributes.options).length)) setAttributes({ key: randomId() });
}

function Edit(props: EditProps): unknown {
  const { attributes, isSelected, setAttributes } = props;
  wp.element.useEffect(() => giveKeyIfNew(props), []);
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

  const controlOf = (field: Field): unknown =>
    control(field, options[field.name] ?? '', (value) => set({ [field.name]: value }));
  const pictureButton = (button: unknown, more?: object): unknown =>
    h(
      MediaUploadCheck,
      null,
      h(MediaUpload, {
        allowedTypes: ['image'],
        onSelect: ({ url, alt }: Media) => set({ image: url, alt: alt ?? '', ...(library && { gallery: '' }) }),
        render: ({ open }: { open: () => void }) =>
          h(
            button,
            { ...more, onClick: open },
            options.image
              ? wp.i18n.__('Replace picture', 'puzzle-elements')
              : wp.i18n.__('Choose picture', 'puzzle-elements'),
          ),
      }),
    );
  // A gallery from the media library is kept as its pictures' ids. Any other value is the address of a list.
  const library = /^\d[\d\s,]*$/.test(options.gallery ?? '') ? options.gallery?.match(/\d+/g)?.map(Number) : undefined;
  const firstId = library?.[0];
  const first = wp.data.useSelect((select) => (firstId ? select('core').getMedia(firstId) : undefined), [firstId]);
  // A picture would be shown in place of the gallery, which stands in only for a day that has none.
  const lastingImage = options.image?.includes('{date}') ? options.image : '';
  const galleryButton = h(
    MediaUploadCheck,
    null,
    h(MediaUpload, {
      allowedTypes: ['image'],
      multiple: true,
      gallery: true,
      value: library,
      onSelect: (pictures: Media[]) => set({ gallery: pictures.map(({ id }) => id).join(','), image: lastingImage }),
      render: ({ open }: { open: () => void }) =>
        h(
          Button,
          { variant: 'secondary', onClick: open },
          library ? wp.i18n.__('Edit gallery', 'puzzle-elements') : wp.i18n.__('Choose gallery', 'puzzle-elements'),
        ),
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
    lang: puzzleElementsEditor.language,
    ...options,
    // An author who looks at a draft enters no room and no ranking.
    server: '',
    room: '',
    ...(library && { gallery: '', pick: '', image: first?.source_url ?? '' }),
    tag,
    persist: 'off',
  });
  const preview = h('iframe', {
    title: wp.i18n.__('Puzzle preview', 'puzzle-elements'),
    src: `${puzzleElementsEditor.framePage}?${query}`,
    style: {
      display: 'block',
      ...previewSize(tag, attributes.align),
      border: 0,
      pointerEvents: isSelected ? 'auto' : 'none',
    },
  });
  const puzzles = Object.entries(PUZZLE_NAMES).map(([value, label]) => ({ value, label: translated(label) }));
  return h(
    'div',
    useBlockProps(),
    takesPicture && h(BlockControls, null, h(ToolbarGroup, null, pictureButton(ToolbarButton))),
    h(
      InspectorControls,
      null,
      h(
        PanelBody,
        { title: wp.i18n.__('Puzzle', 'puzzle-elements') },
        h(SelectControl, {
          label: wp.i18n.__('Kind of puzzle', 'puzzle-elements'),
          value: tag,
          options: puzzles,
          onChange: choosePuzzle,
          ...PRESENT_LOOK,
        }),
        takesPicture &&
          h(
            'p',
            { style: { display: 'flex', flexWrap: 'wrap', gap: 8 } },
            pictureButton(Button, { variant: 'secondary' }),
            galleryButton,
          ),
        COMMON_FIELDS.flatMap((name) => fields.filter((field) => field.name === name)).map(controlOf),
      ),
      h(
        PanelBody,
        { title: wp.i18n.__('More settings', 'puzzle-elements'), initialOpen: false },
        fields.filter(({ name }) => !COMMON_FIELDS.includes(name)).map(controlOf),
      ),
    ),
    preview,
    !still &&
      h(
        'p',
        { style: { margin: '12px 0 4px', fontSize: 13, opacity: 0.7 } },
        wp.i18n.__('Shown after the win (optional):', 'puzzle-elements'),
      ),
    !still && h(InnerBlocks),
  );
}

wp.blocks.registerBlockType('puzzle-elements/puzzle', { edit: Edit, save: () => h(InnerBlocks.Content) });
