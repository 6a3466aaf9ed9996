//! From typed values to sentences: a file for each subject, beside the catalogue of the same name.

mod alarms;
mod answers;
mod causes;
pub mod class;
pub mod files;
pub mod findings;
pub mod grid;
pub mod problem;
pub mod reading;
pub mod results;
pub mod running;

use maze_text::NotText;
use maze_words::say;

/// A value that can be put into words.
pub trait Say {
    /// The words. They may quote a user's text, so they are escaped where they are shown.
    fn say(&self) -> String;

    /// For an error, the options that would settle it if they were added to the command.
    fn flags(&self) -> Option<String> {
        None
    }
}

impl Say for NotText {
    fn say(&self) -> String {
        say!(not_text, encoding = self.encoding)
    }
}
