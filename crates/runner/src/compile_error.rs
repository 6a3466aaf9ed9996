//! Why a source does not compile.

use maze_sandbox::Limits;

/// A fault of the source, found by a toolchain that works.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    /// What the compiler said, cut to a screenful. A last line of `…` stands for the rest.
    pub output: String,
    /// The line that states its first error. Empty if it was stopped before it said anything.
    pub first_error: String,
    /// The lines of the source that its errors lead to, in their order and counted from 1.
    pub lines: Vec<usize>,
    /// What it comes down to, where the output misleads or the mistake is a common one.
    pub explanation: Option<Explanation>,
}

/// What a compiler's output comes down to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// There is no `main` function.
    NoMain,
    /// The global arrays take more than 2 GiB.
    HugeArrays,
    /// It includes this header, which exists only on Windows.
    WindowsHeader(&'static str),
    /// It calls this function, which only Microsoft's library has.
    MicrosoftFunction {
        /// Such as `scanf_s`.
        name: String,
        /// What to call instead.
        standard: &'static str,
    },
    /// A file that it includes in quotes is absent, or is not one that a build may read.
    MissingHeader,
    /// It is written in Python 2.
    Python2,
    /// It uses this crate, and only the standard library is there.
    ExternalCrate(String),
    /// Its first error is on a line with this mark of a Chinese keyboard, outside strings and comments.
    FullWidth(char),
    /// The compiler's first error is that this mark is missing.
    Expected(char),
    /// Its first error is that this name is not declared.
    Undeclared(String),
    /// Its first error is in the indentation.
    Indentation,
    /// Its globals have names that the standard library has taken.
    NameClashes(Vec<NameClash>),
    /// Compiling it takes more than one of these limits.
    TooCostly(Limits),
}

/// A global with the name of something in the standard library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameClash {
    /// The name.
    pub name: String,
    /// What else has it.
    pub owner: NameOwner,
    /// A name that the source does not use yet.
    pub free_name: String,
}

/// What in the standard library has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameOwner {
    /// A Bessel function of `<math.h>`, such as `y1`.
    Bessel,
    /// A member of `std`, which `using namespace std` brings in.
    Std,
    /// Something else.
    Library,
}
