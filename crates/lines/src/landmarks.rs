//! The parts that every maze program has, where a source leaves no doubt of them.

use crate::syntax::{Kind, Node, Tree};

/// The methods that put something into a queue, a stack or a heap.
#[rustfmt::skip]
pub const PUSHES: &[&str] = &[
    "push", "push_back", "emplace", "emplace_back", "add", "addLast", "offer", "offerLast",
    "append", "put", "heappush",
];

#[rustfmt::skip]
const READERS: &[&str] = &[
    "cin", "scanf", "scanf_s", "fscanf", "getchar", "getc", "fgetc", "gets", "fgets", "getline",
    "next", "nextInt", "nextLine", "nextToken", "readLine", "read", "input", "readline", "stdin",
];

const PRINTERS: &[&str] = &[
    "cout", "printf", "puts", "putchar", "print", "println", "write",
];

fn only<T>(all: impl IntoIterator<Item = T>) -> Option<T> {
    let mut all = all.into_iter();
    all.next().filter(|_| all.next().is_none())
}

/// Whether `node` takes something from the input.
pub fn reads_input(node: Node<'_>) -> bool {
    let is_used = |it: Node<'_>| {
        it.parent()
            .is_some_and(|it| !it.is(Kind::Declarator) && !it.is(Kind::Index))
            && !matches!(it.role(), "left" | "argument")
            || it.text() == "cin"
    };
    node.all(Kind::Name)
        .any(|it| READERS.contains(&it.text()) && is_used(it))
}

/// Whether `node` writes something to the output.
pub fn prints(node: Node<'_>) -> bool {
    let is_setting =
        |it: Node<'_>| it.text() == "cout" && it.parent().is_some_and(|it| it.is(Kind::Member));
    (node.all(Kind::Name)).any(|it| PRINTERS.contains(&it.text()) && !is_setting(it))
}

/// The one statement that reads within a loop, and so reads the cells.
pub fn cell_reader<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let statements = tree.all(Kind::Statement).chain(tree.all(Kind::Declaration));
    let is_repeated = |it: &Node<'_>| {
        it.within(Kind::Loop).is_some() || it.all(Kind::Token).any(|it| it.text() == "for")
    };
    only(statements.filter(|&it| reads_input(it)).filter(is_repeated))
}

pub fn heap<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let names = ["priority_queue", "PriorityQueue"];
    let is_heap = |it: &Node<'_>| names.iter().any(|name| it.text().contains(name));
    let is_push = |it: &Node<'_>| it.calls(&["heappush"]) && it.within(Kind::Loop).is_some();
    (tree.all(Kind::Declaration).find(is_heap)).or_else(|| tree.all(Kind::Call).find(is_push))
}

/// The first call by which a depth-first search goes on. One that walks back makes a single call.
pub fn descent<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let of_function = |function: Node<'a>| {
        let mut calls = function.all(Kind::Call).filter(|it| it.is_recursive());
        let first = calls.next()?;
        (first.within(Kind::Loop).is_some() || calls.next().is_some()).then_some(first)
    };
    only(tree.all(Kind::Function).filter_map(of_function))
}

/// Whether `each` goes through the four moves, in a loop of its own or one by one.
fn tries_moves(each: Node<'_>) -> bool {
    let has_choice = each.all(Kind::Loop).count() > 1 || each.all(Kind::If).count() > 3;
    has_choice && each.all(Kind::If).next().is_some() && !reads_input(each)
}

/// The outermost loops that try moves: the search and, in some programs, the walk back.
fn walks<'a>(tree: &'a Tree<'a>) -> Vec<Node<'a>> {
    let is_outermost = |it: &Node<'_>| !it.within(Kind::Loop).is_some_and(tries_moves);
    let walks = tree.all(Kind::Loop).filter(|&it| tries_moves(it));
    walks.filter(is_outermost).collect()
}

/// The loop of a breadth-first search, or else the function of a depth-first one.
fn search<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    (descent(tree).map(Node::function)).or_else(|| walks(tree).first().copied())
}

/// The loop that looks among a cell's neighbours for the way back, once the search is over.
pub fn walk_back<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let is_recursive = |it: &Node<'_>| it.function().all(Kind::Call).any(Node::is_recursive);
    let chooses = |it: &Node<'_>| it.all(Kind::If).next().is_some() && is_recursive(it);
    match walks(tree)[..] {
        [_, back] => Some(back),
        [_] => only(tree.all(Kind::Loop).filter(chooses)),
        _ => None,
    }
}

/// The statement that a breadth-first search comes to when its queue is empty.
pub fn after_search<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let search = search(tree).filter(|it| it.is(Kind::Loop))?;
    let mut later = search
        .parent()?
        .parts()
        .into_iter()
        .skip_while(|it| *it != search);
    later.nth(1)
}

/// The statement that sets a search going: its first push, or the call from outside.
pub fn launch<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let search = search(tree)?;
    let outside = tree.all(Kind::Call).filter(|it| !search.holds(*it));
    if search.is(Kind::Function) {
        let name = search.declared_name()?.text();
        return only(outside.filter(|it| it.calls(&[name])));
    }
    let is_before = |it: &Node<'_>| it.function() == search.function() && it.line() < search.line();
    let pushes = outside.filter(|it| it.calls(PUSHES) && !reads_input(*it));
    pushes.filter(is_before).last()
}

/// The test by which a search knows that it has come to the goal: of both its row and its column.
pub fn goal_test<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let is_goal_test = |test: &Node<'_>| {
        let is_equal = |it: &Node<'_>| {
            it.operator() == "==" && it.all(Kind::Index).all(|it| it.indexed().1.len() < 2)
        };
        let is_both = |it: Node<'_>| {
            ["&&", "and"].contains(&it.operator())
                && it
                    .parts()
                    .iter()
                    .map(|it| it.bare())
                    .all(|it| is_equal(&it))
        };
        test.condition()
            .is_some_and(|it| it.all(Kind::Binary).any(is_both))
    };
    search(tree)?.all(Kind::If).find(is_goal_test)
}

/// The first assignment that fills a cell of a table from the cell above it or to its left.
pub fn recurrence<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let is_recurrence = |assignment: &Node<'_>| {
        let Some((target, value)) = assignment.child("left").zip(assignment.child("right")) else {
            return false;
        };
        let table = target.indexed().0.text();
        let is_earlier = |cell: Node<'_>| {
            let (array, indices) = cell.indexed();
            array.text() == table
                && indices.len() == 2
                && indices.iter().any(|it| it.operator() == "-")
        };
        value.all(Kind::Index).any(is_earlier)
    };
    tree.all(Kind::Assign).find(is_recurrence)
}

/// The statements that print.
pub fn printings<'a>(tree: &'a Tree<'a>) -> Vec<Node<'a>> {
    tree.all(Kind::Statement).filter(|&it| prints(it)).collect()
}
