use std::time::Duration;

use maze_contest::{
    MazeProblem, Problem, Solver,
    problem::{
        BadTimeLimit, Breach, Conflict, Description, End, Header, InputItem, ParseHeaderError,
        Quantity, Slot, TextError, TextErrorKind as Kind,
    },
};
use maze_solvers::{Cell, Size};

use crate::builtin;

fn solve(problem: &MazeProblem, text: &str) -> String {
    let input = problem.read(text).unwrap();
    problem.validate(&input).unwrap();
    problem.answer(&input, &problem.solve(&input, Solver::Fast).unwrap())
}

#[test]
fn each_part_of_a_description_shapes_input_or_output() {
    for (id, input, answer) in [
        ("maze", "2 2\n01\n10\n", "-1\n"),
        ("lanqiao-adv147", "2 2\n00\n00\n", "2\nDR\n"),
        ("lanqiao-1216", "2 2\n1 0\n1 1\n2 2 1 1\n", "2\n"),
        ("acwing-1076", "2\n0 0\n1 0\n", "0 0\n0 1\n1 1\n"),
        ("nowcoder-hj43", "2 2\n0 1\n0 0\n", "(0,0)\n(1,0)\n(1,1)\n"),
        ("luogu-p1605", "2 3 1\n1 1 2 2\n1 3\n", "2\n"),
        ("luogu-p1605", "2 2 1\n1 1 2 2\n2 2\n", "0\n"),
        (
            "luogu-p1238",
            "2 2\n1 1\n1 1\n1 1\n2 2\n",
            "(1,1)->(1,2)->(2,2)\n(1,1)->(2,1)->(2,2)\n",
        ),
        ("gfg-rat", "2\n2\n1 1 1 1\n2\n0 1 1 1\n", "DR RD\n-1\n"),
        ("antbook", "1 3\nG.S\n", "2\n"),
        ("boj-2178", "2 2\n10\n11\n", "3\n"),
    ] {
        assert_eq!(solve(&builtin(id), input), answer, "{id}");
    }
}

#[test]
fn inputs_as_people_save_them_read_the_same() {
    let problem = builtin("acwing-844");
    for text in [
        "\u{feff}2 3\r\n0 1 0\r\n0 0 0",
        "\n2\t3\n\n  0  1  0 \n\n0\u{a0}0\u{3000}0\u{200b}\n\n",
        "2,3,\r0,1,0\r0,0,0\r,,\r\u{1a}",
        "2\n3\n010\n000\n",
    ] {
        assert_eq!(solve(&problem, text), "3\n", "{text:?}");
    }
}

#[test]
fn a_bad_input_is_pointed_at() {
    let number = |item, most, found: Option<&str>| Kind::ExpectedNumber {
        item,
        allowed: 1..=most,
        found: found.map(String::from),
    };
    let (most, size) = (MazeProblem::MAX_CELLS, Size::new);
    for (id, text, line, column, kind) in [
        ("maze", "", 1, 1, number(InputItem::RowCount, most, None)),
        (
            "maze",
            "2 x",
            1,
            3,
            number(InputItem::ColCount, most, Some("x")),
        ),
        (
            "gfg-rat",
            "101",
            1,
            1,
            number(InputItem::MazeCount, 100, Some("101")),
        ),
        (
            "maze",
            "2 3\n00\n0000\n",
            2,
            1,
            Kind::WrongCellCount {
                found: 2,
                wanted: 3,
                size: size(2, 3),
            },
        ),
        (
            "maze",
            "2 2\n00\n0O\n",
            3,
            2,
            Kind::NotACell {
                symbol: 'O',
                open: '0',
                wall: '1',
            },
        ),
        (
            "maze",
            "3 2\n00\n00\n",
            3,
            3,
            Kind::MissingRow {
                row: 3,
                size: size(3, 2),
            },
        ),
        (
            "maze",
            "1 2\n00\n00\n",
            3,
            1,
            Kind::ExpectedEnd { found: "00".into() },
        ),
        (
            "maze",
            "9999999 9999999\n0\n",
            1,
            16,
            Kind::TooManyCells(size(9_999_999, 9_999_999)),
        ),
        (
            "luogu-p1605",
            "6 5 1 1 1 1 1",
            1,
            14,
            Kind::AboveLargest {
                size: size(6, 5),
                most: size(5, 5),
            },
        ),
        ("cses-1193", "1 3\nAAB\n", 2, 2, Kind::SecondMark('A')),
        ("cses-1193", "1 2\nA.\n", 2, 3, Kind::MissingMark('B')),
        (
            "luogu-p1746",
            "1\n0\n1 1 2 1\n",
            3,
            5,
            Kind::Outside(size(1, 1)),
        ),
        (
            "luogu-p1746",
            "1\n0\n0 0 1 1\n",
            3,
            1,
            number(InputItem::Row(Some(End::Start)), most, Some("0")),
        ),
    ] {
        assert_eq!(
            builtin(id).read(text),
            Err(TextError { line, column, kind }),
            "{text:?}"
        );
    }
}

