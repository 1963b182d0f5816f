<?php
/**
 * Plugin Name: Puzzle Elements
 * Description: A jigsaw, a sliding puzzle, 2048 and a cube, as a block and as the [puzzle] shortcode.
 * Version: @version
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * License URI: https://opensource.org/license/mit
 * Text Domain: puzzle-elements
 * Domain Path: /languages
 */

namespace PuzzleElements;

defined('ABSPATH') || exit;

const VERSION = '@version';

require __DIR__ . '/markup.php';
require __DIR__ . '/optimisers.php';
require __DIR__ . '/places.php';
require __DIR__ . '/summaries.php';

/** Each tag's attributes, from the manifest. Nothing else is written to a page. */
function fields(): array {
	static $fields;
	return $fields ??= json_decode(file_get_contents(__DIR__ . '/fields.json'), true);
}

function enqueue(): void {
	wp_enqueue_script(SCRIPT_HANDLE, plugins_url('dist/loader.js', __FILE__), [], VERSION, true);
}

function render_block(array $attributes, string $content): string {
	return render($attributes['tag'], $attributes['options'], $content, get_block_wrapper_attributes(), $attributes['key'] ?? '');
}

/** WordPress marks up the line breaks of a post before it reads its shortcodes. */
function without_line_tags(string $value): string {
	return preg_replace('~<br />(?=\r?\n)|</p>(?=\r?\n)|(?<=\n)<p>~', '', $value);
}

function render_shortcode($given, ?string $content = ''): string {
	// WordPress ends a shortcode that was never closed at the closing tag of a later one, which would hide all between.
	if (preg_match('/\[puzzle[\s\]]/', $content ?? '')) {
		return render_shortcode($given) . do_shortcode($content . '[/puzzle]');
	}
	$options = [];
	foreach ((array) $given as $name => $value) {
		// A bare switch, as in [puzzle tag="jigsaw-board" rotation], comes as a value with no name.
		$options[is_int($name) ? strtolower($value) : $name] = is_int($name) ? '' : without_line_tags($value);
	}
	$align = strtolower(trim($options['align'] ?? ''));
	$class = 'wp-block-puzzle-elements-puzzle' . (in_array($align, ['wide', 'full'], true) ? " align$align" : '');
	$won = force_balance_tags(do_shortcode(wp_kses_post($content ?? '')));
	return render($options['tag'] ?? '', $options, $won, "class=\"$class\"");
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
	load_plugin_textdomain('puzzle-elements', false, dirname(plugin_basename(__FILE__)) . '/languages');
	$needs = ['wp-blocks', 'wp-element', 'wp-components', 'wp-block-editor', 'wp-data', 'wp-core-data', 'wp-i18n'];
	wp_register_script('puzzle-elements-editor', plugins_url('editor.js', __FILE__), $needs, VERSION, true);
	wp_set_script_translations('puzzle-elements-editor', 'puzzle-elements', __DIR__ . '/languages');
	register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
	add_shortcode('puzzle', __NAMESPACE__ . '\render_shortcode');
}

function describe_to_editor(): void {
	$settings = [
		'framePage' => plugins_url('dist/embed.html', __FILE__),
		'language' => get_bloginfo('language'),
		'fields' => fields(),
		'labels' => require __DIR__ . '/labels.php',
	];
	wp_add_inline_script('puzzle-elements-editor', 'var puzzleElementsEditor = ' . wp_json_encode($settings) . ';', 'before');
}

add_action('init', __NAMESPACE__ . '\init');
add_action('enqueue_block_editor_assets', __NAMESPACE__ . '\describe_to_editor');
add_filter('pre_do_shortcode_tag', __NAMESPACE__ . '\render_pasted_shortcode', 10, 4);
add_filter('the_content', __NAMESPACE__ . '\enqueue_for_data_puzzle', 20);
add_filter('widget_block_content', __NAMESPACE__ . '\enqueue_for_data_puzzle', 20);
add_filter('the_content', __NAMESPACE__ . '\keep_prizes_from_summaries', 20);
