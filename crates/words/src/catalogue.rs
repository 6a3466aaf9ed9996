//! Looking a message up, and filling it in.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{Figure, Language};

/// Parsed at the first message, so a command that only prints an answer pays nothing for it.
static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
static CHINESE: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("zh", include_str!(concat!(env!("OUT_DIR"), "/zh.ftl"))));

fn bundle(language: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
    // The marks that isolate right-to-left text would be copied along with a command or a path.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into()).expect("the build script has parsed it");
    bundle.add_resource_overriding(resource);
    bundle
}

/// A message with its figures. [`say!`](crate::say) makes one.
pub trait Message {
    /// Its id in the catalogues.
    const ID: &'static str;

    /// Its variables, by name.
    fn variables(&self) -> Vec<(&'static str, &dyn Figure)> {
        Vec::new()
    }

    /// Its text.
    fn say(&self) -> String {
        filled(Self::ID, &self.variables()).expect("each catalogue has every message")
    }
}

/// The message with this id and no variables, for the few whose ids are computed.
pub fn by_id(id: &str) -> Option<String> {
    filled(id, &[])
}

fn filled(id: &str, variables: &[(&'static str, &dyn Figure)]) -> Option<String> {
    let arguments: FluentArgs = (variables.iter())
        .map(|&(name, figure)| (name, figure.value()))
        .collect();
    let bundle = match Language::current() {
        Language::English => &ENGLISH,
        Language::Chinese => &CHINESE,
    };
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into())
}
