//! The four moves: their steps, their letters and their order.

use std::ops::Range;

use maze_solvers::{Direction, Order};

use super::{
    context::{Context, Proposals, content},
    edit::{Change, Slip},
};
use crate::syntax::{Kind, Node};

/// The places of one thing about each of the four moves, such as its step down or its letter.
type Column = [Range<usize>; 4];

/// A step in rows and in columns.
type Step = [i64; 2];

fn step(direction: Direction) -> Step {
    match direction {
        Direction::Down => [1, 0],
        Direction::Left => [0, -1],
        Direction::Right => [0, 1],
        Direction::Up => [-1, 0],
    }
}

fn four<T>(items: impl IntoIterator<Item = T>) -> Option<[T; 4]> {
    let mut items = Vec::from_iter(items);
    // A table that is counted from 1 has a first item for nothing.
    items.drain(..usize::from(items.len() == 5));
    items.try_into().ok()
}

/// Where a string of the four letters has each.
fn letters_of(text: Node<'_>) -> Option<Column> {
    let start = text.span().start + 1;
    let places = four((0..content(text).len()).map(|at| start + at..start + at + 1))?;
    content(text)
        .to_uppercase()
        .get(places[0].start - start..)?
        .parse::<Order>()
        .is_ok()
        .then_some(places)
}

/// The numbers and letters of a table's item, from left to right.
fn leaves(item: Node<'_>) -> Vec<Range<usize>> {
    let inner = |it: Node<'_>| it.span().start + 1..it.span().end - 1;
    match item.kind() {
        Kind::List => item.parts().into_iter().flat_map(leaves).collect(),
        Kind::Char | Kind::Text if content(item).len() == 1 => vec![inner(item)],
        _ => vec![item.span()],
    }
}

/// The tables of the moves.
struct Tables<'a> {
    source: &'a str,
    /// The items of each, which move together when the order changes.
    items: Vec<Column>,
    steps: Vec<Column>,
    letters: Vec<Column>,
}

impl<'a> Tables<'a> {
    fn find(context: &Context<'a>) -> Self {
        let source = context.tree.source;
        let strings = Vec::from_iter(context.tree.all(Kind::Text).filter_map(letters_of));
        let mut tables = Self {
            source,
            items: strings.clone(),
            steps: Vec::new(),
            letters: strings,
        };
        for items in context
            .tree
            .all(Kind::List)
            .filter_map(|it| four(it.parts()))
        {
            let rows = items.map(leaves);
            let width = rows.iter().map(Vec::len).min().unwrap_or(0);
            let known = tables.steps.len() + tables.letters.len();
            for column in (0..width).map(|at| rows.each_ref().map(|row| row[at].clone())) {
                let texts = column.each_ref().map(|it| &source[it.clone()]);
                if texts.iter().all(|it| ["-1", "0", "1"].contains(it)) && texts != ["0"; 4] {
                    tables.steps.push(column);
                } else if texts
                    .iter()
                    .all(|it| it.len() == 1 && "DLRUdlru".contains(it))
                {
                    tables.letters.push(column);
                }
            }
            if tables.steps.len() + tables.letters.len() > known {
                tables.items.push(items.map(Node::span));
            }
        }
        tables
    }

    fn texts(&self, column: &Column) -> [&'a str; 4] {
        column.each_ref().map(|it| &self.source[it.clone()])
    }

    fn rewritten(&self, column: &Column, texts: [String; 4]) -> Vec<Change> {
        let changes = column.iter().cloned().zip(texts);
        changes
            .filter(|(span, text)| self.source[span.clone()] != *text)
            .collect()
    }

    fn spelled(&self, column: &Column) -> Option<[Direction; 4]> {
        four(
            self.texts(column)
                .iter()
                .filter_map(|it| Direction::from_letter(it.as_bytes()[0].to_ascii_uppercase())),
        )
    }

    fn with_letters(&self, moves: [Direction; 4]) -> Vec<Change> {
        let letters = moves.map(|it| it.to_string());
        self.letters
            .iter()
            .flat_map(|it| self.rewritten(it, letters.clone()))
            .collect()
    }

