//! The languages that the judge speaks, and which of them it is speaking.

use std::{cell::Cell, sync::OnceLock};

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

thread_local! {
    static BORROWED: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    /// Every one.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Its name in options, and that of its catalogue.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// The language of a tag such as `zh`, `zh-Hans-CN` or `en_US.UTF-8`.
    ///
    /// ```
    /// use maze_words::Language;
    ///
    /// assert_eq!(Language::of_tag("zh_TW.UTF-8"), Some(Language::Chinese));
    /// assert_eq!(Language::of_tag("zha"), None);
    /// ```
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        (Self::ALL.into_iter()).find(|it| it.code().eq_ignore_ascii_case(code))
    }

    /// That of the user's system, or else English.
    pub fn of_system() -> Self {
        (sys_locale::get_locale().and_then(|tag| Self::of_tag(&tag))).unwrap_or_default()
    }

    /// The one that messages are now made in: English, until another is chosen.
    pub fn current() -> Self {
        BORROWED.get().or(CHOSEN.get().copied()).unwrap_or_default()
    }

    /// Makes it the language of this process. Only the first choice counts.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// Speaks it on this thread for the length of `work`.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = BORROWED.replace(Some(self));
        let result = work();
        BORROWED.set(before);
        result
    }
}
