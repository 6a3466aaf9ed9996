//! Reading an id and a name out of what a file or a folder is called.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

/// An id of this many digits is taken to belong to one student alone.
const LONG_ID: usize = 5;
/// Words for the work, and not for its author.
#[rustfmt::skip]
const CHINESE_NOISE: [&str; 17] = [
    "作业", "实验", "迷宫", "问题", "报告", "源代码", "代码", "程序", "副本", "最终版", "蓝桥杯", "答案", "学号", "姓名",
    "说明", "名单", "成绩",
];
#[rustfmt::skip]
const LATIN_NOISE: [&str; 18] = [
    "main", "maze", "migong", "hw", "homework", "lab", "bfs", "dfs", "solution", "final", "copy", "v", "late",
    "assignsubmission", "file", "onlinetext", "readme", "index",
];
/// What a class, a year, a department or an ordinal ends in.
const UNITS: [char; 6] = ['班', '级', '院', '系', '次', '届'];

/// Who a student is. Either part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    /// As it was written, with any zeros in front.
    pub id: String,
    /// The name.
    pub name: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Digits,
    Chinese,
    Letters,
    Gap,
}

fn kind(character: char) -> Kind {
    match character {
        '0'..='9' => Kind::Digits,
        '·' | '\u{3400}'..='\u{9fff}' | '\u{20000}'.. => Kind::Chinese,
        _ if character.is_alphabetic() => Kind::Letters,
        _ => Kind::Gap,
    }
}

/// The runs of one kind in `label`.
fn runs(label: &str) -> Vec<(Kind, String)> {
    let characters = Vec::from_iter(label.nfkc());
    let runs = characters.chunk_by(|&a, &b| kind(a) == kind(b));
    runs.map(|it| (kind(it[0]), it.iter().collect())).collect()
}

/// The words that most of `labels` have, such as a course's name or a date.
pub(crate) fn shared_words(labels: &[&str]) -> BTreeSet<String> {
    let mut counts = BTreeMap::new();
    for label in labels {
        for word in BTreeSet::from_iter(runs(label).into_iter().map(|it| it.1)) {
            *counts.entry(word).or_insert(0) += 1;
        }
    }
    let is_shared = |count: usize| count >= 4 && 4 * count > 3 * labels.len();
    counts
        .into_iter()
        .filter(|it| is_shared(it.1))
        .map(|it| it.0)
        .collect()
}

/// `text` as it is compared: in lower case, with no gaps and no zeros in front.
pub(crate) fn folded(text: &str) -> String {
    let kept = text.nfkc().filter(|it| it.is_alphanumeric());
    kept.flat_map(char::to_lowercase)
        .skip_while(|&it| it == '0')
        .collect()
}

impl Identity {
    /// What `label` tells, if its `shared` words tell nothing.
    pub(crate) fn of(label: &str, shared: &BTreeSet<String>) -> Self {
        let runs = runs(label);
        let text = |at: usize| runs.get(at).map_or("", |it| &*it.1);
        let own = |wanted| {
            let runs = &runs;
            (0..runs.len()).filter(move |&at| runs[at].0 == wanted && !shared.contains(&runs[at].1))
        };
        // Not the 3 of `hw3`, `作业3`, `3班` or `(3)`.
        let stands_alone = |&at: &usize| {
            let before = text(at.wrapping_sub(1));
            !before.ends_with(|it| it == '(' || it == '第' || kind(it) == Kind::Letters)
                && !CHINESE_NOISE.iter().any(|it| before.ends_with(it))
                && !text(at + 1).starts_with(UNITS)
        };
        let long = own(Kind::Digits).find(|&at| text(at).len() >= LONG_ID);
        let place = long.or_else(|| own(Kind::Digits).find(stands_alone));
        // The letters of `B21010101` and `2021001X`.
        let is_part = |at: usize, most| {
            let is_beside = long.is_some_and(|it| it.abs_diff(at) == 1);
            is_beside
                && text(at).len() <= most
                && text(at).bytes().all(|it| it.is_ascii_uppercase())
        };
        let parts = place.into_iter().flat_map(|at| {
            let (before, after) = (at.wrapping_sub(1), at + 1);
            [
                is_part(before, 3).then_some(before),
                Some(at),
                is_part(after, 1).then_some(after),
            ]
        });
        let parts = Vec::from_iter(parts.flatten());

        let bare = |at| {
            CHINESE_NOISE
                .iter()
                .fold(text(at).to_owned(), |text, it| text.replace(it, ""))
        };
        let names = own(Kind::Chinese).map(|at| (at, bare(at).trim_end_matches('的').to_owned()));
        let names = names.filter(|(_, it)| {
            it.chars().count() >= 2 && !it.ends_with(UNITS) && !it.ends_with("专业")
        });
        let unlikeliness = |(at, name): &(usize, String)| {
            let is_long = name.chars().count() > 4 && !name.contains('·');
            (is_long, place.map(|it| (it.abs_diff(*at), *at < it)))
        };
        let in_letters = || {
            let words = own(Kind::Letters)
                .filter(|at| !parts.contains(at))
                .map(text);
            Vec::from_iter(words.filter(|it| !LATIN_NOISE.contains(&&*it.to_lowercase()))).join(" ")
        };
        Self {
            name: names
                .min_by_key(unlikeliness)
                .map_or_else(in_letters, |it| it.1),
            id: parts.into_iter().map(text).collect(),
        }
    }

    pub(crate) fn has_long_id(&self) -> bool {
        self.id.len() >= LONG_ID
    }

    pub(crate) fn has_chinese_name(&self) -> bool {
        self.name.starts_with(|it| kind(it) == Kind::Chinese)
    }

    /// Whether two pieces of work are of one student. A slip in an id must not cost another their row.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let (same_id, same_name) = (
            folded(&self.id) == folded(&other.id),
            folded(&self.name) == folded(&other.name),
        );
        let names_clash = !same_name && self.has_chinese_name() && other.has_chinese_name();
        match self.has_long_id() || other.has_long_id() {
            true => same_id && !names_clash,
            false => same_id && same_name,
        }
    }
}

#[test]
fn ids_and_names_are_found_in_either_order_and_among_other_words() {
    for (label, id, name) in [
        ("2021001_张三", "2021001", "张三"),
        ("张三 ２０２１００１ (1)", "2021001", "张三"),
        ("2021001张三迷宫作业3", "2021001", "张三"),
        (
            "计算机学院-软件工程-2021级1班-B21010101-欧阳娜娜",
            "B21010101",
            "欧阳娜娜",
        ),
        (
            "第3次作业_阿依古丽·买买提_0021001X",
            "0021001X",
            "阿依古丽·买买提",
        ),
        ("Li Lei_48213_assignsubmission_file_", "48213", "Li Lei"),
        ("07-李四", "07", "李四"),
        ("王五的作业1", "", "王五"),
        ("2021001_Main", "2021001", ""),
    ] {
        let found = Identity::of(label, &BTreeSet::new());
        assert_eq!((&*found.id, &*found.name), (id, name), "{label}");
    }
}
