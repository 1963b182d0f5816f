<?php
// Feeds and excerpts. Nothing plays there, and nothing keeps a prize hidden.

namespace PuzzleElements;

defined('ABSPATH') || exit;

function in_excerpt(): bool {
	return doing_filter('get_the_excerpt');
}

function in_summary(): bool {
	return in_excerpt() || (did_action('parse_query') && is_feed());
}

/** What stands in for a puzzle: in a feed, a link to it. */
function summary(string $tag): string {
	if (in_excerpt() || $tag === 'puzzle-scores') {
		return '';
	}
	$words = $tag === 'cube-diagram' ? __('See the diagram', 'puzzle-elements') : __('Play the puzzle', 'puzzle-elements');
	return '<p><a href="' . esc_url(get_permalink()) . '">' . text($words) . '</a></p>';
}

/** The offset just past the element whose opening tag ends at `$from`. One that is never closed takes all the rest. */
function end_of_element(string $html, string $name, int $from): int {
	$depth = in_array(strtolower($name), ['img', 'input', 'embed', 'hr', 'br'], true) ? 0 : 1;
	while ($depth > 0) {
		if (!preg_match("~<(/?)$name(?=[\\s/>])[^>]*>~i", $html, $tag, PREG_OFFSET_CAPTURE, $from)) {
			return strlen($html);
		}
		$depth += $tag[1][0] ? -1 : 1;
		$from = $tag[0][1] + strlen($tag[0][0]);
	}
	return $from;
}

/** A tag or a `data-puzzle` div that is written by hand has its prize in the post's own markup. */
function keep_prizes_from_summaries($content) {
	if (!is_string($content) || !in_summary()) {
		return $content;
	}
	$prize = '~<([a-z][a-z\d-]*)\s(?:[^<>]*\s)?(?:data-)?slot\s*=\s*["\']?(?:won|lost)(?=["\'\s>])[^<>]*>~i';
	while (preg_match($prize, $content, $found, PREG_OFFSET_CAPTURE)) {
		[$opening, $start] = $found[0];
		$content = substr($content, 0, $start) . substr($content, end_of_element($content, $found[1][0], $start + strlen($opening)));
	}
	return $content;
}
