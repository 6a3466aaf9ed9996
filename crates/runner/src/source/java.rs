//! Finding the names that `javac` and `java` must be given.

use std::path::PathBuf;

use crate::tokens::{Kind, Syntax, Token, tokens};

/// A class, interface, enum or record whose body has begun.
struct Type<'a> {
    name: &'a str,
    /// The number of open braces in its body.
    depth: usize,
}

/// The name that the source's file must have, less `.java`, and the full name of the class to start.
pub fn file_and_main_class(source: &str) -> (String, String) {
    let tokens = tokens(source, Syntax::Java);
    let mut open: Vec<Type<'_>> = Vec::new();
    let (mut depth, mut declared, mut is_public) = (0_usize, None, false);
    let mut public = None;
    // Each class with a `main`, as the names of the classes around it and its own.
    let mut mains: Vec<Vec<&str>> = Vec::new();
    for (index, token) in tokens.iter().enumerate().filter(|(_, it)| !it.is_string()) {
        match token.text {
            "public" if depth == 0 => is_public = true,
            "{" => {
                depth += 1;
                open.extend(declared.take().map(|name| Type { name, depth }));
            }
            "}" => {
                open.pop_if(|it| it.depth == depth);
                depth = depth.saturating_sub(1);
            }
            "void"
                if is_main(&tokens[index + 1..])
                    && open.len() == depth
                    && mains.len() < MOST_MAINS =>
            {
                mains.push(open.iter().map(|it| it.name).collect());
            }
            _ => {
                if let Some(name) = declared_type(&tokens[index..]) {
                    declared = Some(name);
                    public = public.or(is_public.then_some(name));
                }
            }
        }
    }

    let public = public.filter(|name| name.len() <= LONGEST_NAME);
    let preference = |names: &&Vec<&str>| {
        let outer = names.first().copied();
        (outer != public, outer != Some("Main"), names.len())
    };
    let file = public.unwrap_or("Main");
    // A `main` outside any class belongs to one that is named after the file.
    let main = mains
        .iter()
        .min_by_key(preference)
        .filter(|it| !it.is_empty());
    let class = main.map_or(file.to_owned(), |names| names.join("$"));
    (file.to_owned(), package_prefix(&tokens) + &class)
}

const MOST_MAINS: usize = 64;
/// In bytes. No file could be named after a longer one, and `javac` will say so.
const LONGEST_NAME: usize = 240;

/// Whether these tokens follow `void` in a method that Java can start.
fn is_main(tokens: &[Token<'_>]) -> bool {
    let [name, open, parameters @ ..] = tokens else {
        return false;
    };
    let mut parameters = parameters
        .iter()
        .take(16)
        .take_while(|it| !it.is(")"))
        .peekable();
    name.is("main")
        && open.is("(")
        && (parameters.peek().is_none() || parameters.any(|it| it.is("String")))
}

/// The name of the type whose declaration starts here.
pub fn declared_type<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let [keyword, name, next, ..] = tokens else {
        return None;
    };
    let declares = keyword.is_any(&["class", "interface", "enum"])
        || keyword.is("record") && next.is_any(&["(", "<"]);
    (declares && name.kind == Kind::Word).then_some(name.text)
}

/// `a/b` for a source in the package `a.b`.
pub fn package_folder(tokens: &[Token<'_>]) -> PathBuf {
    let prefix = package_prefix(tokens);
    prefix
        .split('.')
        .filter(|it| !it.is_empty() && !it.contains(['/', '\\', ':']))
        .collect()
}

/// `a.b.` for a source in the package `a.b`.
fn package_prefix(tokens: &[Token<'_>]) -> String {
    match tokens {
        [keyword, rest @ ..] if keyword.is("package") => {
            let name = rest.iter().take_while(|it| !it.is(";"));
            name.map(|it| it.text).chain(["."]).collect()
        }
        _ => String::new(),
    }
}
