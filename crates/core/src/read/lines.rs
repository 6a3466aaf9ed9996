//! The thorough way: finding the rows in any line, whatever code or words surround them.

use std::{mem, ops::Range};

use super::{
    cells::{Cells, trimmed},
    damage::{SHORTEST_HIDDEN_ROW, has_cells, is_mostly_cells},
    ends::EndFinder,
    fold::{blank_dressing, fold, is_letter, is_letter_or_digit, is_separator},
    limit::Limit,
    numbers,
    page::{Extent, Page, Text},
    pieces::{Edge, Label, Piece, before_comment, comment_mark, pieces, rows_in_sentence},
    row::{Prefix, Row},
    run::{Context, Gap, Grids, Run, Spot},
};
use crate::maze::MazeBuilder;

/// Reads the lines of `source`, and puts their rows in order among the `plain` ones.
pub fn read<'a>(
    source: &'a str,
    line_numbers: &'a [usize],
    plain: Vec<Run>,
    grids: Grids,
    open: Option<char>,
) -> Result<(Page<'a>, Vec<Run>), Limit> {
    let mut reader = Reader {
        grids,
        open,
        ..Reader::default()
    };
    let (mut plain, mut folded) = (plain.into_iter().peekable(), Vec::new());
    let mut lines = source.split('\n').peekable();
    for &line in line_numbers {
        while let Some(run) = plain.next_if(|run| run.spot.line < line) {
            reader.add_plain(run)?;
        }
        let text = lines.next().unwrap_or_default();
        reader.line = line;
        fold(text, open, &mut folded);
        reader.ends.read(text, &folded, line);
        reader.read_line(&mut folded, lines.peek().copied().unwrap_or_default())?;
    }
    plain.try_for_each(|run| reader.add_plain(run))?;
    let grids = reader
        .grids
        .builders
        .into_iter()
        .map(MazeBuilder::finish)
        .collect();
    let (texts, named_ends) = (reader.texts, reader.ends.found);
    Ok((
        Page {
            grids,
            texts,
            named_ends,
            open,
            source,
            line_numbers,
        },
        reader.runs,
    ))
}

#[derive(Default)]
struct Reader {
    open: Option<char>,
    grids: Grids,
    runs: Vec<Run>,
    texts: Vec<Text>,
    ends: EndFinder,
    row: Row,
    line: usize,
    context: Context,
    /// Since the last row: the brackets, tags and dashes, and the rules of Markdown tables.
    nesting: usize,
    table_rules: usize,
    /// The word before the last row, such as `add` or `row`, and the number in its label.
    word: Vec<u8>,
    number: Option<usize>,
    /// Whether the last line is a whole statement, which only one like it can continue.
    is_statement_over: bool,
}

impl Reader {
    fn add_plain(&mut self, run: Run) -> Result<(), Limit> {
        self.ends.forget();
        self.enter(b"", false);
        self.add_run(run.slice(0, 1), true)?;
        if run.rows > 1 {
            let context = self.context;
            Run {
                context,
                ..run.slice(1, run.rows - 1)
            }
            .append_to(&mut self.runs)?;
        }
        Ok(())
    }

    /// A line is tried as labelled cells, as cells, as a header with cells, as numbers and then in
    /// pieces. What is left is prose.
    fn read_line(&mut self, line: &mut [u8], next: &str) -> Result<(), Limit> {
        let label = Label::of(before_comment(line));
        let is_labelled = label
            .as_ref()
            .is_some_and(|label| Cells::find(line, label.end..line.len()).is_some());
        if self.open != Some(' ') && !is_labelled {
            blank_dressing(line);
        }
        let code_len = before_comment(line).len();
        if has_cells(&line[code_len..], SHORTEST_HIDDEN_ROW) {
            self.add_text(line, code_len..line.len(), Extent::Comment)?;
        }
        let line = &line[..code_len];
        let label = label.filter(|label| label.end <= line.len());
        let (whole, values) = (0..line.len(), numbers::parse(line));
        let width = self
            .runs
            .last()
            .filter(|run| run.context.group == self.context.group)
            .map(|run| run.style.cols);

        let cells = Cells::find(line, whole.clone());
        if let Some(cells) =
            cells.filter(|cells| values.is_none() || Some(cells.rows[0].len()) == width)
        {
            self.nesting += line[..cells.rows[0].start]
                .iter()
                .filter(|&&byte| byte == b'-')
                .count();
            self.enter(b"", false);
            return self.add_cells(line, &cells, None);
        }
        if let Some((size, end)) = numbers::leading_size(line)
            && let Some(cells) =
                Cells::find(line, end..line.len()).filter(|cells| cells.count == size.area())
            && width.is_none()
        {
            self.add_line(&line[..end], None, vec![size.rows, size.cols])?;
            return self.add_cells(line, &cells, None);
        }
        if let Some(label) = &label
            && let Some(cells) = Cells::find(line, label.end..line.len())
            && (!label.is_bare || values.is_none() || self.counts_on(label, next))
        {
            self.enter(&line[label.word.clone()], false);
            let last = mem::replace(&mut self.number, label.number);
            // A number that is skipped means that a row is missing.
            let skips = last
                .zip(label.number)
                .is_some_and(|(last, number)| last.checked_add(1) != Some(number));
            self.context.group += usize::from(skips);
            self.add_cells(line, &cells, Some(Prefix::Label))?;
            // As in the title `MazeProblem 1001`.
            self.is_statement_over = !label.word.is_empty() && cells.count <= 4;
            return Ok(());
        }
        if let Some(values) = values {
            return self.add_line(line, label, values);
        }
        if self.read_pieces(line)? {
            return Ok(());
        }
        let is_words = |piece: Piece| {
            line[piece.span]
                .iter()
                .any(|&byte| is_letter_or_digit(byte))
        };
        let is_rule = |byte: &u8| is_separator(*byte) || b"-=_~+:()[]{}\"'`\\".contains(byte);
        // Punctuation is a blank line or a rule, unless it could be a row in other symbols.
        let is_drawing = pieces(line).count() == 1
            && !line[trimmed(line, whole)].iter().all(is_rule)
            || line.trim_ascii().starts_with(b"***");
        if pieces(line).any(is_words) || is_drawing {
            return self.add_line(line, label, Vec::new());
        }
        self.table_rules += usize::from(line.contains(&b'|') && line.contains(&b'-'));
        Ok(())
    }

