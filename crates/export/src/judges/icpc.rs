//! The `legacy` version of the problem package format, which both DOMjudge and Kattis import.

use maze_words::Language;
use uuid::Uuid;

use crate::{
    contents::Contents,
    error::Error,
    package::{MIB, Package},
    sources,
    statement::Statement,
    yaml,
};

pub fn package(mut contents: Contents) -> Result<Package, Error> {
    let solution = contents.solution()?;
    let statement = Statement::new(&contents);
    let problem = &contents.problem;
    let seconds = contents.milliseconds() as f64 / 1000.0;

    let mut package = Package::default();
    package.add("problem.yaml", metadata(&contents, &statement.title));
    // The format has no key for the time limit, and DOMjudge builds no LaTeX.
    package.add("domjudge-problem.ini", format!("timelimit = {seconds}\n"));
    package.add("problem_statement/problem.txt", statement.plain());
    let language = Language::current().code();
    package.add(
        format!("problem_statement/problem.{language}.tex"),
        statement.latex(),
    );
    package.add(
        format!("submissions/accepted/{}", solution.file_name("solution")),
        solution.text,
    );
    let validator = sources::input_validator(problem, contents.cases.iter());
    package.add("input_validators/validator/validator.cpp", validator);
    // The default one compares words, wherever the lines break, or else every space.
    for (name, text) in sources::output_validator(problem)? {
        package.add(format!("output_validators/maze/{name}"), text);
    }

    // The sample is judged too.
    if contents.is_built_in && contents.cases.len() > 1 {
        (contents.cases).retain(|case| case.input != contents.sample.input);
    }
    package.add("data/sample/1.in", contents.sample.input);
    package.add("data/sample/1.ans", contents.sample.answer);
    for case in contents.cases {
        package.add_case(&format!("data/secret/{}", case.stem), "ans", case);
    }
    Ok(package)
}

fn metadata(contents: &Contents, title: &str) -> String {
    let Contents { problem, cases, .. } = contents;
    // The same problem and cases always get the same identity, and any others another.
    let uuid = Uuid::new_v5(&Uuid::NAMESPACE_OID, problem.to_toml().as_bytes());
    let uuid = (cases.iter()).fold(uuid, |so_far, it| {
        Uuid::new_v5(&so_far, it.input.as_bytes())
    });
    let longest = cases.iter().map(|it| it.answer.len()).fold(0, usize::max);
    format!(
        "name: {}\nuuid: {uuid}\nvalidation: custom\nlimits:\n  memory: {}\n  output: {}\n",
        yaml::string(title),
        problem.memory_limit_mib(),
        16 + 2 * longest as u64 / MIB
    )
}
