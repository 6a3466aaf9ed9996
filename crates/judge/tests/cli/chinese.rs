//! The judge in Chinese.

use maze_contest::Problem;
use maze_report::say::problem;
use maze_words::Language;

use crate::{EXAMPLE, Folder, Output, bfs};

fn has_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='鿿').contains(&c))
}

#[test]
fn the_option_overrules_the_system_wherever_it_stands() {
    let folder = Folder::new().with("a.txt", EXAMPLE);
    for line in [
        "--lang zh check a.txt --answer R",
        "check a.txt --lang=zh --answer R",
    ] {
        folder.judge(line).expect(1, &["WA hits-wall", "撞上了"]);
    }
    #[cfg(target_os = "linux")]
    for (option, word) in [("", "撞上了"), ("--lang en", "wall at")] {
        let mut command = folder.command(&format!("check a.txt --answer R {option}"));
        command.env_remove("LANGUAGE").env("LC_ALL", "zh_CN.UTF-8");
        Output::from(command.output().unwrap()).expect(1, &[word]);
    }
    folder.judge("--lang fr").expect(2, &["en or zh"]);
}

#[test]
fn help_and_mistakes_in_a_command_have_no_english_frame() {
    let folder = Folder::new();
    for line in [
        "--help",
        "run --help",
        "help ui",
        "run",
        "run a --formt csv",
        "run a -j x",
        "gen --count",
    ] {
        let Output { out, err, .. } = folder.judge(&format!("{line} --lang zh"));
        let text = out + &err;
        let english = ["Usage", "Options", "default", "Print", "error", "possible"];
        assert!(
            has_chinese(&text) && !english.iter().any(|it| text.contains(it)),
            "{text}"
        );
    }
}

#[test]
fn every_problem_is_described_in_chinese_and_found_by_its_chinese_name() {
    for it in Problem::builtins() {
        let texts = Language::Chinese.during(|| {
            let names = [problem::title(&it), problem::summary(&it)]
                .into_iter()
                .chain(problem::story(&it));
            Vec::from_iter(names.chain(problem::input(&it)).chain(problem::output(&it)))
        });
        assert!(texts.iter().all(|text| has_chinese(text)), "{texts:#?}");
    }
    Folder::new()
        .judge("problems 红与黑")
        .expect(0, &["poj-1979"]);
}

#[test]
fn reports_and_exports_are_in_chinese_and_their_keys_are_not() {
    let folder = Folder::new()
        .with("作业/张三.c", bfs(&[r#"ORDER "RDLU""#]))
        .with("a.txt", EXAMPLE);
    let run = "run 作业 --size 9x9 --explain none --lang zh";
    let report = folder
        .judge(&format!("{run} --format json --html 报告.html"))
        .json();
    assert_eq!(report["result"], "WA");
    assert!(folder.read("报告.html").contains("<html lang=\"zh"));

    // Each column begins where its heading does.
    let table = folder.judge(run).out;
    let column = |line: usize, word| {
        let before = table.lines().nth(line).unwrap().split(word).next().unwrap();
        before
            .chars()
            .map(|c| 1 + usize::from(!c.is_ascii()))
            .sum::<usize>()
    };
    assert_eq!(column(0, "结果"), column(1, "WA"), "{table}");

    folder
        .judge("show a.txt --html 演示.html --lang zh")
        .expect(0, &[]);
    assert!(folder.read("演示.html").contains("队列"));
    folder
        .judge("export --to icpc --problem poj-3984 --out p --lang zh")
        .expect(0, &[]);
    assert!(has_chinese(
        &folder.read("p/problem_statement/problem.zh.tex")
    ));
}

#[test]
fn a_report_goes_to_a_file_and_replaces_only_an_earlier_one() {
    let folder = Folder::new().with("a.txt", EXAMPLE);
    let check = "check a.txt --answer R";
    for format in ["csv", "json", "junit", "text"] {
        let printed = folder.judge(&format!("{check} --format {format}")).out;
        let saved = folder.judge(&format!("{check} --format {format} --output 成绩"));
        assert_eq!(
            (&*saved.expect(1, &[]).out, folder.read("成绩")),
            ("", printed)
        );
    }
    folder
        .judge(&format!("{check} --output a.txt"))
        .expect(2, &["--force"]);
    assert_eq!(folder.read("a.txt"), EXAMPLE);
}
