<?php
// The `persist` name under which visitors' browsers keep a puzzle's games.

namespace PuzzleElements;

defined('ABSPATH') || exit;

/** Counts the puzzles of each name in a post or an area. With no name it starts again, as either may be rendered several times for one page. */
function number(string $owner, ?string $name = null): int {
	static $counts = [];
	if ($name === null) {
		unset($counts[$owner]);
		return 0;
	}
	return $counts[$owner][$name] = ($counts[$owner][$name] ?? 0) + 1;
}

function start_numbering($content) {
	// A list of excerpts may stand between two puzzles, and have this post in it.
	if (!in_summary()) {
		number((string) get_the_ID());
	}
	return $content;
}

/** The settings that the first release had, in the order in which it made a name of them. */
const FIRST_SETTINGS = 'pieces size target scramble position tile-labels cut snap snap-distance tray ghost edges-only zoom
	rotation alg lowercase view camera colors mask speed autoplay letters shuffle arrows fit numbers image alt thumbnail
	required difficulty seed time-zone time-limit move-limit theme controls toolbar keys start player sound music loading
	name disabled id lang dir';

/** The widgets and template parts that are being rendered, the innermost last. */
function &areas(): array {
	static $areas = [];
	return $areas;
}

function enter_area(string $name): void {
	areas()[] = $name;
	number($name);
}

function leave_area($content = null) {
	array_pop(areas());
	return $content;
}

function enter_sidebar(): void {
	enter_area('sidebar');
}

function enter_widget(array $widget): void {
	leave_area();
	enter_area("widget-{$widget['id']}");
}

function enter_template_part(array $block): array {
	if ($block['blockName'] === 'core/template-part') {
		enter_area('part-' . ($block['attrs']['slug'] ?? ''));
	}
	return $block;
}

/** The widget or template that a puzzle is in, or nothing in a post. Outside a post, get_the_ID() is whichever came last. */
function current_area(): string {
	global $_wp_current_template_id;
	if (doing_filter('the_content')) {
		return '';
	}
	$areas = areas();
	if ($areas) {
		return end($areas);
	}
	// A block theme renders its whole template inside the Loop.
	if (wp_is_block_theme()) {
		return 'template-' . basename($_wp_current_template_id ?? 'theme');
	}
	return in_the_loop() || is_singular() ? '' : 'theme';
}

/** A post has many addresses, and with plain permalinks all posts have one path. So a puzzle goes by where it was put. */
function place(string $tag, array $values, string $key): array {
	[$site, $post, $area] = [get_current_blog_id(), (int) get_the_ID(), current_area()];
	$name_in = fn (string $owner): string => isset($values['id']) ? "#{$values['id']}" : ($key ? "key-$key" : (string) number($owner, $tag));
	$in_post = "site-$site-post-$post-" . $name_in("$post");
	if ($area) {
		// Earlier releases kept it under the post. Those games are its own only where the post has no puzzle.
		$was = $post && !preg_match('/wp:puzzle-elements|\[puzzle/', get_post_field('post_content', $post));
		return ['persist' => "site-$site-$area-" . $name_in($area)] + ($was ? ['persist-was' => $in_post] : []);
	}
	if ($key) {
		return $post ? ['persist' => $in_post] : [];
	}
	$order = array_intersect_key(array_flip(preg_split('/\s+/', FIRST_SETTINGS)), $values);
	$settings = "post-$post-" . substr(md5(wp_json_encode([$tag, array_replace($order, array_intersect_key($values, $order))])), 0, 8);
	return $post ? ['persist' => $in_post, 'persist-was' => "$settings-" . number("$post", $settings)] : [];
}

/** With plain permalinks, each `<div data-puzzle>` of a post gets a name too. */
function name_data_puzzles($content) {
	if (!is_string($content) || get_option('permalink_structure') || !get_the_ID()) {
		return $content;
	}
	$counts = [];
	return preg_replace_callback('/<div\s[^>]*?(?<=\s)data-puzzle="([\w-]+)"[^>]*/', function (array $div) use (&$counts): string {
		$number = $counts[$div[1]] = ($counts[$div[1]] ?? 0) + 1;
		$name = preg_match('/\sid="([\w-]+)"/', $div[0], $id) ? "#$id[1]" : $number;
		$place = attribute('data-persist', 'site-' . get_current_blog_id() . '-post-' . get_the_ID() . "-div-$name") . attribute('data-persist-was', 'on');
		return strpos($div[0], 'data-persist') === false ? '<div' . $place . substr($div[0], strlen('<div')) : $div[0];
	}, $content);
}

add_filter('the_content', __NAMESPACE__ . '\name_data_puzzles', 20);
add_filter('the_content', __NAMESPACE__ . '\start_numbering', 0);
add_action('dynamic_sidebar_before', __NAMESPACE__ . '\enter_sidebar');
add_action('dynamic_sidebar', __NAMESPACE__ . '\enter_widget');
add_action('dynamic_sidebar_after', __NAMESPACE__ . '\leave_area');
add_filter('render_block_data', __NAMESPACE__ . '\enter_template_part');
add_filter('render_block_core/template-part', __NAMESPACE__ . '\leave_area');
