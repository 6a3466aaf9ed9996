//! From the keys of a problem file to a description.

use toml::{Table, Value};

use super::{
    board::Symbol,
    description::{
        Cases, Costs, Count, Description, Field, Format, Limits, Moves, Next, OneOff, Output,
        Paint, Places, Question, Rules,
    },
    error::{BadKey, BadKeyKind as Kind, Wanted},
    template::Template,
    values::{self, MAX_NUMBER, Parsed, Symbols, flag, number, range, text, texts, word},
};

pub(super) const MAX_CASES: usize = 100_000;
const MAX_COST: usize = 100;

/// The keys that plain maze problems have too.
const MAZE_KEYS: &str = "input mazes open wall separator marks count-from rows cols wall-count \
    promises may-be-wall question order output no-path length-in cell cell-separator \
    path-separator fill-in published-answer";
const GRID_KEYS: &str = "cases col-first layers k floor-count query-count counts start-on goal-on \
    border largest-region starts goals moves costs breaks keys doors portals hazard next within \
    one-off paint";

pub(super) fn go_beyond_mazes(keys: &Table) -> bool {
    use Field::*;
    let is_new = |key: &str, value: &Value| match key {
        "open" | "wall" => value.is_array() || text(value).is_ok_and(|it| it.chars().count() != 1),
        "input" => values::lines(value).is_ok_and(|lines| {
            let fields = lines.concat();
            let new = [
                Layers, K, FloorCount, QueryCount, GridBlocks, Floors, Queries,
            ];
            new.iter().any(|field| fields.contains(field))
                || (fields.contains(&Start) && !fields.iter().any(|it| it.gives_cells()))
        }),
        "question" => (text(value).and_then(|it| word(it, Question::WORDS)))
            .is_ok_and(|it| it == Question::AnyWalk || !it.has_goal()),
        "output" => text(value).is_ok_and(|it| it.contains("{case}")),
        "promises" => texts(value).is_ok_and(|it| it.contains(&"one-unreached-region")),
        _ => GRID_KEYS.split(' ').any(|it| it == key),
    };
    keys.iter().any(|(key, value)| is_new(key, value))
}

pub(super) fn describe(table: &Table) -> Result<Description, BadKey> {
    let known = || MAZE_KEYS.split(' ').chain(GRID_KEYS.split(' '));
    if let Some(key) = table.keys().find(|&key| known().all(|it| it != key)) {
        let nearest = known().min_by_key(|it| strsim::damerau_levenshtein(it, key));
        return Err(Kind::Unknown(nearest.unwrap_or_default()).at(key));
    }
    let (keys, symbols) = (Keys(table), &mut Symbols::default());
    keys.refuse_what_only_mazes_have()?;
    let mut format = keys.format()?;
    let rules = keys.rules(&format, symbols)?;
    let limits = keys.limits(&format, &rules, symbols)?;
    let output = keys.output(symbols)?;
    format.long_symbols = std::mem::take(&mut symbols.long);
    Ok(Description {
        format,
        limits,
        rules,
        output,
    })
}

struct Keys<'a>(&'a Table);

