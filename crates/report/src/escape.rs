//! Keeping users' text from acting on a terminal or a shell.

use std::borrow::Cow;

/// Lines of text from outside, with whatever could steer a terminal spelled out.
pub fn inert(text: &str) -> Cow<'_, str> {
    escape_where(text, |c| is_active(c) && !matches!(c, '\n' | '\t'))
}

/// The same for text that must stay on one line, such as a file's name.
pub fn inert_line(text: &str) -> Cow<'_, str> {
    escape_where(text, is_active)
}

fn is_active(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

fn escape_where(text: &str, needs_escape: impl Fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(&needs_escape) {
        return text.into();
    }
    let escaped = |c| match needs_escape(c) {
        true => c.escape_default().collect(),
        false => String::from(c),
    };
    text.chars().map(escaped).collect()
}

/// `word` as it must be typed into the user's shell.
pub fn quoted(word: &str) -> String {
    let is_set = |name| std::env::var_os(name).is_some();
    let shell = match cfg!(windows) && !is_set("MSYSTEM") {
        false => Shell::Posix,
        // Of the two, only `cmd` sets this.
        true if is_set("PROMPT") => Shell::Cmd,
        true => Shell::Power,
    };
    shell.quoted(&inert_line(word))
}

#[derive(Clone, Copy, PartialEq)]
enum Shell {
    Posix,
    Cmd,
    Power,
}

impl Shell {
    fn quoted(self, word: &str) -> String {
        let is_plain = |c: char| {
            c.is_alphanumeric() || "-_./,:=+".contains(c) || self != Self::Posix && c == '\\'
        };
        match self {
            _ if !word.is_empty() && word.chars().all(is_plain) => word.into(),
            Self::Posix => shlex::try_quote(word).map_or(word.into(), Cow::into_owned),
            // These are all that PowerShell reads within double quotes, and it takes curly quotes for straight.
            Self::Power if word.contains(['$', '`', '"', '“', '”', '„']) => {
                let doubled = |c: char| c.to_string().repeat(1 + usize::from("'‘’‚‛".contains(c)));
                format!("'{}'", word.chars().map(doubled).collect::<String>())
            }
            // A backslash before the closing quote would hide it from the program.
            _ => {
                let bare = word.trim_end_matches('\\');
                let percent = if self == Self::Cmd { "\"^%\"" } else { "%" };
                let inner = bare.replace('"', "\"\"").replace('%', percent);
                format!("\"{inner}{}\"", word[bare.len()..].repeat(2))
            }
        }
    }
}

#[test]
fn each_shell_has_its_own_quotes() {
    for (word, posix, cmd, power) in [
        (
            r"作业\a.cpp",
            r#""作业\\a.cpp""#,
            r"作业\a.cpp",
            r"作业\a.cpp",
        ),
        (
            "my maze.txt",
            "'my maze.txt'",
            r#""my maze.txt""#,
            r#""my maze.txt""#,
        ),
        ("$a", "'$a'", r#""$a""#, "'$a'"),
        ("5%", "'5%'", r#""5"^%"""#, r#""5%""#),
    ] {
        let quoted = [Shell::Posix, Shell::Cmd, Shell::Power].map(|it| it.quoted(word));
        assert_eq!(quoted, [posix, cmd, power]);
    }
    assert_eq!(Shell::Cmd.quoted(r"a b\"), r#""a b\\""#);
}
