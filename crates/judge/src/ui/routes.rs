//! What the page may ask for. Each part of it that shows a user's text is made by a template.

use std::collections::HashMap;

use askama::Template;
use hyper::{Method, StatusCode};
use maze_contest::Problem;
use maze_grading::Verdict;
use maze_report::{
    html,
    marks::Sheet,
    say::problem::{names, story, summary, title},
};
use maze_runner::{MIB, Scratch, Settings};
use maze_words::{Language, say};

use super::{
    class::{Upload, zipped},
    jobs::{Jobs, Stage},
    paste::Paste,
};
use crate::{
    class::Desk,
    commands::problems::Description,
    consent,
    exit::{Refusal, Result, refuse},
};

/// The extension and the name of each language that the page offers.
const LANGUAGES: [(&str, &str); 5] = [
    ("cpp", "C++"),
    ("c", "C"),
    ("java", "Java"),
    ("py", "Python"),
    ("rs", "Rust"),
];
pub const CLASS_ROUTE: &str = "/grade";
const SCRIPT: &str = include_str!("../../web/page.js");
const LARGEST_SOURCE: usize = MIB as usize;

/// The fields of a query or a form. One that is missing is empty.
pub struct Fields(HashMap<String, String>);

impl Fields {
    pub fn parse(text: &[u8]) -> Self {
        Self(form_urlencoded::parse(text).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    /// A built-in one: the page can name no file.
    fn problem(&self) -> Result<Problem> {
        Ok(Problem::builtin(self.get("problem")).map_err(maze_cases::Error::UnknownProblem)?)
    }

    fn paste(&self) -> Result<Paste> {
        Paste::new(self.problem()?, self.get("maze"), self.get("answer"))
    }
}

pub struct Reply {
    pub status: StatusCode,
    pub kind: &'static str,
    pub body: Vec<u8>,
    /// Whether it is a page with scripts of its own.
    pub is_sandboxed: bool,
}

impl Reply {
    pub fn text(status: StatusCode, body: String) -> Self {
        Self {
            status,
            kind: "text/plain; charset=utf-8",
            body: body.into(),
            is_sandboxed: false,
        }
    }

    fn html(status: StatusCode, body: String) -> Self {
        let kind = "text/html; charset=utf-8";
        Self {
            kind,
            ..Self::text(status, body)
        }
    }

    pub fn forbidden() -> Self {
        Self::text(StatusCode::FORBIDDEN, say!(ui_forbidden))
    }

    pub fn too_large(limit: usize) -> Self {
        Self::text(
            StatusCode::PAYLOAD_TOO_LARGE,
            say!(ui_too_large, mib = limit >> 20),
        )
    }
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    nonce: &'a str,
    problems: Vec<Problem>,
}

#[derive(Template)]
#[template(path = "problem.html")]
struct Statement {
    title: String,
    story: Option<String>,
    description: Description,
}

#[derive(Template)]
#[template(path = "graded.html")]
struct Graded<'a> {
    sheet: &'a Sheet,
    query: &'a Fields,
}

impl Graded<'_> {
    fn address(&self, path: &str) -> String {
        let fields = ["job", "lang", "token"].map(|it| (it, self.query.get(it)));
        format!(
            "{path}?{}",
            form_urlencoded::Serializer::new(String::new())
                .extend_pairs(fields)
                .finish()
        )
    }
}

pub struct App {
    /// What the page's own script is known by.
    pub nonce: String,
    jobs: Jobs,
    /// Holds the marks of classes, so that a second upload runs only what has changed.
    marks: Scratch,
}

impl App {
    pub fn new(nonce: String, marks: Scratch) -> Self {
        let jobs = Jobs::default();
        Self { nonce, jobs, marks }
    }

    pub fn route(&self, method: &Method, path: &str, query: &Fields, body: &[u8]) -> Reply {
        let (ok, form) = (
            |body| Reply::html(StatusCode::OK, body),
            || Fields::parse(body),
        );
        let reply = match (method.as_str(), path) {
            ("GET", "/") => Ok(ok(self.page())),
            ("GET", "/problem") => statement(query).map(ok),
            ("GET", "/progress") => self.progress(query),
            ("GET", "/report") => self.with_sheet(query, |it| Ok(ok(it.page()))),
            ("GET", "/results") => self.with_sheet(query, |it| {
                let body = zipped(it)
                    .map_err(|cause| maze_cases::Error::Write("grades.zip".into(), cause))?;
                Ok(Reply {
                    kind: "application/zip",
                    body,
                    ..ok(String::new())
                })
            }),
            ("POST", CLASS_ROUTE) => self.grade(query, body),
            ("POST", "/decode") => decode(body),
            ("POST", "/run") => self.run(&form()),
            ("POST", "/stop") => {
                self.jobs.stop(query.get("job"));
                Ok(ok(String::new()))
            }
            ("POST", "/check") => form().paste().and_then(Paste::checked).map(ok),
            ("POST", "/lesson") => form().paste().and_then(Paste::lesson).map(|page| Reply {
                is_sandboxed: true,
                ..ok(page)
            }),
            _ => Ok(Reply::text(StatusCode::NOT_FOUND, say!(ui_not_found))),
        };
        reply.unwrap_or_else(|Refusal { message, .. }| {
            Reply::text(StatusCode::UNPROCESSABLE_ENTITY, message)
        })
    }

