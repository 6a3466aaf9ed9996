//! MazeProblem files that release 0.1.0 wrote, with `judge problems ID --toml`.

use std::{fs, path::Path};

use maze_contest::{MazeProblem, Solver};

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// The problem in a fixture, which must be written back to the byte.
fn opened(id: &str) -> MazeProblem {
    let text = fixture(&format!("{id}.toml"));
    let problem = MazeProblem::from_toml(id, &text).unwrap();
    assert_eq!(problem.to_toml(), text);
    problem
}

#[test]
fn the_builtin_problems_mean_what_they_meant() {
    for builtin in MazeProblem::builtins() {
        let released = opened(&builtin.id);
        // Some memory limits have been corrected since; a file keeps its own.
        let expected = builtin.changed(|it| it.memory_limit_mib = released.memory_limit_mib);
        assert_eq!(Ok(released), expected);
    }
}

/// These use every key between them, and come with a case that the release made.
#[test]
fn a_file_with_any_key_gives_the_same_case() {
    for id in ["marked-cells", "listed-walls", "published"] {
        let problem = opened(id);
        let text = fixture(&format!("{id}.in"));
        let input = problem.read(&text).unwrap();
        assert_eq!(problem.validate(&input), Ok(()));
        assert_eq!(problem.write_input(&input), text);
        let solutions = problem.solve(&input, Solver::Fast).unwrap();
        assert_eq!(
            problem.answer(&input, &solutions),
            fixture(&format!("{id}.ans"))
        );
    }
}
