//! Giving each student their own files, and exactly one place in the class.

use std::collections::BTreeSet;

use crate::{
    error::{Error, Limit},
    identity::{Identity, folded, shared_words},
    intake::{Content, Item, Skip},
    roster::Roster,
};

/// The files that a platform adds to its export.
const PLATFORM_FILES: [&str; 6] = [".xls", ".xlsx", ".csv", ".html", ".toml", ".json"];

/// Everyone, and what belongs to nobody.
#[derive(Debug)]
pub struct Class {
    /// In the order of the roster, and then of their ids.
    pub students: Vec<Student>,
    /// Files that are no student's.
    pub strays: Vec<Item>,
}

/// One student, with what they handed in.
#[derive(Debug, Default)]
pub struct Student {
    /// Who it is.
    pub identity: Identity,
    /// Their files and folders, each by a path that begins with what it was handed in as.
    pub items: Vec<Item>,
    /// What the teacher should know of who it is.
    pub remarks: Vec<Remark>,
}

/// A doubt about who handed something in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The work matches nobody on the roster.
    NotOnRoster,
    /// It is called this, which has another id or name than the roster.
    CalledOtherwise(String),
    /// Another row has the same id.
    SharesId,
}

/// Shares `items` out.
pub fn students(items: Vec<Item>, roster: Option<&Roster>) -> Result<Class, Error> {
    let leaves = |it: &Item| {
        it.path.len() == 1
            && it.content == Content::Skipped(Skip::Leaves)
            && it.path[0].contains(['/', '\\'])
    };
    let (mut strays, items): (Vec<_>, Vec<_>) = items.into_iter().partition(leaves);
    let hand_ins = hand_ins(items);
    if hand_ins.len() as u64 > 10 * Limit::Students.most() {
        return Err(Error::Beyond(Limit::Students));
    }
    let labels = Vec::from_iter(hand_ins.iter().map(|it| label(it)));
    let shared = shared_words(&labels);
    let identities = Vec::from_iter(labels.iter().map(|it| match Identity::of(it, &shared) {
        found if found == Identity::default() => Identity::of(it, &BTreeSet::new()),
        found => found,
    }));

    let listed = roster.map_or(&[][..], |it| &it.0);
    let mut students = Vec::from_iter(listed.iter().map(|it| Student {
        identity: it.clone(),
        ..Student::default()
    }));
    // Those with an id come first, so that work with only a name can join them.
    let mut work = Vec::from_iter(identities.into_iter().zip(hand_ins));
    work.sort_by_key(|it| it.0.id.is_empty());
    for (mut read, items) in work {
        let (label, name) = (label(&items).to_owned(), items[0].path[0].clone());
        let on_roster = roster.and_then(|it| it.find(&label, &read));
        let has_code = items
            .iter()
            .any(|it| matches!(it.content, Content::Code(_)));
        let is_platforms = read.name.is_empty()
            || PLATFORM_FILES
                .iter()
                .any(|it| name.to_lowercase().ends_with(it));
        if on_roster.is_none() && !read.has_long_id() && !has_code && is_platforms {
            strays.extend(items.into_iter().filter(|it| it.content != Content::Folder));
            continue;
        }
        if read == Identity::default() {
            read.name = label;
        }
        let place = on_roster
            .or_else(|| Some(listed.len() + author_among(&students[listed.len()..], &read)?));
        let place = place.unwrap_or_else(|| {
            students.push(Student {
                remarks: Vec::from_iter(roster.map(|_| Remark::NotOnRoster)),
                ..Student::default()
            });
            students.len() - 1
        });
        students[place].add(read, name, items);
    }
    students[listed.len()..].sort_by(|a, b| {
        let [a, b] = [a, b].map(|it| &it.identity);
        (a.id.is_empty().cmp(&b.id.is_empty()))
            .then(alphanumeric_sort::compare_str(&a.id, &b.id))
            .then(alphanumeric_sort::compare_str(&a.name, &b.name))
    });
    let ids = Vec::from_iter(students.iter().map(|it| folded(&it.identity.id)));
    for (student, id) in students.iter_mut().zip(&ids) {
        let is_shared =
            student.identity.has_long_id() && ids.iter().filter(|&it| it == id).count() > 1;
        student
            .remarks
            .extend(is_shared.then_some(Remark::SharesId));
    }
    match students.len() as u64 {
        _ if students.iter().all(|it| it.items.is_empty()) => Err(Error::Empty),
        count if count > Limit::Students.most() => Err(Error::Beyond(Limit::Students)),
        _ => Ok(Class { students, strays }),
    }
}

