//! Programs and classes that are judged while the page watches.

use std::{
    collections::BTreeMap,
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
};

use maze_contest::Problem;
use maze_grading::{Effort, Grader, Setter, Suite, Trouble, Verdict};
use maze_report::{Judged, marks::Sheet};
use maze_runner::{Runner, Scratch};
use maze_words::Language;

use crate::{
    exit::Result,
    judging::{self, Explain},
};

const MOST_RUNNING: usize = 2;
/// The results that are kept, for pages that are loaded again.
const MOST_KEPT: usize = 8;

/// How far a job has come. A verdict is missing for a case that was not run.
pub enum Stage {
    Building,
    /// With the number of cases in all.
    Running(Vec<Option<Verdict>>, usize),
    Searching(Vec<Option<Verdict>>),
    Stopped,
    Failed(String),
    /// The students of a class that are done, and all.
    Grading(usize, usize),
    Graded(Sheet),
    Judged(Box<Judged>),
}

pub struct Job {
    stage: Mutex<Stage>,
    /// Gone once the job's thread is done, and its scratch folders with it.
    runner: Mutex<Option<Runner>>,
}

#[derive(Default)]
pub struct Jobs(Mutex<BTreeMap<u64, Arc<Job>>>);

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Jobs {
    /// Does `work` on a thread, which gives the job's last stage. Returns the job's number, unless
    /// too many are running.
    pub fn start(
        &self,
        runner: Runner,
        work: impl FnOnce(&Job, &Runner) -> Result<Stage> + Send + 'static,
    ) -> Option<u64> {
        let mut jobs = locked(&self.0);
        if jobs.values().filter(|it| it.is_running()).count() >= MOST_RUNNING {
            return None;
        }
        let number = jobs.last_key_value().map_or(1, |it| it.0 + 1);
        jobs.retain(|&older, job| number - older < MOST_KEPT as u64 || job.is_running());
        let job = Arc::new(Job {
            stage: Stage::Building.into(),
            runner: Some(runner.clone()).into(),
        });
        jobs.insert(number, job.clone());
        let language = Language::current();
        thread::spawn(move || {
            let last = language.during(|| work(&job, &runner));
            locked(&job.runner).take();
            job.advance(|_| last.unwrap_or_else(|it| Stage::Failed(it.message)));
        });
        Some(number)
    }

    pub fn get(&self, number: &str) -> Option<Arc<Job>> {
        locked(&self.0).get(&number.parse().ok()?).cloned()
    }

    pub fn stop(&self, number: &str) {
        if let Some(job) = self.get(number)
            && let Some(runner) = &*locked(&job.runner)
        {
            job.advance(|_| Stage::Stopped);
            runner.stop();
        }
    }
}

impl Job {
    pub fn stage(&self) -> MutexGuard<'_, Stage> {
        locked(&self.stage)
    }

    fn is_running(&self) -> bool {
        locked(&self.runner).is_some()
    }

    /// What a job finds after it was stopped is void.
    pub fn advance(&self, next: impl FnOnce(Vec<Option<Verdict>>) -> Stage) {
        let mut stage = self.stage();
        *stage = match mem::replace(&mut *stage, Stage::Stopped) {
            Stage::Stopped => Stage::Stopped,
            Stage::Running(verdicts, _) => next(verdicts),
            _ => next(Vec::new()),
        };
    }

    pub fn judge(
        &self,
        runner: &Runner,
        problem: Problem,
        name: &str,
        source: String,
    ) -> Result<Stage> {
        let folder = Scratch::new().map_err(|it| Trouble::Run(it.into()))?;
        let path = folder.path().join(name);
        maze_cases::files::create(&path, source.as_bytes(), false)?;
        let (suite, built) = rayon::join(
            || Suite::built_in(&Setter::without_programs(&problem)),
            || runner.build(&path),
        );
        let suite = &suite?;
        let total = suite.entries.len();
        self.advance(|none| Stage::Running(none, total));
        let grader = Grader {
            suite,
            effort: Effort::Quick,
            on_progress: &|verdict| {
                self.advance(|mut verdicts| {
                    verdicts.push(verdict);
                    Stage::Running(verdicts, total)
                })
            },
        };
        let (report, program) = judging::graded(&grader, name, built, Explain::Fix);
        self.advance(Stage::Searching);
        let judged = judging::explained(report, program.as_ref(), suite, Explain::Fix, || {
            Some(source)
        });
        Ok(Stage::Judged(judged.into()))
    }
}
