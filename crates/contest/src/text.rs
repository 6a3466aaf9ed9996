//! Small facts about text that readers and checkers share.

use std::borrow::Cow;

/// Whether `c` leaves no mark: white space, a zero-width character, a byte order mark, or the
/// end-of-file mark of DOS.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// `text` without what editors and input methods add to ASCII: other line ends, invisible
/// characters, and the wide forms of spaces, digits, letters and punctuation.
///
/// ```
/// assert_eq!(maze_contest::text::plain("０\u{3000}1\u{200b}\r\n"), "0 1\n");
/// ```
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && memchr::memchr2(b'\r', 0x1a, text.as_bytes()).is_none() {
        return text.into();
    }
    let plain = |c: char| match c {
        '\r' => Some('\n'),
        '\n' | '\t' => Some(c),
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c).filter(|&c| !is_blank(c)),
    };
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect()
}

/// The lines of `text` as a judge compares them: line ends, trailing spaces and final blank lines
/// are gone.
///
/// ```
/// assert!(maze_contest::text::lines("4 \r\nDR\r\n\r\n").eq(["4", "DR"]));
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.trim_end().split_terminator('\n');
    lines.flat_map(|line| line.trim_end().split('\r').map(str::trim_end))
}

/// Whether two outputs are the same but for what [`lines`] drops.
pub fn same_lines(a: &str, b: &str) -> bool {
    a.trim_end() == b.trim_end() || lines(a).eq(lines(b))
}

/// The [`lines`] of `text`, with `\n` between them.
pub(crate) fn normalised(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    joined.extend(lines(text).flat_map(|line| [line, "\n"]));
    joined.pop();
    joined
}

/// The start of `text`, short enough for a message, on one line and with no control character.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let text = text.trim();
    let shown = &text[..text.floor_char_boundary(SHOWN)];
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    let escaped = |c: char| match c {
        '\n' => " / ".into(),
        '\'' | '"' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    shown.chars().map(escaped).collect::<String>() + ellipsis
}
