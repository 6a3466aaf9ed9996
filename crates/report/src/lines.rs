//! Faulty lines in their source, for people.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use maze_contest::Case;
use maze_lines::{Evidence, Finding, Fix};
use maze_words::say;
use similar::{ChangeTag, TextDiff};

use crate::{
    Say,
    escape::{inert, inert_line},
    judged::Judged,
    say::findings,
    style::{BAD, GOOD, STRONG, indented, styled},
};

/// The largest input that is printed to be pasted.
const INPUT_LINES: usize = 32;
const INPUT_WIDTH: usize = 100;

/// Each finding: its sentence, its line in the source, and its fix. Then the input that shows the first.
pub fn text(judged: &Judged, width: usize) -> String {
    let mut parts = Vec::new();
    // The compiler has shown its own.
    let is_new = |it: &&Finding| !matches!(it.evidence, Evidence::Compiler(_));
    for finding in judged.findings.iter().filter(is_new) {
        let mut part = format!(
            "{}\n",
            styled(STRONG, inert(&findings::placed(finding, judged.shows_fix)))
        );
        part += &format!("{}\n", inert(&snippet(judged, finding, width)));
        if let Some(fix) = judged.fix(finding) {
            part += &format!("{}\n{}", fix.proof.say(), indented(&changed_lines(fix)));
        }
        parts.push(part);
    }
    parts.extend(
        judged
            .findings
            .iter()
            .find_map(|it| it.case.as_deref())
            .map(input),
    );
    parts.iter().map(|part| format!("{part}\n")).collect()
}

/// The lines of `finding`, marked in the source.
pub fn snippet(judged: &Judged, finding: &Finding, width: usize) -> String {
    let source = &judged.source;
    let code_of = |number: usize| {
        let start: usize = source
            .split_inclusive('\n')
            .take(number - 1)
            .map(str::len)
            .sum();
        let line = source[start..].lines().next()?;
        Some(start + line.len() - line.trim_start().len()..start + line.trim_end().len())
            .filter(|it| !it.is_empty())
    };
    let is_alarm = matches!(
        finding.evidence,
        Evidence::Warning(_) | Evidence::Check { .. } | Evidence::Trace(_)
    );
    let marks = finding
        .lines
        .iter()
        .enumerate()
        .filter_map(|(index, &line)| {
            Some(match index {
                0 => AnnotationKind::Primary.span(code_of(line)?),
                _ => AnnotationKind::Context
                    .span(code_of(line)?)
                    .label(if is_alarm {
                        say!(finding_declared)
                    } else {
                        say!(finding_also)
                    }),
            })
        });
    let snippet = Snippet::source(source)
        .path(&judged.program)
        .annotations(marks);
    Renderer::plain()
        .term_width(width)
        .render(&[Group::with_level(Level::ERROR).element(snippet)])
}

/// Each line that `fix` takes out or puts in, with its number and its sign.
pub(crate) fn changes(fix: &Fix) -> Vec<(ChangeTag, String)> {
    let diff = TextDiff::from_lines(&fix.before, &fix.after);
    let line = |change: similar::Change<&str>| {
        let number = match change.tag() {
            ChangeTag::Equal => return None,
            ChangeTag::Delete => change.old_index()?,
            ChangeTag::Insert => change.new_index()?,
        };
        let text = change.value().trim_end().replace('\t', "    ");
        Some((
            change.tag(),
            format!("{:>3} {} {}", number + 1, change.tag(), inert_line(&text)),
        ))
    };
    diff.iter_all_changes().filter_map(line).collect()
}

fn changed_lines(fix: &Fix) -> String {
    let line = |(tag, text)| styled(if tag == ChangeTag::Delete { BAD } else { GOOD }, text) + "\n";
    changes(fix).into_iter().map(line).collect()
}

fn input(case: &Case) -> String {
    let name = inert_line(&case.name);
    let fits = case.text.lines().count() <= INPUT_LINES
        && case.text.lines().all(|it| it.len() <= INPUT_WIDTH);
    match fits {
        // With no indent, so that it can be pasted.
        true => format!("{}\n{}", say!(finding_input, name), inert(&case.text)),
        false => say!(finding_input_too_long, name) + "\n",
    }
}
