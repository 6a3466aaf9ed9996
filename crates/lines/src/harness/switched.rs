//! Many edits in one build of a C, C++ or Java source: each site holds its variants side by side,
//! and a trial's setting chooses among them.

use std::collections::BTreeMap;

use maze_runner::Dialect;

use super::sites::{self, Shape, Site};
use crate::{
    edits::{Change, Edit, spliced},
    syntax::Tree,
};

/// A site, and one of its variants. Variant 0 is what the source has.
pub type Choice = (usize, usize);

/// A number that no variant has.
const NO_VARIANT: usize = 1 << 20;

pub struct Switched<'a> {
    tree: &'a Tree<'a>,
    pub sites: Vec<Site>,
    /// For each site, the texts of its variants from 1 on. One that does not compile is gone.
    variants: Vec<Vec<Option<String>>>,
    /// The sites that cannot even count, since that does not compile.
    is_plain: Vec<bool>,
}

impl<'a> Switched<'a> {
    pub fn new(tree: &'a Tree<'a>) -> Self {
        let sites = sites::of(tree);
        let (variants, is_plain) = (vec![Vec::new(); sites.len()], vec![false; sites.len()]);
        Self {
            tree,
            sites,
            variants,
            is_plain,
        }
    }

    /// Adds the variants that make `edit`, unless it reaches outside the sites.
    pub fn add(&mut self, edit: &Edit) -> Option<Vec<Choice>> {
        let mut by_site: BTreeMap<usize, Vec<Change>> = BTreeMap::new();
        for change in &edit.changes {
            let holds = |site: &Site| {
                site.span.start <= change.0.start
                    && change.0.end <= site.span.end
                    && site.span.is_empty() == change.0.is_empty()
            };
            by_site
                .entry(self.sites.iter().position(holds)?)
                .or_default()
                .push(change.clone());
        }
        let add = |(site, changes): (usize, Vec<Change>)| {
            let text = Some(spliced(
                self.tree.source,
                self.sites[site].span.clone(),
                changes,
            ));
            let known = &mut self.variants[site];
            let index = known.iter().position(|it| *it == text).unwrap_or_else(|| {
                known.push(text);
                known.len() - 1
            });
            (site, index + 1)
        };
        Some(by_site.into_iter().map(add).collect())
    }

    pub fn has(&self, &(site, variant): &Choice) -> bool {
        self.variants[site][variant - 1].is_some()
    }

    /// Gives up a variant that does not compile, or all of them. If it is the original, all go, and
    /// at the second time the site's count of steps too.
    pub fn withdraw(&mut self, site: usize, variant: Option<usize>) {
        let variants = &mut self.variants[site];
        match variant {
            Some(number @ 1..) => variants[number - 1] = None,
            Some(0) if variants.iter().all(Option::is_none) => self.is_plain[site] = true,
            _ => variants.fill(None),
        }
    }

    /// The source to build, and what stands on each of its lines, from 1.
    pub fn source(&self) -> (String, BTreeMap<usize, Choice>) {
        let (source, count) = (self.tree.source, self.sites.len().max(1).to_string());
        // A precompiled header is used only if nothing comes before it.
        let start = source
            .find("stdc++.h")
            .and_then(|at| Some(at + source[at..].find('\n')? + 1));
        let mut copied = start
            .filter(|&at| self.sites.first().is_none_or(|it| at <= it.span.start))
            .unwrap_or(0);
        let mut text = Lines::default();
        text.push(&source[..copied], None);
        if self.tree.dialect != Dialect::Java {
            text.push(&include_str!("prelude.h").replace("SITES", &count), None);
        }
        for (index, site) in self.sites.iter().enumerate() {
            let is_unused =
                site.shape == Shape::Gap && self.variants[index].iter().all(Option::is_none);
            if !is_unused && !self.is_plain[index] {
                text.push(&source[copied..site.span.start], None);
                self.write_site(index, &mut text);
                copied = site.span.end;
            }
        }
        text.push(&source[copied..], None);
        if self.tree.dialect == Dialect::Java {
            text.push("\n", None);
            text.push(
                &include_str!("MazeTrial.java").replace("SITES = 0", &format!("SITES = {count}")),
                None,
            );
        }
        (text.text, text.owners)
    }

