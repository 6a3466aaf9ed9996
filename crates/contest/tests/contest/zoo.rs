//! Wrong programs, written as contestants write them and apart from the library's own models.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use maze_contest::{MazeProblem, Puzzle, Solution, problem::Question};
use maze_solvers::{Cell, Direction, Direction::*, Ends, Maze, Order, Path, Size, dfs};

type Answering = dyn Fn(&MazeProblem, &Puzzle) -> String;

pub struct Program {
    pub name: String,
    answer: Box<Answering>,
    finds_one_path: bool,
}

impl Program {
    pub fn run(&self, problem: &MazeProblem, input: &[Puzzle]) -> String {
        input
            .iter()
            .map(|puzzle| (self.answer)(problem, puzzle))
            .collect()
    }

    pub fn applies_to(&self, problem: &MazeProblem) -> bool {
        !(self.finds_one_path && problem.rules.question.is_exhaustive())
    }

    pub fn named(name: &str) -> Self {
        all().into_iter().find(|it| it.name == name).expect(name)
    }
}

fn program(
    name: impl Into<String>,
    answer: impl Fn(&MazeProblem, &Puzzle) -> String + 'static,
) -> Program {
    Program {
        name: name.into(),
        answer: Box::new(answer),
        finds_one_path: false,
    }
}

/// A program that prints one path, or what follows from it, in the problem's form.
fn searcher(
    name: impl Into<String>,
    search: impl Fn(&Puzzle, Order) -> Option<Path> + 'static,
) -> Program {
    let answer = move |problem: &MazeProblem, puzzle: &Puzzle| {
        let found = search(puzzle, problem.rules.order);
        print(
            problem,
            puzzle,
            found.map_or(Solution::NoPath, Solution::Shortest),
        )
    };
    Program {
        finds_one_path: true,
        ..program(name, answer)
    }
}

/// A program that is right about the puzzle that it believes it was given.
fn misreader(name: &str, misread: impl Fn(&Puzzle) -> Puzzle + 'static) -> Program {
    program(name, move |problem, puzzle| {
        let seen = misread(puzzle);
        let mut search = dfs::Search::new(&seen.maze, seen.ends, problem.rules.order);
        match problem.rules.question.is_exhaustive() && search.nth(500_000).is_some() {
            true => "too slow\n".into(),
            false => right_answer(problem, &seen),
        }
    })
}

fn print(problem: &MazeProblem, puzzle: &Puzzle, solution: Solution) -> String {
    problem.answer(std::slice::from_ref(puzzle), &[solution])
}

fn right_answer(problem: &MazeProblem, puzzle: &Puzzle) -> String {
    let input = std::slice::from_ref(puzzle);
    problem.answer(input, &problem.solve(input, Default::default()).unwrap())
}

/// The 23 wrong orders and the 24 ways to break ties from the goal.
pub fn tie_breakers() -> Vec<Program> {
    let orders = Order::all().skip(1).map(|order| {
        program(format!("order {order}"), move |problem, puzzle| {
            right_answer(&problem.clone().with_order(order), puzzle)
        })
    });
    let from_goal = Order::all().map(|order| {
        searcher(format!("from goal {order}"), move |it, _| {
            walk_back(it, order)
        })
    });
    orders.chain(from_goal).collect()
}

pub fn all() -> Vec<Program> {
    let mut zoo = tie_breakers();
    zoo.extend(wrong_searches());
    zoo.extend(bidirectional());
    zoo.extend(wrong_printing());
    zoo.extend(wrong_reading());
    zoo.extend(wrong_backtracking());
    zoo
}

