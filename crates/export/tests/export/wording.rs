//! The words of errors and notes.

use std::{io, time::Duration};

use maze_export::{Error, Note};
use maze_report::Say;

#[test]
fn errors_and_notes_are_whole_sentences() {
    let too_many = |room, is_cut| Note::TooManyCases {
        judge: "Hydro",
        room,
        count: 126,
        is_cut,
    };
    let said: [&dyn Say; _] = [
        &Error::NoCases,
        &Error::TwoProblems("a".into(), "b\x1b".into()),
        &Error::NoSolution("001-open".into()),
        &Error::TooBig {
            mib: 51,
            most_mib: 50,
            is_zipped: true,
        },
        &Error::Exists("a.zip".into()),
        &Error::NotEmpty("out".into()),
        &Error::IsFolder("out".into()),
        &Error::CannotWrite("out".into(), io::Error::other("the disk is full")),
        &too_many(30, true),
        &too_many(1, false),
        &Note::SolutionLeftOut {
            path: "solution.cpp".into(),
            case: "001-open".into(),
        },
        &Note::HydroTime(Duration::from_secs(30)),
        &Note::HydroMemory(512),
        &Note::LuoguTime(Duration::from_millis(3500)),
        &Note::LuoguTag,
        &Note::OjChecker,
        &Note::KattisName,
        &Note::RefusedName,
    ];
    insta::assert_snapshot!(said.map(Say::say).join("\n"));
}
