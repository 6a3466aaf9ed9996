//! Judging every student of a class.

use std::{
    collections::BTreeMap,
    env,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use maze_class::{Class, Content, Item, Student};
use maze_contest::Answer;
use maze_grading::{Effort, Grader, Report, Standing, Suite, Trouble, Verdict, answer};
use maze_report::{
    Say,
    marks::{Mark, Row, Sheet, Unmarked},
    say::{class as words, problem},
};
use maze_runner::{Digest, Program, Runner, Scratch};
use maze_words::{Language, say};

use super::{
    desk::Desk,
    staging::{Candidate, stage},
};
use crate::{
    exit::Result,
    judging::{self, Explain},
};

/// The programs of one student that are tried.
const MOST_TRIED: usize = 12;

pub struct Marking<'a> {
    runner: &'a Runner,
    suite: &'a Suite,
    explain: Explain,
    desk: &'a Desk,
    language: Language,
    /// Stands for all that a mark depends on, besides the student's files.
    conditions: Digest,
}

impl<'a> Marking<'a> {
    /// `options` are any others that could change a mark.
    pub fn new(
        runner: &'a Runner,
        suite: &'a Suite,
        explain: Explain,
        desk: &'a Desk,
        options: &str,
    ) -> Self {
        let judge = env::current_exe()
            .and_then(|it| it.metadata()?.modified())
            .ok();
        let cases = Vec::from_iter(
            suite
                .cases()
                .map(|it| (&it.name, &it.text, Digest::of(&it.answer()))),
        );
        let mut problems = Vec::from_iter(suite.cases().map(|it| it.problem()));
        problems.dedup();
        let checker = |it: &maze_contest::Problem| {
            it.programs().checker.and_then(|it| std::fs::read(it).ok())
        };
        let problems = Vec::from_iter(
            problems
                .iter()
                .map(|it| (it.id(), it.to_toml(), checker(it))),
        );
        let language = Language::current();
        Self {
            conditions: Digest::of(&(
                judge,
                cases,
                problems,
                language.code(),
                explain as u8,
                options,
            )),
            runner,
            suite,
            explain,
            desk,
            language,
        }
    }

    /// A row for each student. Each mark is kept as soon as it is made, and `on_marked` is told how
    /// many there are with it.
    pub fn sheet(&self, class: &Class, on_marked: &(dyn Fn(usize, &Row) + Sync)) -> Result<Sheet> {
        let (next, marked) = (AtomicUsize::new(0), Mutex::new(0));
        // Threads of its own, since rayon would begin further students while it waits for one.
        let work = || {
            let mut rows = Vec::new();
            while let at = next.fetch_add(1, Ordering::Relaxed)
                && let Some(student) = class.students.get(at)
            {
                let row = self
                    .row(student)
                    .inspect_err(|_| next.store(class.students.len(), Ordering::Relaxed))?;
                // Told under the lock, so that the counts come in order.
                let mut marked = marked.lock().expect("a worker does not panic");
                *marked += 1;
                on_marked(*marked, &row);
                rows.push((at, row));
            }
            Result::Ok(rows)
        };
        let rows = thread::scope(|scope| {
            let workers = (0..rayon::current_num_threads())
                .map(|_| scope.spawn(|| self.language.during(work)));
            let done = Vec::from_iter(workers)
                .into_iter()
                .map(|it| it.join().expect("a worker does not panic"));
            done.collect::<Result<Vec<_>>>()
        })?;
        let mut rows =
            Vec::from_iter(BTreeMap::from_iter(rows.into_iter().flatten()).into_values());
        remark_on_likeness(&mut rows);
        Ok(Sheet {
            problem: self
                .suite
                .only_problem()
                .as_ref()
                .map(problem::title)
                .unwrap_or_default(),
            rows,
            strays: class.strays.iter().map(words::stray).collect(),
        })
    }

    fn row(&self, student: &Student) -> Result<Row> {
        let key = Digest::of(&(&self.conditions, &student.items));
        let mark = match self.desk.recall(&key) {
            Some(mark) => mark,
            None => {
                let mut mark = self.mark(&student.items)?;
                mark.notes
                    .extend(student.items.iter().filter_map(words::skipped));
                // A runner that was stopped may have cut the search for the line short.
                self.runner.go_on()?;
                if !mark.is_broken() {
                    self.desk.keep(&key, &mark)?;
                }
                mark
            }
        };
        Ok(Row {
            id: student.identity.id.clone(),
            name: student.identity.name.clone(),
            mark,
            remarks: student.remarks.iter().map(Say::say).collect(),
        })
    }

