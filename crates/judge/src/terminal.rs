//! Printing: results to standard output; errors, notes and progress to standard error.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
};

use anstyle::Style;
use indicatif::{ProgressBar, ProgressStyle};
use maze_cases::{Error, files};
use maze_report::{
    escape::{inert, quoted},
    say::files::name,
    style::{BAD, NOTICE, styled},
};
use maze_words::say;

use crate::exit::{Refusal, Result, refuse};

/// Prints styled text; the styles are dropped off a terminal and under `NO_COLOR`.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    finish_printing(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Prints bytes as they are.
pub fn print_raw(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    // The standard library's own handle would search a path of millions of letters for a line end.
    let stdout: Box<dyn Write> = match files::as_file(io::stdout()) {
        Some(file) => Box::new(file),
        None => Box::new(io::stdout().lock()),
    };
    let mut out = BufWriter::with_capacity(1 << 16, stdout);
    finish_printing(write(&mut out).and_then(|()| out.flush()))
}

/// A reader that has gone, such as `head`, has all that it wanted.
fn finish_printing(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            refuse!(cannot_print, cause = error.to_string())
        }
        _ => Ok(()),
    }
}

/// Writes a page or a picture. It replaces an earlier one, but no file of the user's own.
pub fn save_markup(path: &Path, content: &str) -> Result<()> {
    if files::is_standard_stream(path) {
        return print_raw(|out| out.write_all(content.as_bytes()));
    }
    let is_ours = |head: &[u8]| {
        head.starts_with(b"<") && String::from_utf8_lossy(head).contains(maze_pictures::SIGNATURE)
    };
    match files::replace_if(path, content.as_bytes(), is_ours) {
        Err(Error::WouldOverwrite(_)) => refuse!(not_our_file, name = name(path)),
        other => other?,
    }
    note(say!(wrote_file, name = name(path)));
    Ok(())
}

/// Tells someone who is about to be waited for what to do.
pub fn prompt_for(path: &Path) {
    if files::is_standard_stream(path) && io::stdin().is_terminal() {
        note(say!(
            paste_it,
            keys = if cfg!(windows) {
                "Ctrl-Z, Enter"
            } else {
                "Ctrl-D"
            }
        ));
    }
}

pub fn note(text: impl AsRef<str>) {
    aside(NOTICE, say!(label_note), text.as_ref());
}

/// Puts a question, and leaves the cursor after `prompt`.
pub fn ask(question: &str, prompt: &str) {
    let _ = write!(
        anstream::stderr(),
        "{}\n{} ",
        inert(question),
        styled(NOTICE, prompt)
    );
}

pub fn note_loops(links: &[impl AsRef<Path>]) {
    for link in links {
        note(say!(link_loop, name = name(link.as_ref())));
    }
}

pub fn error(refusal: &Refusal) {
    aside(BAD, say!(label_error), &with_remedy(refusal));
}

/// The message, and the command that settles it.
pub fn with_remedy(Refusal { message, flags }: &Refusal) -> String {
    let command = flags
        .as_ref()
        .map(|flags| format!("\n  {}", command_with(flags)));
    format!("{message}{}", command.unwrap_or_default())
}

fn aside(style: Style, label: String, text: &str) {
    // With standard error gone there is nobody left to tell.
    let line = say!(
        after_label,
        label = styled(style, label),
        text = inert(text)
    );
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// The command that was typed, with `flags` added.
pub fn command_with(flags: &str) -> String {
    let words = std::env::args_os().skip(1);
    let mut words: Vec<_> = words.map(|word| quoted(&word.to_string_lossy())).collect();
    let end = words.iter().position(|word| word == "--");
    words.insert(end.unwrap_or(words.len()), flags.into());
    format!("judge {}", words.join(" "))
}

/// The columns that an indented picture may take.
pub fn width() -> usize {
    terminal_size::terminal_size()
        .map_or(120, |(width, _)| usize::from(width.0))
        .saturating_sub(2)
}

/// A sign of life on standard error, which shows only on a terminal.
pub fn spinner(message: String) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(message);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(std::time::Duration::from_millis(100));
    }
    spinner
}

/// A bar on standard error, which shows only on a terminal.
pub fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}");
    let bar = ProgressBar::new(steps as u64).with_style(style.expect("the template is valid"));
    bar.with_message(say!(progress_cases))
}
