<?php
// The markup of one puzzle, from a block's or a shortcode's settings.

namespace PuzzleElements;

defined('ABSPATH') || exit;

/** The CSS that keeps a puzzle's room. It goes with each one, as the head may have been sent already. */
function placeholder_css(): string {
	$css = file_get_contents(__DIR__ . '/dist/reserve.css') . file_get_contents(__DIR__ . '/block.css');
	return '<style>' . preg_replace('/\s+/', ' ', $css) . '</style>';
}

/** Brackets are escaped too, or WordPress would look for shortcodes in the value. */
function text(string $value): string {
	return strtr(htmlspecialchars($value, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8'), ['[' => '&#x5b;', ']' => '&#x5d;']);
}

/** Line breaks are escaped too, or WordPress might mark them up. */
function attribute(string $name, string $value): string {
	return " $name=\"" . str_replace("\n", '&#10;', text($value)) . '"';
}

/** WordPress stores an author's & as &amp;. */
function as_typed(string $stored): string {
	return html_entity_decode($stored, ENT_QUOTES | ENT_HTML5, 'UTF-8');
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

function library_alt(int $id): string {
	return as_typed((string) get_post_meta($id, '_wp_attachment_image_alt', true));
}

/** WordPress makes an upload's title of its file's name, which is no heading. */
function library_heading(int $id): string {
	$title = as_typed(get_post_field('post_title', $id));
	$file = pathinfo((string) wp_get_original_image_path($id), PATHINFO_FILENAME);
	return preg_match('/[\d_]/', $title) && sanitize_title($title) === sanitize_title($file) ? '' : $title;
}

/** With its links and line breaks, and with no shortcode. */
function library_caption(int $id): string {
	$allowed = ['a' => ['href' => true, 'rel' => true], 'br' => [], 'em' => [], 'i' => [], 'strong' => [], 'b' => []];
	$caption = force_balance_tags(wp_kses(trim((string) wp_get_attachment_caption($id)), $allowed, ['http', 'https', 'mailto']));
	return strtr($caption, ['[' => '&#x5b;', ']' => '&#x5d;', "\r" => '', "\n" => '<br>']);
}

/** The pictures of a gallery that is given as numbers of media library items, as the tag's children. */
function gallery(string $numbers): string {
	$figures = '';
	foreach (wp_parse_id_list($numbers) as $id) {
		$image = wp_get_attachment_image_url($id, '2048x2048');
		if (!$image) {
			continue;
		}
		$figure = attribute('data-heading', library_heading($id)) . attribute('data-thumbnail', (string) wp_get_attachment_image_url($id, 'medium'));
		$picture = attribute('src', $image) . attribute('alt', library_alt($id));
		$caption = library_caption($id);
		$figures .= "<figure slot=\"gallery\" hidden$figure><img loading=\"lazy\"$picture><figcaption>$caption</figcaption></figure>";
	}
	return $figures;
}

/** The markup of one puzzle. `$won` is HTML that is already safe, and `$key` a block's own name. */
function render(string $tag, array $options, string $won, string $wrapper, string $key = ''): string {
	$tag = strtolower(trim($tag));
	if (!isset(fields()[$tag])) {
		/* translators: 1: what the author wrote, 2: a list of names. */
		$message = __('[puzzle] can\'t use tag="%1$s". Use one of %2$s.', 'puzzle-elements');
		return '<p>' . text(sprintf($message, $tag, implode(', ', array_keys(fields())))) . '</p>';
	}
	if (in_summary()) {
		return summary($tag);
	}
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
			$value = is_bool($value) ? ($value ? 'on' : 'off') : as_typed((string) $value);
			$values[$name] = in_array($name, ['image', 'music', 'gallery', 'logo', 'share-url', 'server', 'won-link'], true) ? address(trim($value)) : $value;
			if (in_array($name, ['tile-images', 'face-images'], true)) {
				$values[$name] = addresses($value);
			}
		}
	}
	if (!isset($values['persist']) && !in_array($tag, ['puzzle-scores', 'cube-diagram'], true)) {
		$values += place($tag, $values, sanitize_key($key));
	}
	if (!isset($values['alt']) && is_scalar($options['image'] ?? null) && ctype_digit((string) $options['image'])) {
		$values['alt'] = library_alt((int) $options['image']);
	}
	foreach ($values as $name => $value) {
		$markup .= attribute($name, $value);
	}
	enqueue();
	$prize = trim(wp_strip_all_tags($won)) !== '' || preg_match('/<(img|iframe|video|audio)\b/', $won) ? "<div slot=\"won\" hidden>$won</div>" : '';
	return "<div $wrapper>" . placeholder_css() . "<$tag$markup>$figures$prize</$tag></div>";
}