impl<'a> Keys<'a> {
    fn get<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&'a Value) -> Parsed<T>,
    ) -> Result<Option<T>, BadKey> {
        (self.0.get(key).map(parse).transpose()).map_err(|kind| kind.at(key))
    }

    fn word<T: Copy>(&self, key: &str, words: &[(&'static str, T)]) -> Result<Option<T>, BadKey> {
        self.get(key, |value| word(text(value)?, words))
    }

    /// Which of `words` the list at `key` holds.
    fn flags<const N: usize>(
        &self,
        key: &str,
        words: [&'static str; N],
    ) -> Result<[bool; N], BadKey> {
        let listed = self.get(key, texts)?.unwrap_or_default();
        for each in &listed {
            word(each, &words.map(|it| (it, ()))).map_err(|kind| kind.at(key))?;
        }
        Ok(words.map(|it| listed.contains(&it)))
    }

    fn refuse_what_only_mazes_have(&self) -> Result<(), BadKey> {
        let promises = self.get("promises", texts)?.unwrap_or_default();
        let question = self.get("question", text)?;
        let uses = [
            (
                "question",
                matches!(question, Some("count-paths" | "all-paths")),
            ),
            (
                "promises",
                promises.contains(&"one-path") || promises.contains(&"one-shortest-path"),
            ),
            ("fill-in", self.get("fill-in", flag)? == Some(true)),
            (
                "published-answer",
                self.get("published-answer", text)?
                    .is_some_and(|it| !it.is_empty()),
            ),
        ];
        let used = uses.iter().find(|it| it.1);
        used.map_or(Ok(()), |it| Err(Kind::OnlyForMazes.at(it.0)))
    }

    fn most_cases(&self) -> Result<Option<usize>, BadKey> {
        let most = self.get("mazes", |it| number(it, 0..=MAX_CASES))?;
        Ok(most.filter(|&most| most > 0))
    }

    fn format(&self) -> Result<Format, BadKey> {
        let plain_lines = || vec![vec![Field::Rows, Field::Cols], vec![Field::Grid]];
        let cases = self.most_cases()?.map_or(Cases::One, |_| Cases::Counted);
        Ok(Format {
            lines: self
                .get("input", values::lines)?
                .unwrap_or_else(plain_lines),
            cases: self.word("cases", Cases::WORDS)?.unwrap_or(cases),
            separator: self.get("separator", text)?.unwrap_or_default().into(),
            count_from: self.get("count-from", |it| number(it, 0..=1))?.unwrap_or(1),
            col_first: self.get("col-first", flag)?.unwrap_or(false),
            long_symbols: Vec::new(),
        })
    }

    fn rules(&self, format: &Format, symbols: &mut Symbols) -> Result<Rules, BadKey> {
        let marks = self.get("marks", |value| match symbols.set(value)?[..] {
            [] => Ok([Places::Given, Places::Given]),
            [start, goal] => Ok([start, goal].map(|mark| Places::Marked(vec![mark]))),
            _ => Err(Kind::Expected(Wanted::Marks)),
        })?;
        let [start, goal] = marks.unwrap_or([Places::Given, Places::Given]);
        let mut places = |value: &Value| match value.as_str() {
            Some("") => Ok(Places::Given),
            Some("edge") => Ok(Places::Edge),
            Some("outside") => Ok(Places::Outside),
            _ => symbols.set(value).map(Places::Marked),
        };
        let starts = self.get("starts", &mut places)?.unwrap_or(start);
        let goals = self.get("goals", &mut places)?.unwrap_or(goal);
        let next = self.get("next", |value| match value.as_str() {
            Some("any") => Ok(Next::Any),
            Some("same") => Ok(Next::Same),
            Some("different") => Ok(Next::Different),
            _ => (symbols.table(value, Wanted::Next, Symbols::set)).map(Next::Listed),
        })?;
        let mut set = |key, default: &[u8]| {
            let set = self.get(key, |value| symbols.set(value))?;
            Ok(set.unwrap_or_else(|| default.into()))
        };
        let plain_moves = if format.has(Field::Layers) {
            Moves::Six
        } else {
            Moves::Four
        };
        let mut rules = Rules {
            open: set("open", b"0")?,
            wall: set("wall", b"1")?,
            keys: set("keys", b"")?,
            doors: set("doors", b"")?,
            portals: set("portals", b"")?,
            hazard: set("hazard", b"")?,
            starts,
            goals,
            moves: self.get("moves", values::moves)?.unwrap_or(plain_moves),
            costs: Costs::Unit,
            breaks: self.get("breaks", values::amount)?,
            next: next.unwrap_or(Next::Any),
            within: self.get("within", values::amount)?,
            one_off: self.word("one-off", OneOff::WORDS)?,
        };
        let costs = self.get("costs", |value| match value.as_str() {
            Some("digits") => {
                let digits = rules.floors().into_iter().filter(u8::is_ascii_digit);
                Ok(digits.map(|digit| (digit, digit - b'0')).collect())
            }
            _ => symbols.table(value, Wanted::Costs, |_, it| {
                Ok(number(it, 0..=MAX_COST)? as u8)
            }),
        })?;
        rules.costs = costs
            .filter(|it| !it.is_empty())
            .map_or(Costs::Unit, Costs::Listed);
        Ok(rules)
    }

    fn limits(
        &self,
        format: &Format,
        rules: &Rules,
        symbols: &mut Symbols,
    ) -> Result<Limits, BadKey> {
        let limit = |key, least| self.get(key, |value| range(value, least));
        // The limit of a field that may be absent, with its default, and its value if absent.
        let of_field = |field: Field, least, default, absent| match limit(field.word(), least)? {
            Some(_) if !format.has(field) => Err(Kind::NeedsField(field).at(field.word())),
            given if format.has(field) => Ok(given.unwrap_or(default)),
            _ => Ok(absent..=absent),
        };

        let table = |value| symbols.table(value, Wanted::Counts, |_, it| range(it, 0));
        let mut each = self.get("counts", table)?.unwrap_or_default();
        for &mark in rules.starts.symbols().iter().chain(rules.goals.symbols()) {
            if each.iter().all(|it| it.0 != mark) {
                each.push((mark, 1..=1));
            }
        }
        let count = |symbols: Vec<Symbol>, allowed| Count { symbols, allowed };
        let mut counts = Vec::from_iter(each.into_iter().map(|it| count(vec![it.0], it.1)));
        counts.extend(limit("wall-count", 0)?.map(|it| count(rules.wall.clone(), it)));
        counts.extend(limit("floor-count", 0)?.map(|it| count(rules.floors(), it)));

        let [border, distinct_ends, one_unreached_region] = self.flags(
            "promises",
            ["border", "distinct-ends", "one-unreached-region"],
        )?;
        let [start_on, goal_on] =
            (self.flags("may-be-wall", ["start", "goal"])?).map(|may_be_wall| {
                if may_be_wall {
                    rules.alphabet()
                } else {
                    rules.floors()
                }
            });
        let mut set = |key| self.get(key, |value| symbols.set(value));
        Ok(Limits {
            cases: match format.cases {
                Cases::One => 1..=1,
                _ => 1..=self.most_cases()?.unwrap_or(MAX_CASES),
            },
            layers: of_field(Field::Layers, 1, 1..=10, 1)?,
            rows: limit("rows", 1)?.unwrap_or(1..=100),
            cols: limit("cols", 1)?.unwrap_or(1..=100),
            k: of_field(Field::K, 0, 1..=10, 0)?,
            queries: of_field(Field::QueryCount, 1, 1..=100, 0)?,
            counts,
            start_on: set("start-on")?.unwrap_or(start_on),
            goal_on: set("goal-on")?.unwrap_or(goal_on),
            border: set("border")?.or(border.then(|| rules.wall.clone())),
            largest_region: self.get("largest-region", |it| number(it, 1..=MAX_NUMBER))?,
            distinct_ends,
            one_unreached_region,
        })
    }

    fn output(&self, symbols: &mut Symbols) -> Result<Output, BadKey> {
        let template = |key| Ok(self.get(key, values::template)?.flatten());
        let (given, no_path) = (template("output")?, template("no-path")?);
        let implied = (given.is_some() || no_path.is_some()).then_some(Question::SmallestPath);
        let question = self.word("question", Question::WORDS)?.or(implied);
        let plain = question.map_or("", |it| it.slots().first().map_or("Yes", |it| it.name()));
        let unreached = (question == Some(Question::Distances)).then(|| Template("-1".into()));
        let paint = self.get("paint", |value| {
            let mut paint = Paint::default();
            for (part, symbol) in value.as_table().ok_or(Kind::Expected(Wanted::Paint))? {
                let symbol = Some(symbols.one(text(symbol)?)?);
                match word(part, &[("reached", true), ("unreached", false)])? {
                    true => paint.reached = symbol,
                    false => paint.unreached = symbol,
                }
            }
            Ok(paint)
        })?;
        Ok(Output {
            question,
            template: given.unwrap_or(Template(plain.into())),
            no_path: no_path.or(unreached),
            counts_start: self.word("length-in", &[("moves", false), ("cells", true)])?
                == Some(true),
            order: self.get("order", values::order)?.unwrap_or_default(),
            cell: template("cell")?,
            cell_separator: self.get("cell-separator", text)?.unwrap_or("\n").into(),
            paint: paint.unwrap_or_default(),
        })
    }
}
