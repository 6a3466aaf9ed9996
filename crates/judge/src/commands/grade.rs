//! `judge grade`

use std::path::PathBuf;

use clap::Args;
use maze_report::{escape::inert_line, marks::Row, say::files::name};
use maze_words::say;

use crate::{
    class::{Desk, Marking},
    consent::Subject,
    exit::{Result, Status},
    judging::Explain,
    options::{ProblemOptions, RunningOptions},
    terminal,
};

#[derive(Args)]
pub struct Grade {
    class: PathBuf,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "DIR|FILE", conflicts_with_all = ["header", "spaced"])]
    cases: Option<PathBuf>,
    #[arg(long, value_enum, value_name = "HOW", default_value = "line")]
    explain: Explain,
    #[command(flatten)]
    problem: ProblemOptions,
    #[command(flatten)]
    running: RunningOptions,
}

impl Grade {
    /// Students' failures are no failure of this command.
    pub fn run(self) -> Result<Status> {
        let runner = self
            .running
            .start(Subject::Others(vec![name(&self.class)]))?;
        let class = crate::class::read(&self.class, self.roster.as_deref(), &self.out, &runner)?;
        let suite = (self.problem).suite(self.cases.as_deref(), &|it| self.running.hire(it))?;
        let desk = Desk::open(&self.out)?;
        let progress =
            terminal::progress(class.students.len()).with_message(say!(progress_students));
        let total = class.students.len();
        let on_marked = |done: usize, row: &Row| {
            progress.inc(1);
            // A log has no bar, and gets a line for each student.
            if progress.is_hidden() {
                terminal::note(say!(
                    grade_done,
                    done,
                    total,
                    who = row.who(),
                    result = row.mark.in_words
                ));
            }
        };
        let marking = Marking::new(
            &runner,
            &suite,
            self.explain,
            &desk,
            &format!("{:?}", self.running.settings()),
        );
        let sheet = marking.sheet(&class, &on_marked)?;
        progress.finish_and_clear();

        sheet.strays.iter().for_each(terminal::note);
        for row in &sheet.rows {
            let unscored = (row.mark.score.is_none()).then_some({
                if row.mark.cause.is_empty() {
                    &row.mark.in_words
                } else {
                    &row.mark.cause
                }
            });
            for text in unscored.into_iter().chain(&row.remarks) {
                terminal::note(say!(labelled, label = row.who(), text = inert_line(text)));
            }
        }
        for (edited, fresh) in desk.publish(&sheet)? {
            terminal::note(say!(
                grade_kept_edited,
                edited = name(&edited),
                fresh = name(&fresh)
            ));
        }
        terminal::print(&format!(
            "{}\n{}\n",
            sheet.overview(),
            say!(grade_wrote, name = name(&self.out))
        ))?;
        Ok(match sheet.rows.iter().any(|it| it.mark.is_broken()) {
            true => Status::Trouble,
            false => Status::Right,
        })
    }
}
