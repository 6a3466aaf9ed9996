//! The table of languages: the built-in one, with the user's laid over it.

use std::{collections::BTreeMap, ffi::OsStr, path::Path, sync::Arc, time::Duration};

use maze_sandbox::{Limits, MIB};
use serde::Deserialize;
use toml::{Spanned, Table, Value};

use crate::{
    error::{ConfigMistake, Error, Install},
    note::Note,
    template::{PLACEHOLDERS, Template},
    text,
    tokens::Syntax,
};

const BUILT_IN: &str = include_str!("languages.toml");
/// The most that `time_factor` or `extra_seconds` can be.
const MOST_ALLOWANCE: u32 = 1000;

/// One table of `languages.toml`. docs/languages.md describes the keys.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    pub key: String,
    pub name: String,
    pub extensions: Vec<String>,
    pub syntax: Syntax,
    install: Option<String>,
    pub source: Option<String>,
    pub compile: Template,
    pub standards: Vec<Standard>,
    /// Whether the user's table gave those.
    #[serde(skip)]
    pub has_own_standards: bool,
    /// Those of our flags that the compiler does not take.
    #[serde(skip)]
    pub refused: Vec<String>,
    pub contests: BTreeMap<String, Standard>,
    pub precompile: Option<String>,
    pub link: Template,
    pub link_flags: LinkFlags,
    pub trivial: Option<String>,
    pub run: Template,
    pub options: Template,
    time_factor: Option<f64>,
    extra_seconds: f64,
    extra_mib: u32,
    pub out_of_memory: Vec<String>,
}

/// One version of a language that a source may be written in.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standard {
    pub flags: Vec<String>,
    pub name: Option<String>,
    note: Option<String>,
    /// What stands for it with a compiler that does not know it. The built-in table alone has these.
    otherwise: Option<Box<Self>>,
}

impl Standard {
    pub fn of(flags: Vec<String>) -> Self {
        Self {
            flags,
            ..Self::default()
        }
    }

    /// Itself, and what may stand for it.
    pub fn spellings(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |it| it.otherwise.as_deref())
    }
}

/// For each system, the sets of flags to try linking with, best first.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LinkFlags {
    linux: Vec<Vec<String>>,
    macos: Vec<Vec<String>>,
    windows: Vec<Vec<String>>,
}

impl LinkFlags {
    pub fn here(&self) -> &[Vec<String>] {
        match std::env::consts::OS {
            "linux" => &self.linux,
            "macos" => &self.macos,
            "windows" => &self.windows,
            _ => &[],
        }
    }
}

impl Language {
    pub fn install(&self) -> Install {
        let usual = || Install::Usual {
            key: self.key.clone(),
            language: self.name.clone(),
        };
        self.install.clone().map_or_else(usual, Install::Custom)
    }

    /// The same language with no other standard.
    pub fn with_standard(&self, standard: Standard) -> Self {
        Self {
            standards: vec![standard],
            ..self.clone()
        }
    }

    /// The flags of the standard at `index`. A language need not list any.
    pub fn standard_flags(&self, index: usize) -> &[String] {
        self.standards.get(index).map_or(&[], |it| &it.flags)
    }

    /// What to say of a source that was built as the standard at `index`.
    pub fn standard_note(&self, index: usize) -> Option<Note> {
        let standard = self.standards.get(index)?;
        if let Some(text) = &standard.note {
            return Some(Note::Custom(text.clone()));
        }
        let (used, usual) = (standard.name.clone()?, self.standards[0].name.clone()?);
        (index > 0).then_some(Note::OtherStandard { used, usual })
    }

    /// A problem's limits with this language's allowance.
    pub fn limits(&self, limits: &Limits) -> Limits {
        let factor = self.time_factor.unwrap_or(1.0);
        let seconds = limits.time.as_secs_f64() * factor + self.extra_seconds;
        Limits {
            time: Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
            memory: (limits.memory).saturating_add(u64::from(self.extra_mib) * MIB),
            output: limits.output,
        }
    }
}