    /// Whether the number of `label` follows that of the last row, or the `next` line's follows it.
    fn counts_on(&self, label: &Label, next: &str) -> bool {
        let follows = |a: Option<usize>, b| a.is_some_and(|a| a.checked_add(1) == b);
        let next = Label::of(next.replace('\t', " ").as_bytes());
        follows(self.number, label.number)
            || follows(label.number, next.and_then(|next| next.number))
    }

    /// Reads what quotes, brackets and tags enclose. Tells whether any of it is or may be a row.
    fn read_pieces(&mut self, line: &[u8]) -> Result<bool, Limit> {
        let (mut word, mut depth, mut is_quoted, mut has_found) = (&line[..0], 0, false, false);
        for Piece { span, left, right } in pieces(line) {
            is_quoted ^= left == Edge::Quote;
            depth += isize::from(left == Edge::Opening) - isize::from(left == Edge::Closing);
            self.nesting += usize::from(matches!(left, Edge::Opening | Edge::Closing | Edge::Tag));
            let text = &line[trimmed(line, span.clone())];
            let is_index = !word.is_empty()
                && matches!(line[..span.start], [.., name, b'['] if is_letter_or_digit(name) || name == b']')
                && right == Edge::Closing
                && text.iter().all(u8::is_ascii_alphanumeric);
            let is_key = right == Edge::Quote && line.get(span.end + 1) == Some(&b':');
            if text.is_empty() || is_index {
                continue;
            }
            let is_opened = matches!(left, Edge::Quote | Edge::Opening);
            let is_enclosed = match (left, right) {
                (Edge::Quote, Edge::Quote) => is_quoted,
                (Edge::Opening, Edge::Closing) => true,
                (Edge::Line | Edge::Tag, Edge::Line | Edge::Tag) => span.len() < line.len(),
                _ => false,
            };
            // A key, a variable or an argument may hold a row's number, of up to four digits.
            let is_code =
                (is_key || text.ends_with(b"=") || (left, right) == (Edge::Opening, Edge::Quote))
                    && !has_cells(text, 5);
            let is_after_string = left == Edge::Quote && !is_quoted;
            let is_name = text.len() <= 2
                && (left == Edge::Closing || right == Edge::Opening || is_after_string);
            let is_row_like = || {
                span.len() < line.len()
                    && (is_mostly_cells(text) || has_cells(text, SHORTEST_HIDDEN_ROW))
            };
            match Cells::find(line, span.clone()).filter(|_| !is_code && !is_name) {
                Some(cells) => {
                    self.enter(mem::take(&mut word), is_opened);
                    self.add_cells(line, &cells, None)?;
                }
                None if self.read_sentence(line, span.clone())? => word = b"",
                None if !is_code && !is_name && (is_enclosed || is_row_like()) => {
                    self.enter(mem::take(&mut word), is_opened);
                    self.add_text(line, trimmed(line, span), Extent::Piece)?;
                }
                None => {
                    // What sticks to a closing quote, as in `"010".into()`, belongs to that string.
                    let is_suffix =
                        |byte: &&u8| is_after_string && !is_key && !is_separator(**byte);
                    let text = &line[span];
                    let text = &text[text.iter().take_while(is_suffix).count()..];
                    word = text
                        .rsplit(|&byte| !is_letter(byte))
                        .find(|word| !word.is_empty())
                        .unwrap_or(word);
                    continue;
                }
            }
            has_found = true;
        }
        let last = line.iter().rfind(|byte| !b" ;:.".contains(byte));
        self.is_statement_over |= has_found
            && depth == 0
            && !self.word.is_empty()
            && last.is_some_and(|last| b")]}".contains(last));
        let has_rows = self
            .runs
            .last()
            .is_some_and(|run| run.last_line == self.line);
        self.context.paragraph += usize::from(has_found && !has_rows);
        Ok(has_found)
    }