fn wrong_searches() -> Vec<Program> {
    let stepping = |name: &str, step: fn(&Maze, Cell, Direction) -> Option<Cell>| {
        searcher(name, move |puzzle, order| {
            search(puzzle, order, step, Discipline::Queue)
        })
    };
    let mut zoo = vec![
        stepping("never L", |maze, at, to| {
            maze.step(at, to).filter(|_| to != Left)
        }),
        stepping("never U", |maze, at, to| {
            maze.step(at, to).filter(|_| to != Up)
        }),
        stepping("only D and R", |maze, at, to| {
            maze.step(at, to).filter(|_| matches!(to, Down | Right))
        }),
        stepping("row > 0", |maze, at, to| {
            maze.step(at, to).filter(|it| it.row > 0)
        }),
        stepping("col > 0", |maze, at, to| {
            maze.step(at, to).filter(|it| it.col > 0)
        }),
        stepping("never up to row 0", |maze, at, to| {
            maze.step(at, to).filter(|it| to != Up || it.row > 0)
        }),
        stepping("never left to column 0", |maze, at, to| {
            maze.step(at, to).filter(|it| to != Left || it.col > 0)
        }),
        stepping("bounds swapped", |maze, at, to| {
            let Size { rows, cols } = maze.size();
            maze.step(at, to)
                .filter(|it| it.row < cols && it.col < rows)
        }),
        stepping("flat index wraps", |maze, at, to| {
            let (size, (down, right)) = (maze.size(), to.step());
            let index = size
                .index_of(at)
                .checked_add_signed(down * size.cols as isize + right)?;
            Some(Cell::new(index / size.cols, index % size.cols)).filter(|&it| maze.is_open(it))
        }),
        stepping("index -1 wraps", |maze, at, to| {
            let (Size { rows, cols }, next) = (maze.size(), at.moved(to));
            let wrap = |at, len: usize| if at == usize::MAX { len - 1 } else { at };
            Some(Cell::new(wrap(next.row, rows), wrap(next.col, cols)))
                .filter(|&it| maze.is_open(it))
        }),
        searcher("first DFS path", first_dfs_path),
        searcher("goal tested on push", |puzzle, order| {
            puzzle.shortest(order).filter(|path| !path.is_empty())
        }),
    ];
    for discipline in [
        Discipline::Stack,
        Discipline::LastParent,
        Discipline::ByCell,
        Discipline::AStar(1.0),
    ] {
        zoo.push(searcher(format!("{discipline:?}"), move |puzzle, order| {
            search(puzzle, order, Maze::step, discipline)
        }));
    }
    for most in [127, 255, 500, 800, 999, 9_999, 32_767, 65_535, 500_000] {
        zoo.push(searcher(
            format!("infinity {most}"),
            move |puzzle, order| puzzle.shortest(order).filter(|path| path.len() <= most),
        ));
    }
    zoo
}

/// A* with `weight` times the Manhattan distance.
pub fn weighted_a_star(weight: f64) -> Program {
    searcher(format!("A* with weight {weight}"), move |puzzle, order| {
        search(puzzle, order, Maze::step, Discipline::AStar(weight))
    })
}

/// The two ways to write a BFS whose queue is a ring of `len` cells. If the indices wrap, a full
/// ring looks empty; if they run on, it overwrites its oldest cells.
pub fn ring_queues(len: usize) -> [Program; 2] {
    [("wrapping", len), ("running", usize::MAX)].map(|(name, period)| {
        searcher(format!("ring of {len}, {name}"), move |puzzle, order| {
            let (size, Ends { start, goal }) = (puzzle.size(), puzzle.ends);
            let mut arrival = vec![None; size.area()];
            let (mut ring, mut head, mut tail) = (vec![start; len], 0, 1);
            while head != tail {
                let cell = ring[head % len];
                head = (head + 1) % period;
                for direction in order.moves() {
                    if let Some(next) = puzzle.maze.step(cell, direction)
                        && next != start
                        && arrival[size.index_of(next)].is_none()
                    {
                        arrival[size.index_of(next)] = Some(direction);
                        ring[tail % len] = next;
                        tail = (tail + 1) % period;
                    }
                }
            }
            let (mut cell, mut moves) = (goal, VecDeque::new());
            while cell != start {
                let direction: Direction = arrival[size.index_of(cell)]?;
                moves.push_front(direction);
                cell = cell.moved(direction.opposite());
            }
            Some(moves.into_iter().collect())
        })
    })
}

/// Searches that are right up to a meeting point, and finish with a BFS from the goal.
pub fn bidirectional() -> Vec<Program> {
    let mut zoo = Vec::new();
    for back_order in Order::all() {
        zoo.push(searcher(
            format!("bidirectional {back_order}"),
            move |puzzle, order| {
                let path = puzzle.shortest(order)?;
                let half = path.len() / 2;
                let (start, goal) = (puzzle.ends.goal, path.cells(puzzle.ends.start).nth(half)?);
                let back =
                    maze_solvers::fast::solve(&puzzle.maze, Ends { start, goal }, back_order)?;
                Some(
                    path.moves()
                        .take(half)
                        .chain(back.backwards().moves())
                        .collect(),
                )
            },
        ));
    }
    zoo
}

