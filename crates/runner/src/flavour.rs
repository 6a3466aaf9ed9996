//! The languages whose sources can be looked into, and the ways to build them for that.

use crate::language::Language;

pub const WARNING_FLAGS: [&str; 8] = [
    "-Wall",
    "-Wempty-body",
    "-Wno-unused",
    "-Wunused-value",
    "-Wno-sign-compare",
    "-Wno-char-subscripts",
    "-Wno-misleading-indentation",
    "-Wno-array-bounds",
];

/// The flags, here and in the built-in table, that say how errors are shown. Only GCC has them.
pub const ERROR_FLAGS: [&str; 3] = [
    "-fmax-errors=5",
    "-fmax-errors=0",
    "-fno-diagnostics-show-caret",
];

/// A language whose sources can be looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialect {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// Python.
    Python,
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flavour {
    /// For a verdict.
    Usual,
    /// For many short trials: it builds soonest, and reports every error.
    Quick,
    /// For a question to the compiler: it has only the table's flags.
    Bare,
}

impl Dialect {
    pub(crate) fn of(language: &Language) -> Option<Self> {
        Some(match &*language.key {
            "c" => Self::C,
            "cpp" => Self::Cpp,
            "java" => Self::Java,
            "python" => Self::Python,
            _ => return None,
        })
    }
}

impl Flavour {
    /// The flags that ask for warnings.
    pub(crate) fn warning_flags(self, language: &Language) -> &'static [&'static str] {
        match (self, Dialect::of(language)) {
            (Self::Usual, Some(Dialect::C | Dialect::Cpp)) => &WARNING_FLAGS,
            _ => &[],
        }
    }

    /// The compiler's flags, which follow and so overrule those of the table.
    pub(crate) fn compile_flags(self, language: &Language) -> &'static [&'static str] {
        match (self, Dialect::of(language)) {
            (Self::Quick, Some(Dialect::C | Dialect::Cpp)) => {
                &["-O0", "-w", "-fmax-errors=0", "-fno-diagnostics-show-caret"]
            }
            (Self::Quick, Some(Dialect::Java)) => &["-Xmaxerrs", "10000"],
            _ => &[],
        }
    }
}
