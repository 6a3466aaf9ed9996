//! Finding code, or an answer, in a report.

use std::io::{BufReader, Cursor, Read};

use quick_xml::{Reader, escape::resolve_predefined_entity, events::Event};
use zip::ZipArchive;

/// The most of a document's markup that is read.
const LONGEST_MARKUP: u64 = 32 << 20;
/// A shorter run of D, L, R and U may be a word, or an order of moves.
const SHORTEST_ANSWER: usize = 8;

/// A program that stood in a document.
#[derive(Debug, PartialEq, Eq)]
pub struct Code {
    /// That of its language.
    pub extension: &'static str,
    /// Its text.
    pub text: String,
}

/// The paragraphs of a Word file, one to a line, without what Word does to typed code.
pub(crate) fn text_of_docx(bytes: &[u8]) -> Option<String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let markup = archive
        .by_name("word/document.xml")
        .ok()?
        .take(LONGEST_MARKUP);
    let (mut reader, mut buffer) = (Reader::from_reader(BufReader::new(markup)), Vec::new());
    let (mut text, mut is_in_text) = (String::new(), false);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) => is_in_text = tag.local_name().as_ref() == b"t",
            Event::Text(part) if is_in_text => text += &part.decode().ok()?,
            Event::GeneralRef(name) if is_in_text => match name.resolve_char_ref().ok()? {
                Some(character) => text.push(character),
                None => text += resolve_predefined_entity(&name.decode().ok()?)?,
            },
            // A `tab` with attributes is a tab stop.
            Event::Empty(tag) => match tag.local_name().as_ref() {
                b"tab" if tag.attributes().next().is_none() => text.push('\t'),
                b"br" | b"cr" | b"p" => text.push('\n'),
                _ => {}
            },
            Event::End(tag) => {
                is_in_text = false;
                text.extend((tag.local_name().as_ref() == b"p").then_some('\n'));
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Some(text.replace(['“', '”'], "\"").replace(['‘', '’'], "'"))
}

/// Each program in `text`, fenced or not.
///
/// ```
/// let found = maze_class::code_in("代码：\n#include <stdio.h>\nint main() {\n}\n结果：DR\n");
/// assert_eq!(found[0].text, "#include <stdio.h>\nint main() {\n}\n");
/// ```
pub fn code_in(text: &str) -> Vec<Code> {
    let text = text.replace('\u{a0}', " ");
    let (lines, mut found) = (Vec::from_iter(text.lines()), Vec::new());
    let mut rest = &lines[..];
    while let Some(first) = rest.iter().position(|it| opening(it).is_some()) {
        rest = &rest[first..];
        let has_braces = opening(rest[0]) == Some(true);
        let len = if has_braces {
            braced_len(rest)
        } else {
            python_len(rest)
        }
        .max(1);
        let text: String = rest[..len].iter().flat_map(|it| [it, "\n"]).collect();
        let extension = match has_braces {
            false => text.contains('(').then_some("py"),
            true if !text.contains("main") => None,
            // The runner builds a `.c` as C++ if it is written in that.
            true => Some(if text.contains("#include") {
                "c"
            } else {
                "java"
            }),
        };
        found.extend(extension.map(|extension| Code { extension, text }));
        rest = &rest[len..];
    }
    found
}

/// If a program can begin with `line`, whether its language has braces.
fn opening(line: &str) -> Option<bool> {
    let begins = |starts: &[&str]| starts.iter().any(|it| line.trim_start().starts_with(it));
    if begins(&[
        "#include",
        "# include",
        "#define",
        "#pragma",
        "import java",
        "package ",
        "public class ",
    ]) {
        return Some(true);
    }
    let is_python = begins(&["import ", "def "]) || begins(&["from "]) && line.contains(" import ");
    let assigns = line
        .split_once('=')
        .is_some_and(|it| it.0.is_ascii() && it.1.contains("input("));
    (is_python || assigns).then_some(false)
}

/// Up to the last line that closes all braces, before a fence or the next program.
fn braced_len(lines: &[&str]) -> usize {
    let (mut depth, mut len, mut has_main) = (0_usize, 0, false);
    for (index, line) in lines.iter().enumerate() {
        let code = line.split("//").next().unwrap_or_default().trim();
        let is_prose = !code.starts_with(|it: char| it.is_ascii()) && !code.is_empty();
        let is_past = has_main
            && depth == 0
            && len > 0
            && (is_prose || opening(line).is_some() && !code.contains("class "));
        if line.starts_with("```") || is_past {
            break;
        }
        has_main |= code.contains("main");
        depth = (depth + code.matches('{').count()).saturating_sub(code.matches('}').count());
        if code.contains('}') {
            len = index + 1;
        }
    }
    len
}

/// Up to the first line at the margin that is no statement.
fn python_len(lines: &[&str]) -> usize {
    let is_code = |line: &&&str| {
        let is_statement = line.starts_with(|it: char| it.is_ascii() && it != '`')
            && line.contains(['=', '(', ':', '[']);
        line.is_empty()
            || line.starts_with([' ', '\t', '#', ')', ']', '}', '"', '\''])
            || is_statement
            || opening(line) == Some(false)
    };
    lines.iter().take_while(is_code).count()
}

/// The longest run of moves in `text`, which may be wrapped over lines.
pub fn answer_in(text: &str) -> Option<String> {
    let joined: String = text.split_whitespace().collect();
    let runs = joined.split(|it| !"DLRU".contains(it));
    let longest = runs
        .max_by_key(|it| it.len())
        .filter(|it| it.len() >= SHORTEST_ANSWER);
    longest.map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_are_cut_out_of_the_prose_around_them() {
        let python = "from collections import deque\n\ndef f():\n    pass\n\nprint(f())\n";
        let java =
            "import java.util.*;\nclass Node {\n}\npublic class A {\n  static void main() {}\n}\n";
        let text = format!(
            "# 报告\nimport 的用法\n```python\n{python}```\n思路如下。\n{java}运行结果 {{DR}}\n{python}DDRR\n"
        );
        let found = Vec::from_iter(code_in(&text).into_iter().map(|it| (it.extension, it.text)));
        assert_eq!(
            found,
            [
                ("py", python.into()),
                ("java", java.into()),
                ("py", python.into())
            ]
        );
        assert_eq!(code_in("我用了 #include 和 BFS。"), []);
    }

    #[test]
    fn an_answer_may_be_wrapped_and_an_order_is_none() {
        assert_eq!(
            answer_in("顺序 DLRU，答案：DRRUR\r\nRDDDR。").unwrap(),
            "DRRURRDDDR"
        );
        assert_eq!(answer_in("D<L<R<U, DLRU"), None);
    }
}
