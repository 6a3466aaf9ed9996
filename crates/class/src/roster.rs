//! The list of a class, as a registrar gives it.

use std::{fs, io::Cursor, path::Path};

use calamine::Reader;

use crate::{
    error::{Error, Limit, RosterFault},
    identity::{Identity, folded},
};

const LARGEST_FILE: u64 = 16 << 20;
/// The headings of the two columns, folded, the likeliest first.
const ID_HEADINGS: [&str; 9] = [
    "学号",
    "学生学号",
    "学工号",
    "学号工号",
    "studentid",
    "idnumber",
    "studentnumber",
    "studentno",
    "id",
];
const NAME_HEADINGS: [&str; 6] = [
    "姓名",
    "学生姓名",
    "名字",
    "name",
    "fullname",
    "studentname",
];

type Table = Vec<Vec<String>>;

/// The students who should hand something in, in order.
#[derive(Debug, Default)]
pub struct Roster(pub Vec<Identity>);

impl Roster {
    /// Reads a workbook or a CSV, under whatever title and beside whatever other columns.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let (fault, unreadable) = (
            |it| Error::Roster(path.into(), it),
            |it| Error::Unreadable(path.into(), it),
        );
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() || metadata.len() > LARGEST_FILE {
            return Err(fault(RosterFault::NotATable));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        let tables =
            (sheets(&bytes).or_else(|| separated(&bytes))).ok_or(fault(RosterFault::NotATable))?;
        let mut listed = Vec::from_iter(tables.iter().flat_map(under_headings));
        if listed.is_empty() {
            listed.extend(
                tables
                    .iter()
                    .flatten()
                    .filter_map(|it| without_headings(it)),
            );
        }
        if let Some(it) = listed.iter().find(|it| it.id.to_uppercase().contains("E+")) {
            return Err(fault(RosterFault::RoundedId(it.id.clone())));
        }
        let mut seen = std::collections::HashSet::new();
        listed.retain(|it| seen.insert((folded(&it.id), folded(&it.name))));
        match listed.len() as u64 {
            0 => Err(fault(RosterFault::NoColumns)),
            count if count > Limit::Students.most() => Err(Error::Beyond(Limit::Students)),
            _ => Ok(Self(listed)),
        }
    }

    /// The place of the author of work that is called `label`. A name that one student has counts
    /// for more than an id, which is easier to mistype.
    pub(crate) fn find(&self, label: &str, read: &Identity) -> Option<usize> {
        let places = |fits: &dyn Fn(&Identity) -> bool| {
            Vec::from_iter((0..self.0.len()).filter(|&at| fits(&self.0[at])))
        };
        let (label, id, name) = (folded(label), folded(&read.id), folded(&read.name));
        let by_id = places(&|it| {
            let own = folded(&it.id);
            !own.is_empty()
                && (own == id || it.has_long_id() && own.len() > id.len() && label.contains(&own))
        });
        let mut by_name = places(&|it| !name.is_empty() && folded(&it.name) == name);
        // The name may stand among other words.
        let is_mentioned = |it: &Identity| !it.name.is_empty() && label.contains(&folded(&it.name));
        if let Some(&both) = by_id
            .iter()
            .find(|&&at| by_name.contains(&at) || by_name.is_empty() && is_mentioned(&self.0[at]))
        {
            return Some(both);
        }
        if by_name.is_empty() && by_id.is_empty() && !read.has_chinese_name() {
            by_name = places(&|it| is_mentioned(it) && it.name.contains(' '));
        }
        match (&by_name[..], &by_id[..]) {
            (&[only], _) | (_, &[only]) => Some(only),
            _ => None,
        }
    }
}

fn sheets(bytes: &[u8]) -> Option<Vec<Table>> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).ok()?;
    let table = |cells: calamine::Range<_>| {
        cells
            .rows()
            .map(|row| row.iter().map(calamine::Data::to_string).collect())
            .collect()
    };
    Some(
        book.worksheets()
            .into_iter()
            .map(|it| table(it.1))
            .collect(),
    )
}

fn separated(bytes: &[u8]) -> Option<Vec<Table>> {
    let text = maze_text::decode(bytes).ok()?.replace('，', ",");
    let marks = *b" ,;\t";
    let count = |mark: u8| {
        if mark == b' ' {
            0
        } else {
            text.matches(char::from(mark)).count()
        }
    };
    let mark = marks.into_iter().rev().max_by_key(|&it| count(it))?;
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder
        .has_headers(false)
        .flexible(true)
        .delimiter(mark)
        .from_reader(text.as_bytes());
    let rows = reader
        .into_records()
        .map(|row| Some(row.ok()?.iter().map(String::from).collect()));
    Some(vec![rows.collect::<Option<_>>()?])
}

/// Exports guard an id against a spreadsheet with `="…"` or an apostrophe.
fn cleaned(cell: &str) -> String {
    cell.trim_matches(|it: char| it.is_whitespace() || "=\"'\u{feff}\u{200b}".contains(it))
        .into()
}

fn under_headings(table: &Table) -> Vec<Identity> {
    let column = |row: &[String], headings: &[&str]| {
        (headings.iter()).find_map(|it| row.iter().position(|cell| folded(cell) == *it))
    };
    let headings = table
        .iter()
        .map(|row| [&ID_HEADINGS[..], &NAME_HEADINGS].map(|it| column(row, it)));
    let Some((top, [ids, names])) = headings.enumerate().find(|it| it.1 != [None; 2]) else {
        return Vec::new();
    };
    let cell = |row: &[String], at: Option<usize>| {
        at.and_then(|at| row.get(at))
            .map(|it| cleaned(it))
            .unwrap_or_default()
    };
    let rows = table[top + 1..].iter().map(|row| Identity {
        id: cell(row, ids),
        name: cell(row, names),
    });
    // A total or a signature has no id, and a heading may come again on each page.
    let is_student = |it: &Identity| match ids {
        Some(_) => it.id.is_ascii() && it.id.contains(|it: char| it.is_ascii_digit()),
        None => !it.name.is_empty() && !NAME_HEADINGS.contains(&&*folded(&it.name)),
    };
    rows.filter(is_student).collect()
}

fn without_headings(row: &[String]) -> Option<Identity> {
    Some(Identity::of(&row.join(" "), &Default::default())).filter(Identity::has_long_id)
}
