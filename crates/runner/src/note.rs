//! What a user should know of how a program is built and run.

use std::path::PathBuf;

/// One such thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// It does not compile as its language's usual standard, and was built as another.
    OtherStandard {
        /// Such as `C++14`.
        used: String,
        /// Such as `C++17`.
        usual: String,
    },
    /// It does not keep to the standard that its contest has.
    BeyondContest {
        /// The contest's key in the table of languages, such as `lanqiao`.
        contest: String,
        /// Such as `C++11`.
        standard: String,
        /// The first line that needs a newer one.
        line: usize,
    },
    /// The `note` of a standard in the user's table of languages.
    Custom(String),
    /// It has the extension of C, and was built as C++.
    BuiltAsCpp,
    /// Its `main` is `void`, and was made to end with status 0.
    VoidMain,
    /// It has a name that only Windows compilers know, and was built with the standard one.
    WindowsName {
        /// Such as `__int64`.
        written: &'static str,
        /// Such as `long long`.
        standard: &'static str,
    },
    /// The input is also given as these files.
    InputFiles(Vec<PathBuf>),
    /// It sends standard output to this file, which is judged if it is written.
    RedirectedOutput(PathBuf),
    /// It seems to write these files, which are judged if it prints no answer.
    OutputFiles(Vec<PathBuf>),
}
