<?php
/**
 * Plugin Name: Puzzle Elements
 * Description: A jigsaw, a sliding puzzle, 2048 and a cube, as a block and as the [puzzle] shortcode.
 * Version: @version
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 */

namespace PuzzleElements;

defined('ABSPATH') || exit;

const VERSION = '@version';

/** Each tag's attributes, from the manifest. Nothing else is written to a page. */
function fields(): array {
	static $fields;
	return $fields ??= json_decode(file_get_contents(__DIR__ . '/fields.json'), true);
}

function enqueue(): void {
	wp_enqueue_script('puzzle-elements', plugins_url('dist/loader.js', __FILE__), [], VERSION, true);
}

/** The CSS that keeps a puzzle's room. It goes with each one, as the head may have been sent already. */
function reserved_room(): string {
	return '<style>' . preg_replace('/\s+/', ' ', file_get_contents(__DIR__ . '/dist/reserve.css')) . '</style>';
}

/** Brackets are escaped too, or WordPress would look for shortcodes in the value. */
function attribute(string $name, string $value): string {
	$escaped = strtr(htmlspecialchars($value, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8'), ['[' => '&#x5b;', ']' => '&#x5d;']);
	return " $name=\"$escaped\"";
}

/** An http(s) or relative address, or the number of an item in the media library. Anything else gives nothing. */
function address(string $value): string {
	if (ctype_digit($value)) {
		return wp_get_attachment_url((int) $value) ?: $value;
	}
	// Not esc_url(), which would drop the braces of {date}.
	return preg_match('~^(https?://|[^:]*([/?#]|$))~i', $value) ? $value : '';
}

/** Addresses parted by commas or lines. With one that isn't allowed, it gives nothing. */
function addresses(string $value): string {
	$allowed = true;
	$list = preg_replace_callback('/[^,\s][^,\r\n]*/', function (array $part) use (&$allowed): string {
		$address = address(trim($part[0]));
		$allowed = $allowed && $address !== '';
		return $address;
	}, $value);
	return $allowed ? (string) $list : '';
}

/** Counts the puzzles of each name. With no name it starts again, as a post may be rendered several times for one page. */
function number(?string $name = null): int {
	static $counts = [];
	if ($name === null) {
		$counts = [];
		return 0;
	}
	return $counts[$name] = ($counts[$name] ?? 0) + 1;
}

function start_numbering($content) {
	number();
	return $content;
}

/** Where a puzzle's games are kept: by its site, its post and its id or number. The first release went by all its settings. */
function place(int $post, string $tag, array $values): array {
	$site = get_current_blog_id();
	$own = isset($values['id']) ? "#{$values['id']}" : number("$post $tag");
	$settings = "post-$post-" . substr(md5(wp_json_encode([$tag, $values])), 0, 8);
	return ['persist' => "site-$site-post-$post-$own", 'persist-was' => "$settings-" . number($settings)];
}

/** The pictures of a gallery that is given as numbers of media library items, as the tag's children. */
function gallery(string $numbers): string {
	$figures = '';
	foreach (wp_parse_id_list($numbers) as $id) {
		$image = wp_get_attachment_image_url($id, '2048x2048');
		if (!$image) {
			continue;
		}
		$figure = attribute('data-heading', get_post_field('post_title', $id)) . attribute('data-thumbnail', (string) wp_get_attachment_image_url($id, 'medium'));
		$picture = attribute('src', $image) . attribute('alt', (string) get_post_meta($id, '_wp_attachment_image_alt', true));
		$caption = strtr(esc_html(wp_strip_all_tags((string) wp_get_attachment_caption($id))), ['[' => '&#x5b;', ']' => '&#x5d;']);
		$figures .= "<figure slot=\"gallery\" hidden$figure><img loading=\"lazy\"$picture><figcaption>$caption</figcaption></figure>";
	}
	return $figures;
}

/** The markup of one puzzle. `$won` is HTML that is already safe. */
function render(string $tag, array $options, string $won, string $wrapper): string {
	$tag = strtolower(trim($tag));
	if (!isset(fields()[$tag])) {
		$known = implode(', ', array_keys(fields()));
		return '<p>' . esc_html("[puzzle] can't use tag=\"$tag\". Use one of $known.") . '</p>';
	}
	$post = (int) get_the_ID();
	$markup = '';
	$values = [];
	$figures = '';
	if (is_scalar($options['gallery'] ?? null) && preg_match('/^[\d\s,]+$/', (string) $options['gallery'])) {
		$figures = gallery((string) $options['gallery']);
		unset($options['gallery']);
	}
	foreach ([...array_column(fields()[$tag], 'name'), 'id', 'lang', 'dir'] as $name) {
		$value = $options[$name] ?? $options[strtr($name, '-', '_')] ?? null;
		if (is_scalar($value)) {
			// WordPress stores an author's & as &amp;.
			$value = is_bool($value) ? ($value ? 'on' : 'off') : html_entity_decode((string) $value, ENT_QUOTES | ENT_HTML5, 'UTF-8');
			$values[$name] = in_array($name, ['image', 'music', 'gallery', 'share-url'], true) ? address(trim($value)) : $value;
			if (in_array($name, ['tile-images', 'face-images'], true)) {
				$values[$name] = addresses($value);
			}
		}
	}
	// A post has many addresses, and with plain permalinks every post has the same path.
	if ($post && !in_array($tag, ['puzzle-scores', 'cube-diagram'], true)) {
		$values += isset($values['persist']) ? [] : place($post, $tag, $values);
	}
	foreach ($values as $name => $value) {
		$markup .= attribute($name, $value);
	}
	enqueue();
	$prize = trim(wp_strip_all_tags($won)) !== '' || preg_match('/<(img|iframe|video|audio)\b/', $won) ? "<div slot=\"won\" hidden>$won</div>" : '';
	return "<div $wrapper>" . reserved_room() . "<$tag$markup>$figures$prize</$tag></div>";
}

function render_block(array $attributes, string $content): string {
	return render($attributes['tag'], $attributes['options'], $content, get_block_wrapper_attributes());
}

function render_shortcode($given, ?string $content = ''): string {
	$options = [];
	foreach ((array) $given as $name => $value) {
		// A bare switch, as in [puzzle tag="jigsaw-board" rotation], comes as a value with no name.
		$options[is_int($name) ? strtolower($value) : $name] = is_int($name) ? '' : $value;
	}
	$won = force_balance_tags(do_shortcode(wp_kses_post($content ?? '')));
	return render($options['tag'] ?? '', $options, $won, 'class="wp-block-puzzle-elements-puzzle"');
}

/** A shortcode pasted from a word processor has curly quotes, which WordPress doesn't take for quotes. */
function render_pasted_shortcode($output, string $name, $given, array $match) {
	if ($name !== 'puzzle' || !preg_match('/=[“”„]/u', $match[3])) {
		return $output;
	}
	$straight = preg_replace('/=[“”„]([^“”″"]*)[“”″"]/u', '="$1"', $match[3]);
	return $match[1] . render_shortcode(shortcode_parse_atts($straight), $match[5]) . $match[6];
}

function enqueue_for_data_puzzle($content) {
	if (is_string($content) && strpos($content, 'data-puzzle=') !== false) {
		enqueue();
	}
	return $content;
}

function init(): void {
	$needs = ['wp-blocks', 'wp-element', 'wp-components', 'wp-block-editor', 'wp-data', 'wp-core-data'];
	wp_register_script('puzzle-elements-editor', plugins_url('editor.js', __FILE__), $needs, VERSION, true);
	register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
	add_shortcode('puzzle', __NAMESPACE__ . '\render_shortcode');
}

function describe_to_editor(): void {
	$settings = ['framePage' => plugins_url('dist/embed.html', __FILE__), 'fields' => fields()];
	wp_add_inline_script('puzzle-elements-editor', 'var puzzleElementsEditor = ' . wp_json_encode($settings) . ';', 'before');
}

add_action('init', __NAMESPACE__ . '\init');
add_action('enqueue_block_editor_assets', __NAMESPACE__ . '\describe_to_editor');
add_filter('pre_do_shortcode_tag', __NAMESPACE__ . '\render_pasted_shortcode', 10, 4);
add_filter('the_content', __NAMESPACE__ . '\start_numbering', 0);
add_filter('the_content', __NAMESPACE__ . '\enqueue_for_data_puzzle', 20);
add_filter('widget_block_content', __NAMESPACE__ . '\enqueue_for_data_puzzle', 20);
