//! From a program that was built, or was not, to its report and its faulty lines.

use maze_grading::{Grader, Note, Report, Suite};
use maze_lines::Finding;
use maze_runner::{BuildError, Program};

/// The report on the program called `name`, and that program if there is one.
pub fn graded(
    grader: &Grader,
    name: &str,
    built: Result<Program, BuildError>,
) -> (Report, Option<Program>) {
    let program = match built {
        Ok(program) => program,
        Err(error) => return (grader.grade(name, Err::<&Program, _>(error)), None),
    };
    let (mut report, note) = rayon::join(
        || grader.grade(name, Ok(&program)),
        || program.beyond_contest(grader.suite.only_problem()?.id()),
    );
    report.notes.extend(note.map(Note::Program));
    (report, Some(program))
}

pub fn findings(report: &Report, program: Option<&Program>, suite: &Suite) -> Vec<Finding> {
    match program {
        Some(program) => maze_lines::explain(program, suite, report),
        None => Vec::from_iter(maze_lines::explain_compile_error(report)),
    }
}
