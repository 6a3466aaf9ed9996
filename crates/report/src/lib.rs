//! Results as sentences, and as text, JSON, CSV, JUnit and HTML.
//!
//! Nothing here decides anything, or writes anywhere but to what it is handed.

pub mod csv;
pub mod escape;
pub mod html;
pub mod json;
pub mod junit;
pub mod lines;
pub mod marks;
pub mod say;
pub mod style;
pub mod text;

mod failure;
mod judged;
mod snippet;
mod table;

pub use failure::scene;
pub use judged::Judged;
pub use say::Say;