    /// Reads the rows that stand among words in `span`, and tells whether there are any.
    fn read_sentence(&mut self, line: &[u8], mut span: Range<usize>) -> Result<bool, Limit> {
        let start = span.start;
        while let Some(rows) = rows_in_sentence(line, span.clone())
            && let Some(cells) = Cells::find(line, rows.clone())
        {
            let (before, after) = (
                trimmed(line, span.start..rows.start),
                trimmed(line, rows.end..span.end),
            );
            let is_in_word = |byte: &&u8| byte.is_ascii_graphic() && !is_separator(**byte);
            let word_before = before.end
                - line[before.clone()]
                    .iter()
                    .rev()
                    .take_while(is_in_word)
                    .count()..before.end;
            let word_after = after.start
                ..after.start + line[after.clone()].iter().take_while(is_in_word).count();
            self.enter(b"", false);
            self.context.group += usize::from(!before.is_empty());
            for word in [word_before, word_after] {
                if is_mostly_cells(&line[word.clone()]) {
                    self.add_text(line, word, Extent::Piece)?;
                }
            }
            self.add_cells(line, &cells, None)?;
            self.context.group += usize::from(!after.is_empty());
            span.start = rows.end;
        }
        Ok(span.start > start)
    }

    /// Goes on to what follows `word`. That touches the last row if it has its word, or none.
    fn enter(&mut self, word: &[u8], is_enclosed: bool) {
        let is_over = mem::take(&mut self.is_statement_over);
        if word != self.word {
            self.context.group += usize::from(is_over || !word.is_empty());
            word.clone_into(&mut self.word);
        }
        self.context.is_enclosed = is_enclosed;
    }

    fn add_cells(
        &mut self,
        line: &[u8],
        cells: &Cells,
        prefix: Option<Prefix>,
    ) -> Result<(), Limit> {
        let is_commented = comment_mark(line).is_some_and(|mark| mark < cells.rows[0].start);
        let prefix = prefix.unwrap_or(if is_commented {
            Prefix::Comment
        } else {
            Prefix::Nothing
        });
        for (nth, span) in cells.rows.iter().enumerate() {
            cells.read_row(&line[span.clone()], prefix, self.open, &mut self.row);
            let spot = Spot {
                line: self.line,
                index: span.start,
            };
            let run = self.grids.push(&self.row, spot, || 0)?;
            self.add_run(run, nth == 0)?;
        }
        Ok(())
    }

    fn add_run(&mut self, mut run: Run, is_break: bool) -> Result<(), Limit> {
        let last_line = self.runs.last().map_or(0, |last| last.last_line);
        let lines =
            (run.spot.line - last_line).saturating_sub(1 + mem::take(&mut self.table_rules));
        run.gap = Gap {
            lines,
            nesting: mem::take(&mut self.nesting),
            is_break,
        };
        run.context = self.context;
        run.append_to(&mut self.runs)
    }

    fn add_text(&mut self, line: &[u8], span: Range<usize>, extent: Extent) -> Result<(), Limit> {
        self.texts.push(Text {
            spot: Spot {
                line: self.line,
                index: span.start,
            },
            folded: line[span].into(),
            context: self.context,
            extent,
            label_len: 0,
            numbers: Vec::new(),
        });
        Limit::Fragments.check(self.texts.len())
    }

    /// Adds a whole line of prose or of `numbers`, which ends a group.
    fn add_line(
        &mut self,
        line: &[u8],
        label: Option<Label>,
        numbers: Vec<usize>,
    ) -> Result<(), Limit> {
        let (label, mut span) = (label.unwrap_or_default(), trimmed(line, 0..line.len()));
        if !numbers.is_empty() {
            span.start = line.iter().position(u8::is_ascii_digit).unwrap_or(0);
            span.end = line
                .iter()
                .rposition(u8::is_ascii_digit)
                .map_or(0, |last| last + 1);
        } else if span.is_empty() {
            span = 0..line.len();
        }
        self.context.is_enclosed = false;
        self.add_text(line, span.clone(), Extent::Line)?;
        self.context.group += 1;
        self.context.paragraph += usize::from(numbers.is_empty());
        line[label.word].clone_into(&mut self.word);
        (self.number, self.is_statement_over) = (None, false);
        if let Some(text) = self.texts.last_mut() {
            text.label_len = label.end.clamp(span.start, span.end) - span.start;
            text.numbers = numbers;
        }
        Ok(())
    }
}