    fn with_steps(&self, [rows, cols]: [&Column; 2], moves: [Direction; 4]) -> Vec<Change> {
        let axis = |column, axis: usize| {
            self.rewritten(column, moves.map(|it| step(it)[axis].to_string()))
        };
        [axis(rows, 0), axis(cols, 1)].concat()
    }

    /// The moves that the steps make. One that is no move, or comes twice, is the one that is missing.
    fn stepped(&self, [rows, cols]: [&Column; 2]) -> Vec<[Direction; 4]> {
        let steps = self
            .texts(rows)
            .into_iter()
            .zip(self.texts(cols))
            .map(|(row, col)| [row, col].map(|it| it.parse().unwrap_or(0)));
        let steps = Vec::from_iter(steps);
        let misses = |moves: &[Direction; 4]| {
            moves
                .iter()
                .zip(&steps)
                .filter(|(it, written)| step(**it) != **written)
                .count()
        };
        let fewest = Order::all().map(|it| misses(&it.moves())).min();
        Order::all()
            .map(Order::moves)
            .filter(|it| Some(misses(it)) == fewest)
            .take(4)
            .collect()
    }
}

/// Puts `items`, which stand for the moves `has`, in the order `wanted`.
fn reordered(source: &str, items: &Column, has: [Direction; 4], wanted: Order) -> Vec<Change> {
    let item_of = |wanted| {
        has.iter()
            .position(|&it| it == wanted)
            .map(|at| source[items[at].clone()].to_owned())
    };
    let changes = items
        .iter()
        .cloned()
        .zip(wanted.moves())
        .filter_map(|(span, it)| Some((span, item_of(it)?)));
    changes
        .filter(|(span, text)| source[span.clone()] != *text)
        .collect()
}

pub fn tables(context: &Context<'_>, edits: &mut Proposals) {
    let (tables, wanted) = (
        Tables::find(context),
        context.problem.order.unwrap_or_default(),
    );
    let spelled = tables.letters.first().and_then(|it| tables.spelled(it));
    let is_order_seen = context.problem.order.is_some();
    let mut found: Vec<Vec<Change>> = Vec::new();
    let mut orders = Vec::from_iter(
        context
            .wrong_orders
            .iter()
            .map(|it| it.moves())
            .chain(spelled),
    );
    // Either table may be that of the rows.
    let axes = tables
        .steps
        .first_chunk()
        .into_iter()
        .flat_map(|[a, b]| [[a, b], [b, a]]);
    for axes in axes {
        for stepped in tables.stepped(axes) {
            orders.push(stepped);
            found.push(tables.with_steps(axes, stepped));
            found.extend(
                [stepped, stepped.map(Direction::opposite)].map(|it| tables.with_letters(it)),
            );
        }
        found.extend(spelled.map(|it| tables.with_steps(axes, it)));
        found.extend(is_order_seen.then(|| {
            [
                tables.with_steps(axes, wanted.moves()),
                tables.with_letters(wanted.moves()),
            ]
            .concat()
        }));
    }
    let all_reordered = |has| {
        tables
            .items
            .iter()
            .flat_map(|it| reordered(tables.source, it, has, wanted))
            .collect()
    };
    found.extend(
        orders
            .into_iter()
            .filter(|_| is_order_seen)
            .map(all_reordered),
    );
    found.sort_by_key(Vec::len);
    for mut changes in found {
        changes.sort_by_key(|(span, _)| span.start);
        edits.add_all(Slip::Directions, changes);
    }
}

/// Four statements, one for each move, in the wrong order.
pub fn copied_blocks(context: &Context<'_>, edits: &mut Proposals) {
    for block in context.tree.all(Kind::Block) {
        for run in block.parts().array_windows::<4>() {
            let size = |it: &Node<'_>| it.descendants().count();
            let is_copy = |it: &Node<'_>| {
                it.kind() == run[0].kind() && size(it).abs_diff(size(&run[0])) <= size(it) / 3
            };
            if run.iter().all(is_copy) && !run[0].is(Kind::Declaration) {
                for order in context.wrong_orders.iter().take(3) {
                    let (items, wanted) = (
                        run.map(Node::span),
                        context.problem.order.unwrap_or_default(),
                    );
                    edits.add_all(
                        Slip::Directions,
                        reordered(context.tree.source, &items, order.moves(), wanted),
                    );
                }
            }
        }
    }
}
