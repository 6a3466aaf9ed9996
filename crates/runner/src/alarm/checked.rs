//! Running a C or C++ program with checks built in.

use std::time::Duration;

use maze_sandbox::{Execution, Failure, Limits, MIB, Outcome};

use super::{
    kind::{Alarm, AlarmKind},
    listing::Listing,
    report::{Report, shows_pattern},
};
use crate::{
    build,
    flavour::{Dialect, Flavour},
    program::{Origin, Program},
    template::program_name,
    tool::Tool,
};

/// A C or C++ program, rebuilt to stop where it goes out of bounds or crashes.
#[derive(Debug)]
pub struct Checked {
    program: Program,
    /// What the usual build's compiler took for variables that may be unset.
    suspects: Vec<Alarm>,
}

impl Program {
    /// None for other languages, and where the toolchain cannot make such a build.
    pub fn checked(&self) -> Option<Checked> {
        self.dialect()
            .filter(|it| matches!(it, Dialect::C | Dialect::Cpp))?;
        let mut suspects = [self.warnings(), self.doubts()].concat();
        suspects.retain(|it| matches!(it.kind, AlarmKind::Unset { .. }));
        let program = build::checked(self)?;
        Some(Checked { program, suspects })
    }
}

impl Checked {
    /// Runs it once, under a problem's `limits` with an allowance for the checks. The execution is
    /// no ground for a verdict. None if it could not be run.
    pub fn run(&self, input: &[u8], limits: &Limits) -> Option<(Option<Alarm>, Execution)> {
        let allowed = Limits {
            time: (limits.time.saturating_mul(5)).saturating_add(Duration::from_millis(500)),
            // The harness gives a third of this to the stack.
            memory: limits.memory.saturating_mul(3).saturating_add(64 * MIB),
            output: limits.output,
        };
        let execution = self.program.run(input, &allowed).ok()?;
        let alarm = self.alarm(&execution).filter(|it| {
            !matches!(it.kind, AlarmKind::StackOverflow | AlarmKind::OutOfMemory)
                || self.happens_unchecked(&it.kind, input, limits) == Some(true)
        });
        Some((alarm, execution))
    }

    fn alarm(&self, execution: &Execution) -> Option<Alarm> {
        let listing = Listing::of(&self.program)?;
        let lines = |addresses: &str| self.lines(addresses).unwrap_or_default();
        let mut reports = Report::all_in(&execution.stderr_tail, &listing, &self.suspects);
        let (line, kind) = reports.find_map(|it| it.read(lines)).or_else(|| {
            let [suspect] = &self.suspects[..] else {
                return None;
            };
            let name = suspect.kind.subject().map(str::to_owned);
            let is_certain = true;
            let kind = AlarmKind::Unset { name, is_certain };
            shows_pattern(&execution.stdout).then_some((suspect.line, kind))
        })?;
        listing.alarm(line, kind)
    }

    /// The lines of the user's main file that `addresses` lie on, in their order.
    fn lines(&self, addresses: &str) -> Option<Vec<usize>> {
        let Origin::Built(source, folder) = &self.program.origin else {
            return None;
        };
        let (context, language) = (&self.program.context, self.program.language.as_ref()?);
        let compiler = Tool::find_any(language.compile.tool()?, None, &context.cache);
        let tool = Tool::find_any("addr2line", compiler.as_ref(), &context.cache)?;
        let mut job = tool.job();
        job.readable = context.readable(tool.installation().into_iter().chain([folder.clone()]));
        job.args = ["--inlines", "--basenames", "-e"].map(Into::into).into();
        job.args.push(folder.join(program_name()).into());
        job.args
            .extend(addresses.split_whitespace().map(Into::into));
        let mut room = context.room().ok()?;
        let output = room.run(&job, b"", &build::LIMITS).ok()?.stdout;
        let line = |place: &str| {
            let rest = place.strip_prefix(&source.staged_name)?.strip_prefix(':')?;
            rest.split(' ').next()?.parse().ok()
        };
        Some(
            String::from_utf8_lossy(&output)
                .lines()
                .filter_map(line)
                .collect(),
        )
    }

    /// Checks take memory of their own, so only the usual build can tell that a program has too little.
    fn happens_unchecked(&self, kind: &AlarmKind, input: &[u8], limits: &Limits) -> Option<bool> {
        let text = self.program.source()?.to_owned();
        let usual = self.program.rebuilt(text, Flavour::Usual)?.ok()?;
        let execution = usual.run(input, limits).ok()?;
        let is_full = execution
            .peak_memory
            .is_none_or(|it| it > limits.memory / 2);
        Some(match execution.outcome {
            Outcome::MemoryLimit | Outcome::Failed(Failure::STACK_OVERFLOW) => true,
            // One huge local array goes past the end of the stack without filling it.
            Outcome::Failed(Failure::Signal(_)) => is_full || *kind == AlarmKind::OutOfMemory,
            _ => false,
        })
    }
}