fn wrong_printing() -> Vec<Program> {
    let editing = |name: &str, edit: fn(Vec<Direction>) -> Vec<Direction>| {
        searcher(name, move |puzzle, order| {
            Some(
                edit(puzzle.shortest(order)?.moves().collect())
                    .into_iter()
                    .collect(),
            )
        })
    };
    vec![
        editing("reversed", |moves| moves.into_iter().rev().collect()),
        editing("first move dropped", |moves| {
            moves.into_iter().skip(1).collect()
        }),
        editing("last move dropped", |moves| {
            moves[..moves.len().saturating_sub(1)].into()
        }),
        editing("buffer of 200", |moves| {
            moves.into_iter().take(200).collect()
        }),
        editing("U printed as L", |moves| {
            let swap = |each| match each {
                Up => Left,
                Left => Up,
                other => other,
            };
            moves.into_iter().map(swap).collect()
        }),
        program("other unit", |problem, puzzle| {
            use maze_contest::problem::Unit;
            let is_moves = problem.format.output.length_in == Unit::Moves;
            let unit = if is_moves { Unit::Cells } else { Unit::Moves };
            let other = problem
                .changed(|it| it.format.output.length_in = unit)
                .unwrap();
            right_answer(&other, puzzle)
        }),
        program("other base", |problem, puzzle| {
            let other = problem
                .changed(|it| it.format.count_from = 1 - problem.format.count_from)
                .unwrap();
            right_answer(&other, puzzle)
        }),
        program("no-path forgotten", |problem, puzzle| {
            match puzzle.shortest(problem.rules.order) {
                Some(_) => right_answer(problem, puzzle),
                None => "\n".into(),
            }
        }),
    ]
}

fn wrong_reading() -> Vec<Program> {
    let with_maze = |name, is_open: fn(&Puzzle, Cell) -> bool| {
        misreader(name, move |puzzle| Puzzle {
            maze: Maze::from_fn(puzzle.size(), |cell| is_open(puzzle, cell)),
            ends: puzzle.ends,
        })
    };
    let with_ends = |name, map: fn(Ends) -> Ends| {
        misreader(name, move |puzzle| {
            let ends = map(puzzle.ends);
            let is_open = |cell| cell == ends.start || puzzle.maze.is_open(cell);
            Puzzle {
                maze: Maze::from_fn(puzzle.size(), is_open),
                ends,
            }
        })
    };
    fn both(ends: Ends, map: fn(Cell) -> Cell) -> Ends {
        Ends {
            start: map(ends.start),
            goal: map(ends.goal),
        }
    }
    vec![
        with_maze("no walls", |_, _| true),
        with_maze("0 and 1 confused", |it, at| {
            !it.maze.is_open(at) || at == it.ends.start
        }),
        with_maze("start unchecked", |it, at| {
            it.maze.is_open(at) || at == it.ends.start
        }),
        with_maze("goal unchecked", |it, at| {
            it.maze.is_open(at) || at == it.ends.goal
        }),
        with_maze("shared rows", |it, at| {
            it.maze.is_open(Cell::new(it.size().rows - 1, at.col))
        }),
        with_ends("ends swapped", Ends::swapped),
        with_ends("ends column first", |ends| {
            both(ends, |at| Cell::new(at.col, at.row))
        }),
        with_ends("ends from the wrong base", |ends| {
            both(ends, |at| at.moved(Down).moved(Right))
        }),
        misreader("corners assumed", |it| {
            let mut seen = Puzzle::between_corners(it.maze.clone());
            seen.maze.set_open(seen.ends.start, true);
            seen
        }),
    ]
}

fn wrong_backtracking() -> Vec<Program> {
    let backtracker = |name, marks_start: bool, unmarks: bool| {
        program(name, move |problem: &MazeProblem, puzzle: &Puzzle| {
            if !problem.rules.question.is_exhaustive() || !puzzle.maze.is_open(puzzle.ends.start) {
                return right_answer(problem, puzzle);
            }
            let mut walk = Backtracker {
                free: puzzle.maze.clone(),
                goal: puzzle.ends.goal,
                order: problem.rules.order,
                unmarks,
                moves: Vec::new(),
                paths: Vec::new(),
            };
            walk.free.set_open(puzzle.ends.start, !marks_start);
            walk.from(puzzle.ends.start);
            let solution = match problem.rules.question {
                _ if walk.paths.is_empty() => Solution::NoPath,
                Question::CountPaths => Solution::Count(walk.paths.len().into()),
                _ => Solution::All(walk.paths),
            };
            print(problem, puzzle, solution)
        })
    };
    vec![
        backtracker("start unmarked", false, true),
        backtracker("never unmarks", true, false),
    ]
}