#[test]
fn a_broken_promise_is_named() {
    let count = |quantity, count, allowed| Breach::OutOfRange {
        quantity,
        count,
        allowed,
    };
    for (id, text, breach) in [
        (
            "maze",
            "1 2\n10\n",
            Breach::EndIsWall(End::Start, Cell::new(0, 0)),
        ),
        ("acwing-844", "1 3\n0 1 0\n", Breach::NoPath),
        ("boj-2178", "1 2\n11\n", count(Quantity::Rows, 1, 2..=100)),
        ("nowcoder-hj43", "2 3\n0 0 0\n1 0 0\n", Breach::SeveralPaths),
        (
            "nowcoder-hj43",
            "3 3\n0 1 1\n0 0 0\n0 0 0\n",
            Breach::SeveralPaths,
        ),
        (
            "poj-3984",
            &"0 0 0 0 0\n".repeat(5),
            Breach::SeveralShortestPaths,
        ),
        (
            "atcoder-abc007c",
            "3 4\n2 2\n2 3\n####\n#...\n####\n",
            Breach::GapInBorder(Cell::new(1, 3)),
        ),
        (
            "atcoder-abc007c",
            "3 3\n2 2\n2 2\n###\n#.#\n###\n",
            Breach::SameEnds,
        ),
        (
            "luogu-p1605",
            "2 2 0\n1 1 2 2\n",
            count(Quantity::Walls, 0, 1..=10),
        ),
    ] {
        let problem = builtin(id);
        let error = problem.validate(&problem.read(text).unwrap()).unwrap_err();
        assert_eq!(
            (&*error.problem, error.maze, error.breach),
            (id, None, breach)
        );
    }
    let problem = builtin("gfg-rat");
    let input = problem.read("2\n2\n1 1 1 1\n1\n1\n").unwrap();
    assert_eq!(problem.validate(&input).unwrap_err().maze, Some(2));
}

#[test]
fn a_mistake_in_a_problem_file_is_pointed_at_by_line() {
    let unknown = MazeProblem::builtin("cses1193").unwrap_err();
    let conflict = Kind::Conflict;
    for (text, line, kind) in [
        ("# nothing yet\n", 1, Kind::NoKeys),
        ("\nbase = 'cses1193'", 2, Kind::UnknownBase(unknown)),
        (
            "input = [\n'rows cols',\n'gird']",
            1,
            Kind::UnknownField("gird".into()),
        ),
        ("\nmarks = 'S'", 2, Kind::BadMarks),
        ("\nrows = [1, 2, 3]", 2, Kind::BadRange),
        ("\nrows = -1", 2, Kind::BadRange),
        ("\noutput = '{lenght}'", 2, Kind::StrayBrace),
        ("\norder = 'DLR'", 2, Kind::BadOrder),
        ("\npublished-answer = 'DRx'", 2, Kind::BadStep(3)),
        (
            "\ninput = ['rows', 'grid']",
            2,
            conflict(Conflict::BadSizeFields),
        ),
        ("\nrows = [5, 2]", 2, conflict(Conflict::RowsReversed)),
        ("\nrows = 0", 2, conflict(Conflict::NoRows)),
        ("\nrows = 99999999999", 2, conflict(Conflict::TooManyCells)),
        (
            "base = 'maze'\nopen = '1'",
            2,
            conflict(Conflict::SameSymbols),
        ),
        (
            "base = 'antbook'\nseparator = '1'",
            2,
            conflict(Conflict::BadSeparator),
        ),
        (
            "question = 'length'\noutput = '{path}'",
            2,
            conflict(Conflict::ForeignSlot(Slot::Path)),
        ),
        (
            "\ncell = '{row}{col}'",
            2,
            conflict(Conflict::NumbersRunTogether),
        ),
        ("\ntime-limit = nan", 2, conflict(Conflict::BadTimeLimit)),
        (
            "\npromises = ['border']",
            2,
            conflict(Conflict::BorderWallsCorners),
        ),
    ] {
        let error = MazeProblem::from_toml("mine", text).unwrap_err();
        assert_eq!((error.line, error.kind), (line, kind), "{text:?}");
    }
}

#[test]
fn what_the_toml_parser_refuses_is_pointed_at_by_line() {
    for (text, line, expected) in [
        ("title = 'x'\ncolour = 1", 2, None),
        ("\n\nquestion = 'shortest'", 3, None),
        ("title = 'x'\ntitle = 'y'", 2, None),
        ("rows = 3\ntitle = “迷宫”", 2, Some('“')),
        ("rows\u{a0}= 3", 1, Some('\u{a0}')),
    ] {
        let error = MazeProblem::from_toml("mine", text).unwrap_err();
        assert_eq!(error.line, line, "{text:?}");
        assert!(
            matches!(error.kind, Kind::Toml { lookalike, .. } if lookalike == expected),
            "{error}"
        );
    }
}

