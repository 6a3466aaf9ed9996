//! What each judge gets, and how it reaches the disk.

use std::{collections::BTreeMap, fs, io::Read, path::Path, sync::Arc, time::Duration};

use maze_cases::HIDDEN_PROBLEM_FILE;
use maze_contest::{Case, MazeProblem, Puzzle, Solver};
use maze_export::{Contents, Destination, Error, Note, Package, Target};
use maze_solvers::{Cell, Ends, Maze, Order, Size};

use crate::support::{files, one_case, problem, sample_case, suite};

const SMALL: &str = "base = 'maze'\nrows = [1, 20]\ncols = [1, 20]";

fn write(package: &Package, path: &Path, target: Target) -> Result<(), Error> {
    Destination::new(path, target)?.write(package)
}

fn unzipped(path: &Path) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let count = zip.len();
    let file = |index| {
        let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        let name = file.enclosed_name().unwrap();
        (name.to_str().unwrap().replace('\\', "/"), text)
    };
    (0..count).map(file).collect()
}

fn entries(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Each case of a plain export must be a legal input of the problem beside it, with its answer.
fn problem_of_plain(files: &BTreeMap<String, String>) -> MazeProblem {
    let problem = problem(&files[HIDDEN_PROBLEM_FILE]);
    for stem in files.keys().filter_map(|name| name.strip_suffix(".in")) {
        let input = problem.read(&files[&format!("{stem}.in")]).unwrap();
        assert!(problem.validate(&input).is_ok(), "{stem}");
        let solutions = problem.solve(&input, Solver::Fast).unwrap();
        assert_eq!(
            files[&format!("{stem}.out")],
            problem.answer(&input, &solutions)
        );
    }
    problem
}

#[test]
fn a_plain_export_holds_its_problem() {
    let (folder, problem) = (
        tempfile::tempdir().unwrap(),
        problem("base = 'gfg-rat'\norder = 'RDLU'"),
    );
    let package = Target::Plain.package(suite(&problem)).unwrap();
    assert_eq!(package.case_count, problem.suite().len());
    assert_eq!(problem_of_plain(&files(&package)), problem);

    let out = folder.path().join("new/rat");
    write(&package, &out, Target::Plain).unwrap();
    assert_eq!(entries(out.parent().unwrap()), ["rat"]);
    // `oj test` stops at any other visible name with a dot in it.
    let mut others = entries(&out);
    others.retain(|name| !name.ends_with(".in") && !name.ends_with(".out"));
    assert_eq!(others, [".problem.toml", "extras"]);
}

#[test]
fn an_icpc_package_is_the_same_as_a_folder_and_as_a_zip() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let problem = problem("base = 'maze'\ntime-limit = 1.5\nmemory-limit = 99");
    fs::create_dir(path("maze")).unwrap();
    for name in ["maze", "a.zip", "b.zip"] {
        let package = Target::Icpc.package(one_case(&problem)).unwrap();
        write(&package, &path(name), Target::Icpc).unwrap();
    }
    assert!(fs::read(path("a.zip")).unwrap() == fs::read(path("b.zip")).unwrap());
    let files = unzipped(&path("a.zip"));
    for (name, text) in &files {
        assert_eq!(fs::read_to_string(path("maze").join(name)).unwrap(), *text);
    }
    assert_eq!(
        files["data/secret/001-a.in"],
        sample_case("a", &problem).text
    );
    assert_eq!(files["domjudge-problem.ini"], "timelimit = 1.5\n");
    assert!(files["problem.yaml"].contains("validation: custom\nlimits:\n  memory: 99\n"));
    assert!(entries(&path("maze")).iter().all(|it| !it.starts_with('.')));
}

#[test]
fn a_name_that_a_judge_refuses_is_noted() {
    let folder = tempfile::tempdir().unwrap();
    for (name, target, note) in [
        ("maze1.zip", Target::Icpc, None),
        ("Maze-1", Target::Icpc, Some(Note::KattisName)),
        ("迷宫1.zip", Target::Icpc, Some(Note::KattisName)),
        ("迷宫.zip", Target::Icpc, Some(Note::RefusedName)),
        ("迷宫.zip", Target::Hydro, None),
    ] {
        let destination = Destination::new(&folder.path().join(name), target).unwrap();
        assert_eq!(destination.note(), note, "{name}");
    }
}