struct Backtracker {
    free: Maze,
    goal: Cell,
    order: Order,
    unmarks: bool,
    moves: Vec<Direction>,
    paths: Vec<Path>,
}

impl Backtracker {
    fn from(&mut self, cell: Cell) {
        if cell == self.goal {
            return self.paths.push(self.moves.iter().copied().collect());
        }
        for direction in self.order.moves() {
            if let Some(next) = self.free.step(cell, direction) {
                self.free.set_open(next, false);
                self.moves.push(direction);
                self.from(next);
                self.moves.pop();
                self.free.set_open(next, self.unmarks || next == self.goal);
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Discipline {
    Queue,
    Stack,
    LastParent,
    /// Dijkstra's algorithm with a heap of (distance, row, column).
    ByCell,
    /// With this weight on the Manhattan distance.
    AStar(f64),
}

fn search(
    puzzle: &Puzzle,
    order: Order,
    step: fn(&Maze, Cell, Direction) -> Option<Cell>,
    discipline: Discipline,
) -> Option<Path> {
    let (size, Ends { start, goal }) = (puzzle.size(), puzzle.ends);
    let mut distance = vec![usize::MAX; size.area()];
    let mut parent = vec![None; size.area()];
    let mut heap = BinaryHeap::from([(Reverse(0), Reverse(start))]);
    let mut pushes = 0;
    distance[size.index_of(start)] = 0;
    while let Some((_, Reverse(mut cell))) = heap.pop() {
        if cell == goal {
            let mut moves = VecDeque::new();
            while let Some((from, direction)) = parent[size.index_of(cell)] {
                moves.push_front(direction);
                cell = from;
            }
            return Some(moves.into_iter().collect());
        }
        let far = distance[size.index_of(cell)] + 1;
        for direction in order.moves() {
            let Some(next) = step(&puzzle.maze, cell, direction) else {
                continue;
            };
            let known = distance[size.index_of(next)];
            let is_new =
                known == usize::MAX || (matches!(discipline, Discipline::AStar(_)) && far < known);
            if is_new || (discipline == Discipline::LastParent && far == known) {
                parent[size.index_of(next)] = Some((cell, direction));
            }
            if is_new {
                distance[size.index_of(next)] = far;
                pushes += 1;
                let priority = match discipline {
                    Discipline::Queue | Discipline::LastParent => pushes,
                    Discipline::Stack => usize::MAX - pushes,
                    Discipline::ByCell => far,
                    Discipline::AStar(weight) => {
                        let left = next.row.abs_diff(goal.row) + next.col.abs_diff(goal.col);
                        ((far as f64 + weight * left as f64) * 1e6) as usize
                    }
                };
                heap.push((Reverse(priority), Reverse(next)));
            }
        }
    }
    None
}

/// Measures distances from the start, then walks back from the goal taking the first move that fits.
fn walk_back(puzzle: &Puzzle, order: Order) -> Option<Path> {
    let (size, maze) = (puzzle.size(), &puzzle.maze);
    let mut distance = vec![None; size.area()];
    let mut queue = VecDeque::from([(puzzle.ends.start, 0)]);
    while let Some((cell, far)) = queue.pop_front() {
        if maze.is_open(cell) && distance[size.index_of(cell)].is_none() {
            distance[size.index_of(cell)] = Some(far);
            queue.extend(Direction::ALL.map(|to| (cell.moved(to), far + 1)));
        }
    }
    let mut cell = puzzle.ends.goal;
    let mut moves = VecDeque::new();
    for far in (0..distance[size.index_of(cell)]?).rev() {
        let fits = |to: &Direction| {
            (maze.step(cell, to.opposite()))
                .is_some_and(|it| distance[size.index_of(it)] == Some(far))
        };
        let direction = order.moves().into_iter().find(fits)?;
        moves.push_front(direction);
        cell = cell.moved(direction.opposite());
    }
    Some(moves.into_iter().collect())
}

fn first_dfs_path(puzzle: &Puzzle, order: Order) -> Option<Path> {
    let mut unseen = puzzle.maze.clone();
    let (mut cell, mut moves) = (puzzle.ends.start, Vec::new());
    while cell != puzzle.ends.goal {
        unseen.set_open(cell, false);
        match order
            .moves()
            .into_iter()
            .find(|&to| unseen.step(cell, to).is_some())
        {
            Some(direction) => {
                moves.push(direction);
                cell = cell.moved(direction);
            }
            None => cell = cell.moved(moves.pop()?.opposite()),
        }
    }
    Some(moves.into_iter().collect())
}