#[test]
fn a_description_made_in_code_is_held_to_the_rules_of_a_file() {
    let changed = |change: fn(&mut Description)| builtin("maze").changed(change);
    assert_eq!(
        changed(|it| it.rules.cols = 2000..=*it.rules.rows.end()),
        Err(Conflict::ColsReversed)
    );
    assert_eq!(
        changed(|it| it.rules.wall_count = Some(1..=it.format.count_from - 1)),
        Err(Conflict::WallCountReversed)
    );
    assert_eq!(
        changed(|it| it.time_limit = Duration::MAX),
        Err(Conflict::BadTimeLimit)
    );
    assert_eq!(
        changed(|it| it.time_limit = Duration::ZERO),
        Err(Conflict::BadTimeLimit)
    );
    assert_eq!(
        changed(|it| it.format.input.mazes = Some(0)),
        Ok(builtin("maze"))
    );
    let unbounded = changed(|it| it.rules.wall_count = Some(0..=usize::MAX)).unwrap();
    assert!(MazeProblem::from_toml("mine", &unbounded.to_toml()).is_ok());
}

#[test]
fn flags_take_what_a_file_takes() {
    assert_eq!(
        MazeProblem::time_limit_of(0.001),
        Ok(Duration::from_millis(1))
    );
    for seconds in [0.0, -1.0, 3600.5, f64::NAN, f64::INFINITY] {
        assert_eq!(MazeProblem::time_limit_of(seconds), Err(BadTimeLimit));
    }
    assert_eq!(Header::ALL.map(|it| it.name().parse()), Header::ALL.map(Ok));
    assert_eq!("rows".parse::<Header>(), Err(ParseHeaderError));
}

#[test]
fn memory_limits_are_those_of_the_sites() {
    for (id, mib) in [
        ("lanqiao-1216", 128),
        ("boj-2178", 192),
        ("poj-3984", 64),
        ("acwing-1076", 256),
        ("luogu-p1605", 125),
        ("luogu-p1746", 125),
        ("luogu-p1238", 128),
    ] {
        assert_eq!(builtin(id).memory_limit_mib, mib, "{id}");
    }
}

#[test]
fn a_problem_is_recognised_by_its_number_title_or_address() {
    let recognised = |name: &str| Problem::recognised(name).map(|it| it.id().to_owned()).ok();
    for (name, id) in [
        ("P1605", "luogu-p1605"),
        ("1605", "luogu-p1605"),
        ("Luogu 1605", "luogu-p1605"),
        ("1193", "cses-1193"),
        ("lanqiao2019", "lanqiao-2019"),
        ("ADV-147", "lanqiao-adv147"),
        ("ABC007_C", "atcoder-abc007c"),
        (
            "https://www.luogu.com.cn/problem/P1605#submit",
            "luogu-p1605",
        ),
        ("http://poj.org/problem?id=3984&lang=zh-CN", "poj-3984"),
        ("www.acwing.com/problem/content/846/", "acwing-844"),
        (
            "https://www.lanqiao.cn/problems/602/learning/?page=1",
            "lanqiao-2019",
        ),
    ] {
        assert_eq!(recognised(name).as_deref(), Some(id), "{name}");
        assert!(MazeProblem::builtin(name).is_err());
    }
    for problem in MazeProblem::builtins() {
        assert_eq!(recognised(&problem.title).as_ref(), Some(&problem.id));
    }
    // These are typos, other problems, or more than one.
    for name in [
        "",
        "-",
        "mase",
        "160",
        "luogu",
        "cses",
        "P1216",
        "poj-1193",
        "maze.toml",
        "https://www.luogu.com.cn/problem/P16054",
        "https://www.acwing.com/problem/content/844/",
        "http://bailian.openjudge.cn/practice/2753",
        "poj.org/problem?id=3984 cses.fi/problemset/task/1193",
    ] {
        assert_eq!(recognised(name), None, "{name}");
    }
}

#[test]
fn a_base_gives_up_what_its_new_keys_outdate() {
    let smaller =
        MazeProblem::from_toml("mine", "base = 'lanqiao-2019'\nrows = 4\ncols = 6").unwrap();
    assert_eq!(
        (smaller.format.fill_in, smaller.answers.published.clone()),
        (true, None)
    );
    let length = MazeProblem::from_toml("mine", "base = 'cses-1193'\nquestion = 'length'").unwrap();
    assert_eq!(solve(&length, "1 2\nAB\n"), "1\n");
}

#[test]
fn a_mistyped_id_suggests_the_nearest() {
    for (typed, nearest) in [
        ("lanqio-2019", "lanqiao-2019"),
        ("P123", "luogu-p1238"),
        ("mase", "maze"),
    ] {
        assert_eq!(Problem::recognised(typed).unwrap_err().nearest, nearest);
    }
}

#[test]
fn every_builtin_has_a_legal_sample() {
    for problem in MazeProblem::builtins() {
        assert_eq!(problem.validate(&problem.sample().unwrap()), Ok(()));
    }
}