    fn mark(&self, items: &[Item]) -> Result<Mark> {
        let folder = Scratch::new().map_err(|it| Trouble::Run(it.into()))?;
        let candidates = stage(items, folder.path(), self.runner)?;
        let grader = Grader {
            suite: self.suite,
            effort: Effort::Scored,
            on_progress: &|_| {},
        };
        let mut best: Option<(&Candidate, Report, Option<Program>)> = None;
        let mut tried = 0;
        for candidate in candidates.iter().take(MOST_TRIED) {
            let (report, program) = judging::graded(
                &grader,
                &candidate.name,
                self.runner.build(&candidate.path),
                self.explain,
            );
            let is_perfect = report.standing() == Standing::Pass;
            if best.as_ref().is_none_or(|it| rank(&it.1) < rank(&report)) {
                best = Some((candidate, report, program));
            }
            tried += 1;
            if is_perfect {
                break;
            }
        }
        let Some((chosen, report, program)) = best else {
            return Ok(self.without_program(items).into());
        };
        let text = || maze_cases::files::read_text(&chosen.path, maze_runner::MIB).ok();
        let mut mark = Mark::of(&judging::explained(
            report,
            program.as_ref(),
            self.suite,
            self.explain,
            text,
        ));
        let is_scored = mark.score.is_some();
        mark.shape = program
            .and_then(|it| it.shape())
            .filter(|_| is_scored)
            .map(|it| Digest::of(&it).to_string());
        if chosen.is_from_document {
            mark.notes
                .push(say!(grade_from_document, name = chosen.name));
        }
        if candidates.len() > 1 {
            let names = Vec::from_iter(candidates.iter().map(|it| it.name.clone()));
            mark.notes.push(say!(
                grade_best_of,
                name = chosen.name,
                count = names.len(),
                names = words::some_of(&names)
            ));
        }
        if tried == MOST_TRIED && candidates.len() > MOST_TRIED {
            mark.notes
                .push(say!(grade_not_all_tried, most = MOST_TRIED));
        }
        Ok(mark)
    }

    fn without_program(&self, items: &[Item]) -> Unmarked {
        let in_document = |item: &Item| match &item.content {
            Content::Document(text) => Some((item.name(), maze_class::answer_in(text)?)),
            _ => None,
        };
        if let Some((name, path)) = items.iter().find_map(in_document) {
            let problem = self.suite.only_problem();
            let report =
                problem.and_then(|it| answer::for_published(it.maze()?, Answer::Pasted(&path)));
            return Unmarked::Answer(name, report.map(|it| it.failed() == 0));
        }
        let files = items.iter().filter(|it| it.content != Content::Folder);
        match items {
            [] => Unmarked::Missing,
            _ => Unmarked::NoProgram(files.map(Item::name).collect()),
        }
    }
}

/// Which of a student's programs counts: the greatest. One that could not be judged may be the
/// best, unless another is perfect.
fn rank(report: &Report) -> impl Ord + use<> {
    let (standing, is_scored) = (report.standing(), report.fixed_answer.is_none());
    let scores =
        [report.score(), report.lenient_score()].map(|it| it.filter(|_| is_scored).unwrap_or(0));
    let compiles = standing != Standing::Failed(Verdict::CompileError);
    (
        standing == Standing::Pass,
        report.is_broken(),
        scores,
        standing == Standing::Pasted,
        compiles,
    )
}

fn remark_on_likeness(rows: &mut [Row]) {
    let mut by_shape = BTreeMap::<String, Vec<(usize, String)>>::new();
    for (at, row) in rows.iter().enumerate() {
        if let Some(shape) = &row.mark.shape {
            by_shape
                .entry(shape.clone())
                .or_default()
                .push((at, row.who()));
        }
    }
    for alike in by_shape.values().filter(|it| it.len() > 1) {
        for (own, _) in alike {
            let others = Vec::from_iter(
                alike
                    .iter()
                    .filter(|it| it.0 != *own)
                    .map(|it| it.1.clone()),
            );
            rows[*own]
                .remarks
                .push(say!(remark_alike, names = words::some_of(&others)));
        }
    }
}