    fn page(&self) -> String {
        let (nonce, problems) = (&*self.nonce, Problem::builtins().collect());
        Page { nonce, problems }.to_string()
    }

    /// Gives the number of the new job, or 428 while the user has yet to agree.
    fn run(&self, form: &Fields) -> Result<Reply> {
        let (problem, source) = (form.problem()?, form.get("source"));
        let Some((extension, _)) = LANGUAGES
            .into_iter()
            .find(|it| it.0 == form.get("language"))
        else {
            refuse!(ui_not_found);
        };
        if source.trim().is_empty() {
            refuse!(ui_no_source);
        } else if source.len() > LARGEST_SOURCE {
            return Ok(Reply::too_large(LARGEST_SOURCE));
        }
        let agrees = || {
            let is_given = (form.get("consent") == "yes")
                .then(consent::remember)
                .is_some();
            is_given || consent::remembered().is_some()
        };
        let runner = match consent::runner_if(Settings::default(), agrees) {
            Err(maze_runner::Error::CannotConfine(_)) => {
                return Ok(Reply::text(
                    StatusCode::PRECONDITION_REQUIRED,
                    say!(consent_own),
                ));
            }
            other => other?,
        };
        let (name, source) = (format!("main.{extension}"), source.to_owned());
        Ok(started(self.jobs.start(runner, move |job, runner| {
            job.judge(runner, problem, &name, source)
        })))
    }

    /// The same for a class. The body is the roster, of a length that the query gives, and then the zip.
    fn grade(&self, query: &Fields, body: &[u8]) -> Result<Reply> {
        let parts = body.split_at_checked(query.get("roster").parse().unwrap_or(0));
        let Some((roster, class @ [_, ..])) = parts else {
            refuse!(ui_no_class);
        };
        let runner = match consent::runner_if(Settings::default(), || query.get("consent") == "yes")
        {
            Err(maze_runner::Error::CannotConfine(_)) => {
                let question = say!(consent_others, names = say!(ui_the_class));
                return Ok(Reply::text(StatusCode::PRECONDITION_REQUIRED, question));
            }
            other => other?,
        };
        let upload = Upload::new(query.problem()?, roster, class, query.get("fix") == "true")?;
        let marks = self.marks.path().to_owned();
        Ok(started(self.jobs.start(runner, move |job, runner| {
            let on_progress = |done, total| job.advance(|_| Stage::Grading(done, total));
            Ok(Stage::Graded(upload.graded(
                runner,
                &Desk::open(&marks)?,
                &on_progress,
            )?))
        })))
    }

    /// What `reply` makes of the marks of a finished job.
    fn with_sheet(
        &self,
        query: &Fields,
        reply: impl FnOnce(&Sheet) -> Result<Reply>,
    ) -> Result<Reply> {
        match self
            .jobs
            .get(query.get("job"))
            .as_ref()
            .map(|it| it.stage())
            .as_deref()
        {
            Some(Stage::Graded(sheet)) => reply(sheet),
            _ => refuse!(ui_not_found),
        }
    }

    /// 202 while there is more to come.
    fn progress(&self, query: &Fields) -> Result<Reply> {
        let Some(job) = self.jobs.get(query.get("job")) else {
            refuse!(ui_not_found);
        };
        let going = |status: String, verdicts: &[_], total| {
            Reply::html(
                StatusCode::ACCEPTED,
                html::progress(&status, verdicts, total),
            )
        };
        Ok(match &*job.stage() {
            Stage::Building => going(say!(ui_building), &[], 0),
            Stage::Running(verdicts, total) => going(
                say!(ui_running, done = verdicts.len(), total),
                verdicts,
                *total,
            ),
            Stage::Searching(verdicts) => going(say!(ui_searching), verdicts, verdicts.len()),
            Stage::Stopped => {
                Reply::html(StatusCode::OK, html::progress(&say!(ui_stopped), &[], 0))
            }
            Stage::Failed(message) => return Err(Refusal::new(message.clone())),
            &Stage::Grading(done, total) => going(
                say!(ui_grading, done, total),
                &vec![Some(Verdict::Accepted); done],
                total,
            ),
            Stage::Graded(sheet) => {
                Reply::html(StatusCode::OK, Graded { sheet, query }.to_string())
            }
            Stage::Judged(judged) => Reply::html(StatusCode::OK, html::result(judged)),
        })
    }
}

fn started(job: Option<u64>) -> Reply {
    match job {
        Some(number) => Reply::text(StatusCode::OK, number.to_string()),
        None => Reply::text(StatusCode::TOO_MANY_REQUESTS, say!(ui_busy)),
    }
}

fn own_name(language: &Language) -> String {
    language.during(|| say!(ui_own_name))
}

fn statement(query: &Fields) -> Result<String> {
    let problem = query.problem()?;
    let (title, story, description) = (title(&problem), story(&problem), Description::of(problem)?);
    Ok(Statement {
        title,
        story,
        description,
    }
    .to_string())
}

/// The text of a file that was dropped, which may be in GBK.
fn decode(bytes: &[u8]) -> Result<Reply> {
    Ok(Reply::text(
        StatusCode::OK,
        maze_text::decode(bytes)?.into(),
    ))
}
