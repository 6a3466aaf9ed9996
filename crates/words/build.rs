//! Makes a struct of each English message, with a field for each of its variables, so that a wrong
//! name or a missing figure does not compile.

use std::{collections::BTreeSet, env, error::Error, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=catalogues");
    joined("zh")?;
    let english = joined("en")?;
    let resource = parser::parse_runtime(&*english).map_err(|_| "it was parsed before")?;

    let mut code = String::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let mut variables = BTreeSet::new();
            for pattern in message.value.iter() {
                collect_variables(pattern, &mut variables);
            }
            let name = message.id.name.replace('-', "_");
            let fields = Vec::from_iter(variables).join(" ");
            code += &format!("message!({:?} {name} {fields});\n", message.id.name);
        }
    }
    let out = env::var("OUT_DIR")?;
    Ok(fs::write(Path::new(&out).join("messages.rs"), code)?)
}

/// Checks the files of one language, and makes one file of them.
fn joined(code: &str) -> Result<String, Box<dyn Error>> {
    let files = fs::read_dir(Path::new("catalogues").join(code))?.map(|entry| Ok(entry?.path()));
    let files: BTreeSet<_> = files.collect::<std::io::Result<_>>()?;
    let text: String = files
        .iter()
        .map(fs::read_to_string)
        .collect::<Result<_, _>>()?;
    parser::parse_runtime(&*text).map_err(|(_, errors)| {
        let slice = errors[0].slice.clone().unwrap_or_default();
        format!("{}: {}", errors[0], &text[slice])
    })?;
    fs::write(
        Path::new(&env::var("OUT_DIR")?)
            .join(code)
            .with_extension("ftl"),
        &text,
    )?;
    Ok(text)
}

fn collect_variables<'a>(pattern: &Pattern<&'a str>, variables: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            },
        };
        if let InlineExpression::VariableReference { id } = inline {
            variables.insert(id.name);
        }
        for variant in variants {
            collect_variables(&variant.value, variables);
        }
    }
}
