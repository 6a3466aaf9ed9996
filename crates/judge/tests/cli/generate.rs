//! `judge gen`

use std::{collections::BTreeMap, fs, path::Path};

use crate::{Folder, workspace};

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let file = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        (
            entry.file_name().into_string().unwrap(),
            fs::read_to_string(entry.path()).unwrap(),
        )
    };
    fs::read_dir(folder).unwrap().map(file).collect()
}

#[test]
fn with_no_arguments_it_adds_twenty_fresh_mazes() {
    let folder = Folder::new();
    folder
        .judge("gen")
        .expect(0, &["20 mazes of 30×50", "fresh", "--seed"]);
    folder.judge("gen").expect(0, &[]);
    folder.judge("--solver bfs").expect(0, &["40 passed"]);
}

#[test]
fn a_different_file_is_kept_unless_forced() {
    let line = "gen --seed 1 --count 1 --family open --size 1x2 --out here";
    let folder = Folder::new().with("here/open-1x2-seed1-1.in", "mine");
    folder.judge(line).expect(2, &["--force"]);
    assert_eq!(folder.read("here/open-1x2-seed1-1.in"), "mine");
    folder.judge(&format!("{line} --force")).expect(0, &[]);
    assert_eq!(folder.read("here/open-1x2-seed1-1.in"), "1 2\n00\n");
    folder.judge(line).expect(0, &[]);
    folder
        .judge("gen --problem antbook --out here")
        .expect(2, &["another problem"]);
}

#[test]
fn every_problem_gets_cases_that_the_judge_reads_back() {
    let folder = Folder::new().with(
        "mine.toml",
        "question = 'length'\nrows = 7\nseparator = ','",
    );
    let problems = folder.judge("problems").out;
    for id in problems
        .lines()
        .filter_map(|line| line.split(' ').next())
        .chain(["mine.toml"])
    {
        folder
            .judge(&format!("gen --problem {id} --count 7 --seed 4"))
            .expect(0, &[]);
    }
    folder.judge("").expect(0, &["343 passed"]);
    folder
        .judge("gen --problem poj-3984 --size 6x6")
        .expect(2, &["5×5"]);
    folder.judge("gen --size 99999x99999").expect(2, &["limit"]);
}

#[test]
fn the_commands_in_the_cases_readme_remake_their_folders() {
    let readme = fs::read_to_string(workspace().join("cases/README.md")).unwrap();
    let lines: Vec<_> = readme
        .lines()
        .filter_map(|it| it.strip_prefix("cargo xtask "))
        .collect();
    let folder = Folder::new();
    for line in &lines {
        folder.judge(line).expect(0, &[]);
    }
    assert!(lines.len() > 5);
    for out in lines.iter().filter_map(|line| line.rsplit(' ').next()) {
        assert!(
            contents(&folder.path(out)) == contents(&workspace().join(out)),
            "{out} differs"
        );
    }
}
