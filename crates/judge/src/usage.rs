//! Mistakes in a command line, in the catalogue's words.

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use maze_words::{all_of, any_of, say};

/// What is wrong, what was probably meant, and where to read more.
pub fn mistake(error: &Error) -> String {
    let words = |kind| match error.get(kind) {
        Some(ContextValue::String(word)) => vec![word.clone()],
        Some(ContextValue::Strings(words)) => words.clone(),
        _ => Vec::new(),
    };
    let (option, value) = (
        all_of(words(ContextKind::InvalidArg)),
        words(ContextKind::InvalidValue).concat(),
    );
    let cause = std::error::Error::source(error).map(ToString::to_string);
    let (others, choices) = (words(ContextKind::PriorArg), words(ContextKind::ValidValue));
    let what = match (error.kind(), cause) {
        (ErrorKind::InvalidValue, _) if value.is_empty() => say!(usage_needs_value, option),
        (ErrorKind::InvalidValue, _) => {
            say!(usage_not_a_choice, option, value, choices = any_of(choices))
        }
        (ErrorKind::ValueValidation, Some(cause)) => say!(usage_bad_value, option, value, cause),
        (ErrorKind::MissingRequiredArgument, _) => say!(usage_missing, option),
        (ErrorKind::TooManyValues, _) => say!(usage_takes_no_value, option),
        (ErrorKind::ArgumentConflict, _) if !option.is_empty() && !others.is_empty() => {
            say!(usage_conflict, option, others = any_of(others))
        }
        (ErrorKind::InvalidUtf8, _) => say!(usage_not_text),
        _ => say!(
            usage_unexpected,
            word = option + &words(ContextKind::InvalidSubcommand).concat()
        ),
    };
    let near = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
        ContextKind::SuggestedSubcommand,
    ];
    let meant = near.into_iter().find_map(|it| words(it).pop());
    let lines = [what]
        .into_iter()
        .chain(meant.map(|word| say!(usage_meant, word)));
    Vec::from_iter(lines.chain([say!(usage_more)])).join("\n")
}
