//! What is left of a source without its names, comments and layout.

use std::collections::HashMap;

use crate::tokens::{Kind, Syntax, Token, tokens};

/// The words that give a program its structure, in any of the languages.
#[rustfmt::skip]
const KEYWORDS: [&str; 24] = [
    "if", "else", "elif", "for", "while", "do", "break", "continue", "return", "and", "or", "not", "in", "def", "class",
    "struct", "int", "char", "bool", "void", "true", "false", "True", "False",
];

/// The tokens of `source`, with each name numbered by its first use.
pub fn shape(source: &str, syntax: Syntax) -> String {
    let (tokens, mut numbers) = (tokens(source, syntax), HashMap::new());
    let mut word = |token: &Token<'_>| {
        let is_name = token.kind == Kind::Word
            && !token.is_any(&KEYWORDS)
            && !token.text.starts_with(char::is_numeric);
        let next = numbers.len();
        match is_name {
            true => format!("${} ", numbers.entry(token.text.to_owned()).or_insert(next)),
            false => format!("{} ", &source[token.span.clone()]),
        }
    };
    tokens.iter().map(&mut word).collect()
}

#[test]
fn names_comments_and_layout_do_not_count_and_all_else_does() {
    let of = |source| shape(source, Syntax::C);
    let first = of("int f(int a) { while (a < 3) a++; }");
    assert_eq!(
        first,
        of("int 走(int step)\n{ // 注释\n  while(step<3) step ++ ;}")
    );
    for other in [
        "int f(int a) { if (a < 3) a++; }",
        "int f(int a) { while (a < 4) a++; }",
        "int f(int a) { while (a < 3) f++; }",
    ] {
        assert_ne!(first, of(other));
    }
}
