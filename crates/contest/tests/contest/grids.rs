//! Grid problems: their keys, inputs, answers and checker.

use std::{collections::BTreeMap, fs};

use maze_contest::{
    FaultKind,
    grid::{
        BUILTINS, BadKey, BadKeyKind, Board, Field, GridProblem, Input, InputErrorKind, Marks,
        OneOff, Places, Role, Shape, Wanted,
    },
};
use maze_solvers::{Cell, Direction};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use toml::Table;

fn keys(file: &str) -> Table {
    let mut keys: Table = file.parse().unwrap();
    keys.retain(|key, _| !["title", "statement", "time-limit", "memory-limit"].contains(&key));
    keys
}

/// A built-in problem, or one whose keys are separated by `;`.
fn open(name: &str) -> Result<GridProblem, BadKey> {
    let file = BUILTINS
        .iter()
        .find(|it| it.0 == name)
        .map_or(name, |it| it.1);
    GridProblem::from_keys(&keys(&file.replace(';', "\n")))
}

fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

/// Each input is as we would write it, and most hold their problem's trap.
const EXAMPLES: &[(&str, &str, &str)] = &[
    (
        "poj-2251",
        "2 1 2/S#//.E//1 1 3/S#E//0 0 0",
        "Escaped in 2 minute(s)./Trapped!",
    ),
    (
        "uva-11624",
        "3/1 1/J/3 3/###/#J./##F/3 4/####/#J../F###",
        "1/IMPOSSIBLE/3",
    ),
    ("hdu-1241", "2 4/@**@/*@**/1 1/*/0 0", "2/0"),
    ("luogu-p1443", "2 3 1 1", "0 -1 -1/-1 -1 1"),
    ("luogu-p1596", "3 3/W.W/.W./W..", "1"),
    ("luogu-p1162", "3/0 1 0/1 0 1/0 1 0", "0 1 0/1 2 1/0 1 0"),
    ("luogu-p1825", "5 5/#####/#@A.=/#####/#A.##/#####", "5"),
    ("luogu-p1141", "2 2/01/00/1 1/2 1", "3/1"),
    ("luogu-p1649", "3/A . ./. . ./x . B", "1"),
    ("poj-1979", "4 1/.@#./0 0", "2"),
    ("ybt-1251", "1 3/@.*/1 3/@#*/0 0", "2/-1"),
    ("acwing-173", "2 3/100/001", "0 1 1/1 1 0"),
    ("acwing-188", "3 2/K**/**H", "1"),
    ("luogu-p8673", "3 2/.%#/X##/X..", "-1"),
    ("luogu-p8673", "3 3/.%#/X##/X..", "6"),
    ("luogu-p8662", "5/...../.#.#./...#./.###./.....", "2"),
    ("luogu-p8662", "5/...../..#../.###./..#../.....", "0"),
    ("luogu-p8628", "4/A + + B/+ - + -/+ + + +/+ + + +", "5"),
    ("luogu-p9425", "1 3 3/AAB", "-1"),
    ("luogu-p9425", "1 3 4/AAB", "4"),
    ("lanqiao-149", "2 4/g.../..../2", "ggg./gg.."),
    ("boj-2667", "5/11011/00000/10000/00000/00000", "3/1/2/2"),
    ("boj-1012", "1/3 2 3/2 0/0 1/2 1", "2"),
    ("boj-7562", "2/4/0 0/3 3/4/1 1/1 1", "2/0"),
    ("boj-7576", "3 2/1 -1 0/0 0 0", "4"),
    ("boj-7576", "2 2/0 -1/-1 -1", "-1"),
    ("boj-7569", "2 2 2/1 -1/-1 0/0 0/-1 0", "4"),
    ("boj-2206", "1 1/0", "1"),
    ("boj-2206", "3 5/01010/00011/11110", "-1"),
    ("boj-2206", "2 5/01010/00010", "6"),
    ("boj-14442", "1 4 2/0110", "4"),
    ("boj-1261", "3 2/011/110", "2"),
    (
        "boj-4485",
        "2/1 9/2 3/2/0 0/0 0/0",
        "Problem 1: 6/Problem 2: 0",
    ),
    ("boj-1194", "1 6/1Ba0A1", "4"),
    ("cses-1192", "2 3/.#./#..", "2"),
    ("cses-1194", "3 4/####/#A../M###", "YES/2/RR"),
    ("cses-1194", "1 2/AM", "YES/0/"),
    (
        "cases='until-end';question='reachable';no-path='#{case} No'",
        "1 1/0/1 3/010",
        "Yes/#2 No",
    ),
    (
        "input=['grid'];wall='#*';no-path='-1';order='RDLU'",
        "00*/000",
        "RDR",
    ),
    (
        "moves=[[0,2],[1,0]];question='distances';no-path='x'",
        "2 3/010/100",
        "0 x 1/x x 2",
    ),
    (
        "open='ab';next='same';question='regions';output='{largest}'",
        "2 3/aab/bab",
        "3",
    ),
    (
        "open='abc';next={a='b',b='c',c='a'};question='reached'",
        "1 5/abcba",
        "3",
    ),
    (
        "open='.~';costs={'~'=5};question='length'",
        "3 3/.~./.~./.~.",
        "8",
    ),
];

