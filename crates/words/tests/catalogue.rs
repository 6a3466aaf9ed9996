//! The catalogues hold what the code says, and the same in every language.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use walkdir::WalkDir;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// The text of every file under `folder` whose name ends in one of `extensions`.
fn texts(folder: &Path, extensions: &[&str]) -> String {
    let paths = WalkDir::new(folder)
        .into_iter()
        .map(|it| it.unwrap().into_path());
    let wanted = paths.filter(|path| {
        extensions
            .iter()
            .any(|it| path.extension() == Some(it.as_ref()))
    });
    wanted
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// Each message's id, with the variables that it shows and the choices that it makes.
fn catalogue(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let text = texts(&Path::new(HERE).join("catalogues").join(code), &["ftl"]);
    let mut messages = BTreeMap::new();
    for entry in parser::parse_runtime(&*text).unwrap().body {
        if let Entry::Message(message) = entry {
            let (id, mut uses) = (message.id.name, BTreeSet::new());
            collect_uses(&message.value.unwrap(), &mut uses);
            assert!(
                messages.insert(id.into(), uses).is_none(),
                "{id} stands twice"
            );
        }
    }
    messages
}

fn collect_uses(pattern: &Pattern<&str>, uses: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => drop(uses.insert(format!("${}", id.name))),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => {
                for variant in variants {
                    // Plurals are each language's own.
                    if let VariantKey::Identifier { name } = variant.key
                        && !["one", "other"].contains(&name)
                    {
                        uses.insert(format!("[{name}]"));
                    }
                    collect_uses(&variant.value, uses);
                }
            }
            _ => {}
        }
    }
}

#[test]
fn every_message_is_used() {
    let code = texts(Path::new(HERE).parent().unwrap(), &["rs", "html"]);
    let names: HashSet<&str> = code
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .collect();
    for id in catalogue("en").keys() {
        // The ids of help texts are computed from the options' names.
        assert!(
            id.starts_with("help-") || names.contains(&*id.replace('-', "_")),
            "{id} is unused"
        );
    }
}

#[test]
fn both_languages_have_every_message_with_the_same_figures_and_choices() {
    let (english, mut chinese) = (catalogue("en"), catalogue("zh"));
    // A problem's English title is in its own file.
    chinese.retain(|id, _| !id.starts_with("title-"));
    let ids = BTreeSet::from_iter(english.keys().chain(chinese.keys()));
    let differing = ids
        .into_iter()
        .filter(|&id| english.get(id) != chinese.get(id));
    let differing = Vec::from_iter(differing.map(|id| (id, english.get(id), chinese.get(id))));
    assert!(differing.is_empty(), "{differing:#?}");
}