#[test]
fn a_luogu_zip_is_flat_allows_for_slow_languages_and_has_a_checker_only_where_needed() {
    let package = Target::Luogu
        .package(suite(&MazeProblem::builtin("poj-3984").unwrap()))
        .unwrap();
    let cases = (1..=100).flat_map(|n| ["in", "out"].map(|it| format!("maze{n:03}.{it}")));
    let wanted = ["checker.cpp", "config.yml"].map(String::from).into_iter();
    assert!(files(&package).into_keys().eq(wanted.chain(cases)));
    assert!(package.notes.contains(&Note::LuoguTag));

    let package = Target::Luogu.package(one_case(&problem(SMALL))).unwrap();
    assert!(!files(&package).contains_key("checker.cpp"));
    assert_eq!(
        package.notes,
        [Note::LuoguTime(Duration::from_millis(3500))]
    );
    let limits = "maze001.in:\n  timeLimit: 3500\n  memoryLimit: 262144\n";
    assert_eq!(files(&package)["config.yml"], limits);
}

#[test]
fn a_suite_for_hydro_fits_at_the_rate_of_java_and_still_fails_every_wrong_order() {
    for (time, cases) in [(500, 45), (1000, 30), (2000, 15)] {
        let problem = problem(&format!("{SMALL}\ntime-limit = {}", time as f64 / 1000.0));
        let package = Target::Hydro.package(suite(&problem)).unwrap();
        assert!(
            matches!(package.notes[..], [Note::TooManyCases { room, is_cut: true, .. }] if room == cases)
        );
        let files = files(&package);
        assert!(2 * time * cases <= 60_000);
        assert!(files.keys().filter(|it| it.contains("testdata")).count() + 1 < 100);
        let config = &files["maze/testdata/config.yaml"];
        assert!(config.contains(&format!("time: {time}ms\nmemory: 256m\n")));
        assert!(config.contains("\ntime_limit_rate:\n  py: 2\n  py.py3: 2\n"));
        let listed = config.lines().filter_map(|it| it.split_once("- input: "));
        let read = |(_, name)| {
            problem
                .read(&files[&format!("maze/testdata/{name}")])
                .unwrap()
        };
        let inputs: Vec<_> = listed.map(read).collect();
        assert_eq!(inputs.len(), cases);
        let right = problem.rules.order;
        assert!(inputs.iter().any(|it| it[0].size() == problem.max_size()));
        assert!(inputs.iter().any(|it| it[0].shortest(right).is_none()));
        for order in Order::all().filter(|&order| order != right) {
            assert!(
                inputs
                    .iter()
                    .any(|it| it[0].shortest(order) != it[0].shortest(right)),
                "{order}"
            );
        }
    }
}

#[test]
fn hydro_keeps_a_users_cases_and_limits_and_tells_what_it_would_refuse() {
    let problem = problem("base = 'maze'\ntime-limit = 40\nmemory-limit = 1024");
    let cases = ["a", "b"].map(|name| sample_case(name, &problem));
    let package = Target::Hydro
        .package(Contents::new(cases.into(), false).unwrap())
        .unwrap();
    assert_eq!(package.case_count, 2);
    let too_many = Note::TooManyCases {
        judge: "Hydro",
        room: 1,
        count: 2,
        is_cut: false,
    };
    assert_eq!(
        package.notes,
        [
            too_many,
            Note::HydroTime(Duration::from_secs(30)),
            Note::HydroMemory(512)
        ]
    );
}

#[test]
fn mazes_of_any_size_and_with_any_ends_get_one_form() {
    let problem = Arc::new(MazeProblem::builtin("maze").unwrap());
    let case = |name, size: Size, wall: Cell, ends: Option<Ends>| {
        let maze = Maze::from_fn(size, |cell| cell != wall);
        let ends = ends.unwrap_or(size.corners());
        Case::new(name, &problem, vec![Puzzle { maze, ends }]).unwrap()
    };
    let (start, goal) = (Cell::new(0, 2), Cell::new(1, 0));
    let cases = vec![
        case("walled", Size::new(2, 2), Cell::new(1, 1), None),
        case("wide", Size::new(1, 1200), Cell::new(1, 1), None),
        case(
            "第 2 题/marked",
            Size::new(2, 3),
            Cell::new(0, 0),
            Some(Ends { start, goal }),
        ),
    ];
    let files = files(
        &Target::Plain
            .package(Contents::new(cases, false).unwrap())
            .unwrap(),
    );
    assert_eq!(files["001-walled.in"], "2 2\n1 1 2 2\n00\n01\n");
    assert_eq!(files["003-2-marked.in"], "2 3\n1 3 2 1\n100\n000\n");
    assert_eq!(problem_of_plain(&files).max_size(), Size::new(2, 1200));
    let statement = &files["extras/statement.md"];
    assert!(statement.contains("1 to 1200 columns") && statement.contains("goal may be a wall"));
}