#[test]
fn examples_are_read_answered_and_written_back() {
    for &(name, text, answer) in EXAMPLES {
        let problem = open(name).unwrap();
        let input = problem.read(&lines(text)).unwrap();
        assert_eq!(problem.answer(&input), lines(answer), "{name}: {text}");
        assert_eq!(problem.write(&input), lines(text), "{name}");
        let loose = format!("\u{feff}\n {}", text.replace('/', " \r\n\r\n"));
        assert_eq!(problem.read(&loose).as_ref(), Ok(&input), "{name}");
        for end in 0..text.trim_end_matches([' ', '0']).len() {
            assert_ne!(
                problem.read(&lines(&text[..end])).as_ref(),
                Ok(&input),
                "{name}: {end}"
            );
        }
    }
    assert!(
        BUILTINS
            .iter()
            .all(|it| EXAMPLES.iter().any(|example| example.0 == it.0))
    );
}

#[test]
fn only_files_beyond_mazes_need_a_grid_problem() {
    assert!(
        BUILTINS
            .iter()
            .all(|it| GridProblem::is_needed_by(&keys(it.1)))
    );
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released");
    let paths = fs::read_dir(released).unwrap().map(|it| it.unwrap().path());
    let files = Vec::from_iter(paths.filter(|it| it.extension().unwrap() == "toml"));
    assert!(files.len() > 18);
    for file in files {
        let mut keys = keys(&fs::read_to_string(&file).unwrap());
        keys.remove("base");
        assert!(!GridProblem::is_needed_by(&keys), "{file:?}");
        let refusal = GridProblem::from_keys(&keys).err().map(|it| it.kind);
        assert!(
            matches!(refusal, None | Some(BadKeyKind::OnlyForMazes)),
            "{file:?}"
        );
    }
}

#[test]
fn a_format_alone_promises_nothing() {
    let problem = open("input=['side k','grid'];open='abc';wall='#'").unwrap();
    assert!(!problem.has_question());
    assert_eq!(problem.answer(&problem.read("2 3\n#a\nb#").unwrap()), "");
}

#[test]
fn bad_keys_are_named() {
    use BadKeyKind::*;
    for (file, key, kind) in [
        ("hazards='F'", "hazards", Unknown("hazard")),
        ("moves=[[0,0]]", "moves", Expected(Wanted::Moves)),
        ("moves='six'", "moves", NeedsField(Field::Layers)),
        ("rows=[5,2]", "rows", OutOfRange(5..=1_000_000_000)),
        ("starts='1'", "starts", TwoRoles("1".into(), "wall")),
        ("costs={x=2}", "costs", UnknownSymbol("x".into())),
        ("wall=['-1']", "separator", Expected(Wanted::Separator)),
        ("keys='ab';doors='A'", "doors", Expected(Wanted::Doors)),
        ("breaks='k'", "breaks", NeedsField(Field::K)),
        ("breaks=1;hazard='F'", "hazard", Clashes("breaks")),
        ("breaks=1000000000", "rows", TooManyStates(1 << 25)),
        ("input=[]", "input", NeedsField(Field::Grid)),
        (
            "input=['side','floors']",
            "input",
            NeedsField(Field::FloorCount),
        ),
        ("moves='eight';no-path='-1'", "question", PathNotWritable),
        (
            "moves=[[0,1]];question='regions'",
            "question",
            NotReversible,
        ),
        (
            "moves='eight';question='count-paths'",
            "question",
            OnlyForMazes,
        ),
        ("question='paint'", "question", NeedsKey("paint")),
    ] {
        assert_eq!(
            open(file),
            Err(BadKey {
                key: key.into(),
                kind
            }),
            "{file}"
        );
    }
}

