//! Judging an output by its tokens, where nothing is known of what they mean.

use super::{
    fault::{Fault, FaultKind},
    writing::first_mismatch,
};
use crate::text::{self, excerpt};

/// Accepts `output` if it has the tokens of `expected`, whatever white space stands between them.
/// `no_path` is the problem's answer where there is no path.
pub(crate) fn check(expected: &str, output: &str, no_path: Option<&str>) -> Result<(), Fault> {
    let tokens = str::split_ascii_whitespace;
    if tokens(output).eq(tokens(expected)) {
        return Ok(());
    }
    let is_number = |it: &str| it.trim().parse::<i128>().is_ok();
    let is_denial = |it: &str| no_path == Some(it.trim());
    let (mismatch, shown) = (first_mismatch(output, expected), excerpt(expected));
    Err(Fault::from(if output.trim().is_empty() {
        FaultKind::Missing { expected: shown }
    } else if tokens(&output.to_lowercase()).eq(tokens(&expected.to_lowercase())) {
        FaultKind::LetterCase(mismatch)
    } else if has_only_more_words(expected, output) {
        FaultKind::OutputWithin(mismatch)
    } else if is_denial(output) {
        FaultKind::DeniesPath { expected: shown }
    } else if is_denial(expected) {
        FaultKind::NoPathExists {
            expected: shown,
            states_number: is_number(output),
        }
    } else if is_number(expected) && is_number(output) {
        FaultKind::WrongNumber {
            expected: shown,
            printed: excerpt(output),
        }
    } else {
        FaultKind::Differs(mismatch)
    }))
}

/// Whether `output` is `expected` among prompts. A further number or verdict may be a rival answer,
/// so the answer must be all numbers, and the rest have none.
fn has_only_more_words(expected: &str, output: &str) -> bool {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '-';
    let numbers = output.split(|c| !is_numeric(c)).filter(|it| !it.is_empty());
    !text::same_lines(expected, "") && numbers.eq(expected.split_ascii_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Reason::{self, *};

    fn reason(expected: &str, output: &str) -> Option<Reason> {
        (check(expected, output, Some("-1")).err()).map(|it| it.reason())
    }

    #[test]
    fn only_white_space_is_free() {
        assert_eq!(reason("1 2\n3\n", "1    2 3\r\n\r\n"), None);
        assert_eq!(reason("", "\n"), None);
        assert_eq!(reason("1 2\n", "12\n"), Some(Differs));
        assert_eq!(reason("7\n", "07\n"), Some(WrongNumber));
    }

    #[test]
    fn each_failure_has_its_reason() {
        assert_eq!(reason("7\n", " \n"), Some(Empty));
        assert_eq!(reason("YES\n", "Yes\n"), Some(Format));
        assert_eq!(reason("7\n", "answer: 7\n"), Some(ExtraOutput));
        assert_eq!(reason("7\n", "7\n8\n"), Some(Differs));
        assert_eq!(reason("7\n", "-1\n"), Some(SaysUnreachable));
        assert_eq!(reason("-1\n", "7\n"), Some(WrongNumber));
    }
}