fn author_among(students: &[Student], read: &Identity) -> Option<usize> {
    let mut namesakes = (0..students.len()).filter(|&at| students[at].identity.name == read.name);
    match (namesakes.next(), namesakes.next()) {
        (Some(only), None) if read.id.is_empty() => Some(only),
        _ => students.iter().position(|it| it.identity.is_same_as(read)),
    }
}

impl Student {
    fn add(&mut self, read: Identity, called: String, items: Vec<Item>) {
        let own = &mut self.identity;
        let differs = |own: &str, read: &str| {
            !own.is_empty() && !read.is_empty() && folded(own) != folded(read)
        };
        let has_other_name =
            own.has_chinese_name() && read.has_chinese_name() && differs(&own.name, &read.name);
        if has_other_name || read.has_long_id() && differs(&own.id, &read.id) {
            self.remarks.push(Remark::CalledOtherwise(called));
        }
        if own.name.is_empty()
            || !self.items.is_empty() && read.has_chinese_name() && !own.has_chinese_name()
        {
            own.name = read.name;
        }
        if own.id.is_empty() {
            own.id = read.id;
        }
        self.items.extend(items);
    }
}

/// What one piece of work is called, without the endings of a file.
fn label(items: &[Item]) -> &str {
    let mut label = &*items[0].path[0];
    let is_ending = |it: &str| {
        it.len() <= 4 && it.starts_with(char::is_alphabetic) && it.is_ascii() && !it.contains(' ')
            || it == "7z"
    };
    let is_folder =
        items.len() > 1 || items[0].path.len() > 1 || items[0].content == Content::Folder;
    while let Some((rest, ending)) = label.rsplit_once('.')
        && (ending.eq_ignore_ascii_case("zip") || !is_folder && is_ending(ending))
    {
        label = rest;
    }
    label
}

/// The items of each file or folder at the top. They must be in the order of their paths.
fn at_the_top(items: Vec<Item>) -> Vec<Vec<Item>> {
    let mut groups: Vec<Vec<Item>> = Vec::new();
    for item in items {
        match groups.last_mut().filter(|it| it[0].path[0] == item.path[0]) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

/// The same, with each folder that holds a class or a section replaced by what is in it.
fn hand_ins(items: Vec<Item>) -> Vec<Vec<Item>> {
    let groups = at_the_top(items);
    let is_alone = groups.len() == 1;
    let opened = |group: Vec<Item>| {
        if !is_section(&group, is_alone) {
            return vec![group];
        }
        let mut inner = group;
        inner.retain_mut(|it| {
            it.path.remove(0);
            !it.path.is_empty()
        });
        hand_ins(inner)
    };
    groups.into_iter().flat_map(opened).collect()
}

fn is_section(group: &[Item], is_alone: bool) -> bool {
    let read = |label: &str| Identity::of(label, &BTreeSet::new());
    let inner = BTreeSet::from_iter(group.iter().filter_map(|it| it.path.get(1)));
    let ids = BTreeSet::from_iter(
        inner
            .iter()
            .map(|it| read(it))
            .filter(Identity::has_long_id)
            .map(|it| it.id),
    );
    // One student's `a_20240101.c` and `a_20240102.c` differ only in their digits.
    let spellings = BTreeSet::from_iter(
        inner
            .iter()
            .map(|it| it.replace(|it: char| it.is_ascii_digit(), "")),
    );
    let own = read(label(group));
    match (is_alone, own.has_long_id()) {
        (true, false) => !inner.is_empty(),
        (true, true) => ids.len() >= 2,
        (false, false) => ids.len() >= 2 && (spellings.len() >= 2 || !own.has_chinese_name()),
        (false, true) => false,
    }
}