#[test]
fn bad_inputs_are_placed() {
    use InputErrorKind::*;
    let symbols = |texts: &[&str]| Vec::from_iter(texts.iter().map(|it| it.to_string()));
    let wrong_symbol = |col, texts| WrongSymbol {
        cell: Cell::new(0, col),
        symbols: symbols(texts),
    };
    for (id, text, place, kind) in [
        ("poj-1979", "1 1/@", (2, 2), MissingZeros),
        ("poj-1979", "1 1/@/0 0/1", (4, 1), ExpectedEnd("1".into())),
        (
            "cses-1192",
            "2 2/../.",
            (3, 1),
            WrongCellCount {
                found: 1,
                wanted: 2,
            },
        ),
        (
            "cses-1192",
            "1 2/.墙",
            (2, 2),
            NotASymbol {
                found: "墙".into(),
                symbols: symbols(&[".", "#"]),
            },
        ),
        ("boj-1012", "1/2 2 2/1 1/1 1", (4, 1), ListedTwice),
        (
            "luogu-p1825",
            "3 4/####/#@A=/####",
            (1, 1),
            UnpairedPortal("A".into()),
        ),
        (
            "luogu-p1825",
            "2 2/#@/#=",
            (1, 1),
            wrong_symbol(1, &["#", "="]),
        ),
        ("luogu-p9425", "1 1 1/B", (1, 1), wrong_symbol(0, &["A"])),
        ("acwing-188", "2 1/KH", (1, 1), NoPath),
        ("luogu-p1162", "1/0", (1, 1), UnreachedRegions(0)),
        (
            "largest-region=1",
            "1 2/00",
            (1, 1),
            RegionTooLarge { found: 2, most: 1 },
        ),
    ] {
        let error = open(id).unwrap().read(&lines(text)).unwrap_err();
        assert_eq!(
            ((error.line, error.column), error.kind),
            (place, kind),
            "{id}: {text}"
        );
    }
}

#[test]
fn any_safe_walk_is_accepted_and_nothing_else() {
    use FaultKind::*;
    let problem = open("cses-1194").unwrap();
    let input = problem
        .read(&lines("4 6/######/..A..M/#..###/######"))
        .unwrap();
    let fault = |output| {
        problem
            .check_path(&input, &lines(output))
            .unwrap()
            .err()
            .map(|it| it.kind)
    };
    for right in ["YES/2/LL", "YES 4 DLUL", "YES/4/LRLL"] {
        assert_eq!(fault(right), None, "{right}");
    }
    assert!(matches!(fault(""), Some(Missing { .. })));
    assert!(matches!(fault("NO"), Some(DeniesPath { .. })));
    assert!(matches!(fault("2/LL"), Some(Incomplete(_))));
    assert!(matches!(fault("YES2/LL"), Some(Spelling(_))));
    assert!(matches!(fault("YES/3/LL"), Some(WrongNumber { .. })));
    assert!(matches!(fault("YES/2/Lx"), Some(BadLetter('x'))));
    assert!(matches!(fault("YES/1/U"), Some(HitsWall { .. })));
    assert!(matches!(fault("YES/3/LLL"), Some(LeavesGrid { .. })));
    assert!(matches!(fault("YES/1/L"), Some(MissesAllGoals { .. })));
    assert!(matches!(fault("YES/2/LL/done"), Some(OutputAfter(_))));
    assert!(matches!(fault("YES/3/RRR"), Some(MeetsHazard(_))) && fault("YES/6/DUDULL").is_some());
}

#[test]
fn any_shortest_path_is_accepted_in_each_case() {
    let problem =
        open("cases='until-end';question='any-path';cell='({row},{col})';no-path='-1'").unwrap();
    let input = problem.read(&lines("1 1/0/2 2/00/00/1 3/010")).unwrap();
    let check = |second| {
        problem
            .check_path(&input, &format!("(1,1)\n{second}\n-1"))
            .unwrap()
    };
    assert_eq!(check("(1,1) (1,2) (2,2)"), Ok(()));
    assert_eq!(check("(1,1) (2,1) (2,2)"), Ok(()));
    assert_eq!(
        check("(1,1) (2,2)").unwrap_err().kind,
        FaultKind::NotNeighbours([1, 1], [2, 2])
    );
    let fault = check("(1,1) (1,2) (1,1) (2,1) (2,2)").unwrap_err();
    let (from, taken, better) = (Cell::new(0, 1), Direction::Left, Some(Direction::Down));
    assert_eq!(
        fault.kind,
        FaultKind::NotShortest {
            moves: 4,
            best: 2,
            from,
            taken,
            better
        }
    );
    assert_eq!((fault.maze, fault.step), (Some(1), Some(2)));
}

