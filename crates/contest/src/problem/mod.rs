//! A problem as data: how its input looks, what it asks, how the answer is written, what it promises.

mod builtin;
mod checked;
mod coherence;
mod conflict;
mod description;
mod error;
mod file;
mod form;
mod keys;
mod layout;
mod names;
mod promises;
mod read;
mod write_answer;
mod write_input;

pub use checked::{BadTimeLimit, MazeProblem};
pub use conflict::Conflict;
pub use description::{Answers, Description, End, Format, Promise, Question, Rules};
pub use error::{InputItem, TextError, TextErrorKind};
pub use form::{Form, Piece, Slot, StrayBrace, Template, Unit};
pub use layout::{Field, Header, Layout, ParseHeaderError};
pub use names::UnknownProblem;
pub use promises::{Breach, BrokenPromise, Quantity};
pub(crate) use {
    file::{place_of, toml_error},
    names::Builtin,
};