/// All known languages, the user's own first.
#[derive(Debug)]
pub struct Languages(Vec<Arc<Language>>);

/// A mistake in a table: the offset of its byte, and what is wrong.
type Mistake = (usize, ConfigMistake);

impl Languages {
    /// Reads `config` or, without one, the file in the usual folder if it exists.
    pub fn load(config: Option<&Path>) -> Result<Self, Error> {
        let usual = dirs::config_dir().map(|folder| folder.join("maze-judge/languages.toml"));
        let path = config.or(usual.as_deref()).unwrap_or(Path::new(""));
        let text = match config.is_some() || path.exists() {
            true => text::read(path).map_err(|cause| {
                let path = path.to_owned();
                Error::UnreadableConfig { path, cause }
            })?,
            false => String::new(),
        };
        Self::parse(&text).map_err(|(offset, mistake)| Error::Config {
            path: path.to_owned(),
            line: 1 + text.bytes().take(offset).filter(|&it| it == b'\n').count(),
            mistake,
        })
    }

    fn parse(config: &str) -> Result<Self, Mistake> {
        let mistake = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            (offset, ConfigMistake::Toml(error.message().to_owned()))
        };
        // Read once for its types alone, while mistakes can still be placed.
        toml::from_str::<BTreeMap<String, Language>>(config).map_err(mistake)?;
        let changes: BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, Value>> =
            toml::from_str(config).map_err(mistake)?;
        let mut built_in: BTreeMap<String, Table> = toml::from_str(BUILT_IN).map_err(mistake)?;

        let mut tables = Vec::new();
        for (id, change) in changes {
            let mut table = built_in.remove(id.get_ref()).unwrap_or_default();
            let has_own_standards = change.keys().any(|it| it.get_ref() == "standards");
            for (key, value) in change {
                check(key.get_ref(), &value).map_err(|it| (key.span().start, it))?;
                table.insert(key.into_inner(), value);
            }
            tables.push((id.span().start, id.into_inner(), table, has_own_standards));
        }
        tables.extend(
            built_in
                .into_iter()
                .map(|(id, table)| (0, id, table, false)),
        );

        let languages = tables
            .into_iter()
            .map(|(offset, id, mut table, has_own_standards)| {
                table.entry("name").or_insert(Value::from(id.as_str()));
                let language: Language = table.try_into().map_err(mistake)?;
                if language.extensions.is_empty() || language.run.is_empty() {
                    return Err((offset, ConfigMistake::Incomplete(id)));
                }
                Ok(Arc::new(Language {
                    key: id,
                    has_own_standards,
                    ..language
                }))
            });
        languages.collect::<Result<_, _>>().map(Self)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Language>> {
        self.0.iter()
    }

    /// The language of a source. Letter case matters only where it tells two apart, as in `.C`.
    pub fn of_source(&self, path: &Path) -> Option<&Arc<Language>> {
        let extension = path.extension()?;
        let find = |wanted: &OsStr| {
            let is_wanted = |known: &String| known.trim_start_matches('.') == wanted;
            self.iter().find(|it| it.extensions.iter().any(is_wanted))
        };
        find(extension).or_else(|| find(&extension.to_ascii_lowercase()))
    }
}

/// Checks what the type of a key's value leaves open.
fn check(key: &str, value: &Value) -> Result<(), ConfigMistake> {
    match key {
        "compile" | "link" | "run" | "options" => {
            let command: Template = value.clone().try_into().unwrap_or_default();
            command.unknown_placeholder().map_or(Ok(()), |name| {
                Err(ConfigMistake::UnknownPlaceholder {
                    name: name.to_owned(),
                    known: PLACEHOLDERS,
                })
            })
        }
        "time_factor" | "extra_seconds" => {
            let is_sane = |number: f64| (0.0..=MOST_ALLOWANCE.into()).contains(&number);
            match value.clone().try_into().is_ok_and(is_sane) {
                true => Ok(()),
                false => Err(ConfigMistake::OutOfRange {
                    most: MOST_ALLOWANCE,
                }),
            }
        }
        _ => Ok(()),
    }
}