#[test]
fn a_picture_has_roles_and_the_best_path() {
    let problem = open("boj-1194").unwrap();
    let picture = problem.picture(&problem.read("1 5\n#a0A1").unwrap());
    let roles = [
        Role::Wall,
        Role::Other,
        Role::Start,
        Role::Other,
        Role::Goal,
    ];
    assert!(picture.cells.iter().map(|it| it.1).eq(roles));
    assert_eq!(picture.symbols[usize::from(picture.cells[1].0)], "a");
    assert_eq!(
        picture.marks,
        Marks::Path([2, 1, 2, 3, 4].map(|col| Cell::new(0, col)).into())
    );
}

/// The plainly right twin of the searches: relaxes each state until nothing changes. Gives the
/// least cost of each cell from `starts`, where a cell can be entered only before its deadline.
fn relax(
    problem: &GridProblem,
    board: &Board,
    starts: &[usize],
    deadlines: &[Option<u32>],
) -> Vec<Option<u32>> {
    let (rules, shape, k) = (&problem.rules, board.shape, board.k);
    let key = |cell: usize| {
        rules
            .keys
            .iter()
            .position(|&it| it == board.cells[cell])
            .map_or(0, |at| 1 << at)
    };
    let is_wall = |cell: usize| rules.wall.contains(&board.cells[cell]);
    let is_safe = |cell: usize, cost| {
        deadlines
            .get(cell)
            .copied()
            .flatten()
            .is_none_or(|it| cost < it)
    };
    let shield = |cell: usize| if board.cells[cell] == b'%' { k } else { 0 };
    // A cell, the keys held, the walls broken, and the one-off's memory.
    let starts = starts.iter().filter(|&&it| !is_wall(it) && is_safe(it, 0));
    let mut open = Vec::from_iter(starts.map(|&it| ((it, key(it), 0, shield(it)), 0)));
    let mut least = BTreeMap::new();
    while let Some((state @ (from, keys, broken, memory), spent)) = open.pop() {
        if least.get(&state).is_some_and(|&known| known <= spent) {
            continue;
        }
        least.insert(state, spent);
        for (heading, step) in (1..).zip(rules.moves.list()) {
            let at =
                [0, 1, 2].map(|axis| shape.position(from)[axis].wrapping_add_signed(step[axis]));
            if at[0] >= shape.layers || at[1] >= shape.rows || at[2] >= shape.cols {
                continue;
            }
            let (mut to, symbol) = (shape.index(at), board.cells[shape.index(at)]);
            if rules.portals.contains(&symbol) {
                to = board
                    .find(&[symbol])
                    .into_iter()
                    .find(|&it| it != to)
                    .unwrap();
            }
            let (is_allowed, memory, cost) = match rules.one_off {
                Some(OneOff::Turns) => (true, heading, u32::from(memory != 0 && memory != heading)),
                Some(OneOff::Shield) => (
                    symbol != b'X' || memory > 0,
                    shield(to).max(memory.saturating_sub(1)),
                    1,
                ),
                Some(OneOff::Runs) => (
                    (symbol == board.cells[from]) == (memory + 1 < k),
                    (memory + 1) % k,
                    1,
                ),
                _ => (
                    rules.next.allows(board.cells[from], symbol),
                    0,
                    rules.costs.of(symbol).into(),
                ),
            };
            let (door, broken) = (
                rules.doors.iter().position(|&it| it == symbol),
                broken + usize::from(is_wall(to)),
            );
            if is_allowed
                && is_safe(to, spent + cost)
                && door.is_none_or(|door| keys >> door & 1 == 1)
                && broken <= rules.breaks.map_or(0, |it| it.given(k))
            {
                open.insert(0, ((to, keys | key(to), broken, memory), spent + cost));
            }
        }
    }
    let of_cell = |cell| {
        least
            .iter()
            .filter(|it| it.0.0 == cell && !is_wall(cell))
            .map(|it| *it.1)
            .min()
    };
    (0..shape.volume()).map(of_cell).collect()
}