    fn write_site(&self, index: usize, out: &mut Lines) {
        let (Site { span, shape }, is_java) =
            (&self.sites[index], self.tree.dialect == Dialect::Java);
        let (step, chosen) = match is_java {
            true => (
                format!("MazeTrial.step({index})"),
                format!("MazeTrial.variant[{index}]"),
            ),
            false => (
                format!("maze_step_({index})"),
                format!("maze_variant_[{index}]"),
            ),
        };
        let others = (1..)
            .zip(&self.variants[index])
            .filter_map(|(number, it)| Some((number, it.as_deref()?)));
        let original = (0, &self.tree.source[span.clone()]);
        let mut variants = Vec::from_iter([original].into_iter().chain(others));
        if variants.len() == 1 {
            // There must be a choice, for the step to be counted.
            variants.push((NO_VARIANT, original.1));
        }

        // How a variant is wrapped, and how the whole is.
        let (each, whole) = match (*shape, is_java) {
            (Shape::Statement | Shape::Gap, _) => (["{", "}"], ["{", "}"]),
            (Shape::Condition, false) => (["!!(", ")"], ["(", ")"]),
            (Shape::Effect, false) => (["(void)(", ")"], ["(", ")"]),
            (Shape::Effect, true) => (["(", ")"], ["MazeTrial.discard(", ")"]),
            _ => (["(", ")"], ["(", ")"]),
        };
        let write = |out: &mut Lines| {
            out.push(&format!("\n{}", whole[0]), Some((index, 0)));
            let fork = Fork {
                site: index,
                wrapping: each,
                is_statement: matches!(shape, Shape::Statement | Shape::Gap),
                chosen: &chosen,
            };
            fork.write(&step, &variants, out);
            out.push(whole[1], None);
        };
        match *shape {
            Shape::Letters(count) => {
                out.push("{", None);
                for at in 0..count {
                    write(out);
                    out.push(&format!("[{at}],"), None);
                }
                out.push("0}", None);
            }
            _ => write(out),
        }
        out.push("\n", None);
    }
}

/// Writes the choice among a site's variants by halves. A compiler takes quadratic time over a chain.
struct Fork<'a> {
    site: usize,
    wrapping: [&'a str; 2],
    is_statement: bool,
    /// The number of the variant to run.
    chosen: &'a str,
}

impl Fork<'_> {
    fn write(&self, which: &str, variants: &[(usize, &str)], out: &mut Lines) {
        let [open, close] = self.wrapping;
        if let &[(number, text)] = variants {
            let owner = (self.site, if number == NO_VARIANT { 0 } else { number });
            return out.push(&format!("\n{open}{text}{close}"), Some(owner));
        }
        let (lower, upper) = variants.split_at(variants.len() / 2);
        let test = format!("({which} < {})", upper[0].0);
        let [first, middle, last] = match self.is_statement {
            true => [format!("if {test} {{"), "} else {".into(), "}".into()],
            false => [format!("({test} ?"), ":".into(), ")".into()],
        };
        out.push(&first, None);
        self.write(self.chosen, lower, out);
        out.push(&middle, None);
        self.write(self.chosen, upper, out);
        out.push(&last, None);
    }
}

/// Text, with the variant that each line holds.
#[derive(Default)]
struct Lines {
    text: String,
    ended: usize,
    owners: BTreeMap<usize, Choice>,
}

impl Lines {
    /// `owner` gets each line that `text` begins.
    fn push(&mut self, text: &str, owner: Option<Choice>) {
        self.text += text;
        for _ in text.matches('\n') {
            self.ended += 1;
            self.owners.extend(owner.map(|it| (self.ended + 1, it)));
        }
    }
}
