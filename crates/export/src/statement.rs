//! The statement as LaTeX, Markdown and plain text. The setter's words stay text in each.

use maze_report::escape::{inert, inert_line};
use maze_words::say;

use crate::contents::Contents;

pub struct Statement {
    pub title: String,
    /// Paragraphs of lines.
    story: Vec<Vec<String>>,
    /// Headings, each with sentences that quote symbols in backticks.
    sections: [(String, Vec<String>); 2],
    sample: [String; 2],
}

impl Statement {
    pub fn new(contents: &Contents) -> Self {
        let Contents {
            problem, sample, ..
        } = contents;
        let title =
            Vec::from_iter(maze_report::say::problem::title(problem).split_whitespace()).join(" ");
        let title = if title.is_empty() {
            say!(export_title)
        } else {
            title
        };
        let of_mazes = || {
            let question = format!("{:?}", problem.maze()?.rules.question);
            Some(format!(
                "{}\n{}",
                say!(export_story),
                say!(export_task, question)
            ))
        };
        let story = maze_report::say::problem::story(problem)
            .or_else(of_mazes)
            .unwrap_or_default();
        let lines = story.lines().map(|line| inert(line.trim()).into_owned());
        let lines: Vec<String> = lines.collect();
        let paragraphs = lines.split(String::is_empty).filter(|it| !it.is_empty());

        let mut output = maze_report::say::problem::output(problem);
        if problem
            .maze()
            .is_some_and(|it| it.format.input.mazes.is_some())
        {
            output.push(say!(export_in_turn));
        }
        if problem.maze().is_some_and(|it| it.format.fill_in) {
            output.push(say!(export_other_output));
        }
        output.push(say!(export_letter_case));
        Self {
            title: inert_line(&title).into(),
            story: paragraphs.map(Vec::from).collect(),
            sections: [
                (
                    say!(export_input),
                    maze_report::say::problem::input(problem),
                ),
                (say!(export_output), output),
            ],
            sample: [sample.input.clone(), sample.answer.clone()],
        }
    }

    /// Without the sample, which the package's tools add.
    pub fn latex(&self) -> String {
        let (plain, title) = (&self.title, latex_text(&self.title));
        let body = self.body(&Markup {
            text: latex_text,
            code: |code| format!("\\texttt{{{}}}", latex_text(code).replace(' ', "\\ ")),
            heading: |heading| format!("\\section*{{{heading}}}"),
            line_break: "\\\\\n",
        });
        format!("%% plainproblemname: {plain}\n\\problemname{{{title}}}\n\n{body}\n")
    }

    /// Without the title, which judges keep apart. Hydro shows blocks so named as a sample.
    pub fn markdown(&self) -> String {
        let body = self.body(&Markup {
            text: markdown_text,
            code: markdown_code,
            heading: |heading| format!("## {heading}"),
            line_break: "  \n",
        });
        let [input, output] = &self.sample;
        let fence = backticks_beyond(&format!("{input}{output}``"));
        let blocks = format!("{fence}input1\n{input}{fence}\n\n{fence}output1\n{output}{fence}");
        format!("{body}\n\n## {}\n\n{blocks}\n", say!(export_sample_heading))
    }

    pub fn plain(&self) -> String {
        let body = self.body(&Markup {
            text: str::to_owned,
            code: |code| format!("`{code}`"),
            heading: str::to_uppercase,
            line_break: "\n",
        });
        let (title, [input, output]) = (&self.title, &self.sample);
        let [given, wanted] =
            [say!(export_sample_input), say!(export_sample_output)].map(|it| it.to_uppercase());
        format!("{title}\n\n{body}\n\n{given}\n\n{input}\n{wanted}\n\n{output}")
    }

    fn body(&self, markup: &Markup) -> String {
        let paragraph = |lines: &Vec<String>| {
            Vec::from_iter(lines.iter().map(|line| (markup.text)(line))).join(markup.line_break)
        };
        let mut blocks: Vec<String> = self.story.iter().map(paragraph).collect();
        for (heading, sentences) in self.sections.iter().filter(|it| !it.1.is_empty()) {
            blocks.push((markup.heading)(heading));
            let sentences = sentences.iter().map(|it| markup.sentence(&inert(it)));
            blocks.push(Vec::from_iter(sentences).join(markup.line_break));
        }
        blocks.join("\n\n")
    }
}

struct Markup {
    text: fn(&str) -> String,
    code: fn(&str) -> String,
    heading: fn(&str) -> String,
    line_break: &'static str,
}

impl Markup {
    fn sentence(&self, mut rest: &str) -> String {
        let mut marked = String::new();
        while let Some((before, after)) = rest.split_once('`') {
            // A quotation may itself end in backticks: the last of a run closes it.
            let Some(run) = after.find('`') else { break };
            let end = after.len() - after[run..].trim_start_matches('`').len() - 1;
            marked += &(self.text)(before);
            let lines = after[..end].split('\n').map(|line| match line {
                "" => String::new(),
                code => (self.code)(code),
            });
            marked += &Vec::from_iter(lines).join(self.line_break);
            rest = &after[end + 1..];
        }
        marked + &(self.text)(rest)
    }
}

fn latex_text(text: &str) -> String {
    let mut escaped = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', c]),
            '\\' => escaped += "\\textbackslash{}",
            '^' => escaped += "\\textasciicircum{}",
            '~' => escaped += "\\textasciitilde{}",
            '`' => escaped += "{\\char96}",
            // After a line break these would be its options.
            '[' | '*' => escaped.extend(['{', c, '}']),
            // Two of these would join into a dash or a quotation mark.
            '-' | '\'' | ',' | '<' | '>' if chars.peek() == Some(&c) => {
                escaped.extend([c, '{', '}'])
            }
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Besides CommonMark's own signs, judges give a meaning to those of formulas, tables and embeds.
fn markdown_text(text: &str) -> String {
    let mut escaped = String::new();
    let list_mark = text.find(|c: char| !c.is_ascii_digit());
    for (at, c) in text.char_indices() {
        let opens_block = Some(at) == list_mark && if at == 0 { "-:" } else { ".)" }.contains(c);
        if opens_block || "\\`*_{}[]<>#+=|$~^&@".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

fn markdown_code(code: &str) -> String {
    let fence = backticks_beyond(code);
    // One space at each end is dropped, if both are there and not all is space.
    let is_padded = (code.contains('`') || code.starts_with(' ')) && !code.trim().is_empty();
    let pad = if is_padded { " " } else { "" };
    format!("{fence}{pad}{code}{pad}{fence}")
}

/// A run of backticks that is longer than any in `text`.
fn backticks_beyond(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).fold(0, usize::max);
    "`".repeat(longest + 1)
}