/// The valid ones of 150 small random cases.
fn random_inputs(problem: &GridProblem) -> Vec<Input> {
    let mut rng = ChaCha8Rng::seed_from_u64(11);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let mut symbols = [problem.rules.alphabet(), problem.rules.open.clone()].concat();
    symbols.retain(|it| !problem.rules.portals.contains(it));
    let random = |_| {
        let layers = 1 + below(problem.max_shape().layers.min(3));
        let shape = Shape {
            layers,
            rows: 1 + below(6),
            cols: 1 + below(6),
        };
        let cells = (0..shape.volume())
            .map(|_| symbols[below(symbols.len())])
            .collect();
        let mut board = Board {
            k: 1 + below(3),
            ..Board::new(shape, cells)
        };
        for &portal in problem.rules.portals.repeat(2).iter() {
            board.cells[below(shape.volume())] = portal;
        }
        problem.validate(&board).ok().map(|()| Input {
            boards: vec![board],
        })
    };
    let inputs = Vec::from_iter((0..150).filter_map(random));
    assert!(inputs.len() > 25);
    inputs
}

#[test]
fn lengths_and_distances_are_those_of_a_plain_relaxation() {
    for rules in [
        "",
        "moves='eight'",
        "moves='knight';starts='edge'",
        "moves=[[0,1],[2,-1],[-1,0]]",
        "input=['layers rows cols','grid']",
        "starts='S';counts={S=[0,99]}",
        "hazard='F';open='0abcde'",
        "wall='';open='0abcde';starts='S';counts={S=[0,99]}",
        "breaks=2",
        "breaks=20",
        "keys='abcde';doors='ABCDE'",
        "breaks=1;open='023';costs={0=0,1=4,3=3}",
        "breaks=1;keys='ab';doors='AB'",
        "portals='PQ';costs={P=3};breaks=1",
        "open='abc';next={a='bc',b='ab1'};breaks=1",
        "one-off='turns'",
        "one-off='shield';open='0X%';input=['rows cols k','grid']",
        "one-off='runs';open='01';wall='';input=['rows cols k','grid']",
    ] {
        let [problem, length] = ["distances", "length"]
            .map(|it| open(&format!("{rules};question='{it}';no-path='-1'")).unwrap());
        for input in random_inputs(&length) {
            let board = &input.boards[0];
            let starts = match &problem.rules.starts {
                Places::Given => vec![0],
                Places::Marked(symbols) => board.find(symbols),
                _ => board.shape.edge().collect(),
            };
            let deadlines = relax(&problem, board, &board.find(&problem.rules.hazard), &[]);
            let costs = relax(&problem, board, &starts, &deadlines);
            let to_goal = costs[board.goal].map_or(-1, i64::from);
            assert_eq!(
                length.answer(&input),
                format!("{to_goal}\n"),
                "{rules}: {input:?}"
            );
            assert_eq!(
                problem.picture(&input).marks,
                Marks::Distances(costs),
                "{rules}: {input:?}"
            );
        }
    }
}

#[test]
fn regions_are_what_each_cell_reaches() {
    for rules in [
        "",
        "moves='eight'",
        "moves='knight'",
        "input=['layers rows cols','grid']",
        "open='ab';next='different'",
        "open='abc';next='different'",
        "open='ab';next='same'",
    ] {
        let problem = open(&format!("{rules};question='regions';output='{{sizes}}'")).unwrap();
        for input in random_inputs(&problem) {
            let (board, mut sizes) = (&input.boards[0], Vec::new());
            let Marks::Regions(labels) = problem.picture(&input).marks else {
                panic!("regions are marked");
            };
            for cell in 0..labels.len() {
                let reached = relax(&problem, board, &[cell], &[]);
                let shares = labels.iter().map(|it| it.is_some() && *it == labels[cell]);
                assert!(
                    reached.iter().map(Option::is_some).eq(shares),
                    "{rules}: {input:?}"
                );
                if reached.iter().position(Option::is_some) == Some(cell) {
                    sizes.push(reached.iter().flatten().count());
                }
            }
            sizes.sort();
            assert!(
                problem
                    .answer(&input)
                    .split_whitespace()
                    .eq(sizes.iter().map(usize::to_string))
            );
        }
    }
}