#[test]
fn an_export_holds_one_problem() {
    assert!(matches!(
        Contents::new(Vec::new(), false),
        Err(Error::NoCases)
    ));
    let cases = |other: &str| {
        vec![
            sample_case("a", &problem(SMALL)),
            sample_case("b", &problem(other)),
        ]
    };
    assert!(Contents::new(cases(&format!("{SMALL}\ntitle = 'Another'")), false).is_ok());
    let mixed = Contents::new(cases("question = 'length'"), false);
    assert!(matches!(mixed, Err(Error::TwoProblems(a, b)) if a == "a" && b == "b"));
}

#[test]
fn a_case_that_the_solution_would_not_finish_keeps_it_out() {
    let problem = Arc::new(problem("question = 'count-paths'\ntime-limit = 0.01"));
    let input = problem
        .read(&format!("7 7\n{}", "0000000\n".repeat(7)))
        .unwrap();
    let contents = Contents::new(vec![Case::new("open", &problem, input).unwrap()], false).unwrap();
    let refusal = Target::Icpc.package(contents.clone());
    assert!(matches!(refusal, Err(Error::NoSolution(case)) if case == "001-open"));
    let (package, path) = (
        Target::Plain.package(contents).unwrap(),
        "extras/solution.cpp",
    );
    assert_eq!(
        package.notes,
        [Note::SolutionLeftOut {
            path: path.into(),
            case: "001-open".into()
        }]
    );
    assert!(!files(&package).contains_key(path));
}

#[test]
fn nothing_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("bare")).unwrap();
    fs::create_dir(path("full")).unwrap();
    fs::write(path("full/.keep"), "mine").unwrap();
    fs::write(path("empty.zip"), "").unwrap();
    for target in [Target::Icpc, Target::Hydro, Target::Luogu, Target::Plain] {
        let package = target.package(one_case(&problem(SMALL))).unwrap();
        let error = |name| write(&package, &path(name), target).unwrap_err();
        assert!(matches!(error("empty.zip"), Error::Exists(_)));
        assert!(matches!(error("full"), Error::NotEmpty(_)));
        assert!(matches!(error("empty.zip/below"), Error::CannotWrite(..)));
    }
    assert!(matches!(
        Destination::new(&path("bare"), Target::Hydro),
        Err(Error::IsFolder(_))
    ));
    assert_eq!(entries(folder.path()), ["bare", "empty.zip", "full"]);
    assert_eq!(entries(&path("full")), [".keep"]);
    assert_eq!(fs::read(path("empty.zip")).unwrap(), b"");
}

#[test]
fn a_setters_words_stay_text() {
    let toml = r#"
        title = "迷宫: \"50%\"\nlimits: {}"
        statement = '''
        \input{x} <b>$5</b>
        [1] -- a_b

        1. 走
        '''
        wall = '`'
        rows = 2
        cols = 2
    "#;
    let export = |target: Target| files(&target.package(one_case(&problem(toml))).unwrap());
    let (icpc, hydro) = (export(Target::Icpc), export(Target::Hydro));
    assert_eq!(
        hydro["maze/problem.yaml"],
        "title: \"迷宫: \\\"50%\\\" limits: {}\"\n"
    );
    for (text, parts) in [
        (
            &icpc["problem_statement/problem.en.tex"],
            [
                r#"\problemname{迷宫: "50\%" limits: \{\}}"#,
                "\\textbackslash{}input\\{x\\} <b>\\$5</b>\\\\\n{[}1] -{}- a\\_b\n\n1. 走\n",
                r"\texttt{{\char96}} a wall",
            ],
        ),
        (
            &hydro["maze/problem_en.md"],
            [
                r"\\input\{x\} \<b\>\$5\</b\>",
                "\\[1\\] -- a\\_b\n\n1\\. 走\n",
                "`` ` `` a wall",
            ],
        ),
    ] {
        parts
            .iter()
            .for_each(|part| assert!(text.contains(part), "no {part} in:\n{text}"));
    }
}

#[test]
fn an_export_above_its_judges_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let mut package = Target::Luogu.package(one_case(&problem(SMALL))).unwrap();
    package.files.push(("big.in".into(), "0".repeat(100 << 20)));
    let refusal = write(&package, &folder.path().join("big.zip"), Target::Luogu);
    assert!(matches!(
        refusal,
        Err(Error::TooBig {
            mib: 101,
            most_mib: 100,
            is_zipped: false
        })
    ));
    assert!(entries(folder.path()).is_empty());
}
