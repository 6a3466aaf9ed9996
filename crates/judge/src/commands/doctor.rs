//! `judge doctor`

use std::path::PathBuf;

use clap::Args;
use maze_report::{
    Say,
    escape::inert,
    say::files::name,
    style::{BAD, FAINT, GOOD, NOTICE, STRONG, indented, padded, styled},
};
use maze_runner::{BuildError, Error, Health, Runner, Settings, Toolchain};
use maze_words::say;

use crate::{
    consent,
    exit::{Result, Status},
    terminal,
};

#[derive(Args)]
pub struct Doctor {
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Doctor {
    /// The programs that it runs are its own, and need no consent.
    pub fn run(self) -> Result<Status> {
        let settings = Settings {
            config: self.config,
            ..Settings::default()
        };
        let confinement = match Runner::new(settings.clone()) {
            Ok(_) => row(
                &say!(doctor_confinement),
                styled(GOOD, say!(doctor_works)),
                "",
            ),
            Err(Error::CannotConfine(obstacle)) => {
                let advice = match consent::remembered() {
                    Some(path) => say!(doctor_remembered, name = name(&path)),
                    None => say!(doctor_will_ask),
                };
                let details = format!("{}\n{advice}", obstacle.say());
                row(
                    &say!(doctor_confinement),
                    styled(NOTICE, say!(doctor_absent)),
                    &details,
                )
            }
            Err(other) => return Err(other.into()),
        };
        terminal::print(&confinement)?;

        let (mut working, mut broken) = (0, 0_usize);
        for toolchain in consent::runner_if(settings, || true)?.toolchains() {
            let works = matches!(toolchain.health, Ok(Health::Works(_) | Health::Untried));
            working += usize::from(works);
            broken += usize::from(!works && toolchain.path.is_some());
            terminal::print(&described(&toolchain))?;
        }
        terminal::print(&format!("\n{}\n", say!(doctor_summary, working, broken)))?;
        Ok(if working > 0 && broken == 0 {
            Status::Right
        } else {
            Status::Trouble
        })
    }
}

fn described(
    Toolchain {
        language,
        path,
        health,
    }: &Toolchain,
) -> String {
    let (style, state, details) = match health {
        Ok(Health::Works(None)) => (GOOD, say!(doctor_works), String::new()),
        Ok(Health::Works(Some(standard))) => (GOOD, say!(doctor_works_as, standard), String::new()),
        Ok(Health::Untried) => (NOTICE, say!(doctor_untried), String::new()),
        Ok(Health::DoesNotRun(errors)) => (
            BAD,
            say!(doctor_broken),
            format!("{}\n{errors}", say!(doctor_does_not_run)),
        ),
        Err(error @ BuildError::MissingTool { .. }) => (NOTICE, say!(doctor_absent), error.say()),
        Err(error) => (
            BAD,
            say!(doctor_broken),
            format!("{}\n{}", error.say(), say!(doctor_reinstall)),
        ),
    };
    let place = path
        .as_ref()
        .map(|it| styled(FAINT, format!("  {}", name(it))));
    row(
        language,
        styled(style, state) + &place.unwrap_or_default(),
        &details,
    )
}

fn row(subject: &str, state: String, details: &str) -> String {
    let subject = styled(STRONG, padded(&inert(subject), 12));
    format!("{subject} {state}\n{}", indented(&inert(details)))
}
