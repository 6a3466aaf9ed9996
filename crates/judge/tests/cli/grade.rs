//! `judge grade`, on classes as platforms export them.

use std::{
    fs,
    io::{BufRead, BufReader, Cursor, Write},
};

use calamine::{Data, Reader};
use testkit::{Page, require};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{Folder, READS_HEADER, bfs, published_answer};

const PYTHON: &str = include_str!("../../../../examples/right.py");
const JAVA: &str = include_str!("../../../../examples/Right.java");
const WRONG_ORDER: &str = r#"ORDER "DRLU""#;
const SPACED: &str = r#"PRINT while (*path) printf("%c ", *path++)"#;

/// A zip whose names are in GBK, as Windows writes them.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    // The writer takes only UTF-8, so each name is patched in afterwards.
    let names = Vec::from_iter(files.iter().map(|it| encoding_rs::GBK.encode(it.0).0));
    let stand_in = |at: usize| format!("{at:~>0$}", names[at].len());
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (at, (name, content)) in files.iter().enumerate() {
        let name = if name.is_ascii() {
            name.to_string()
        } else {
            stand_in(at)
        };
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content).unwrap();
    }
    let mut bytes = archive.finish().unwrap().into_inner();
    let mut reader = zip::ZipArchive::new(Cursor::new(bytes.clone())).unwrap();
    for (at, name) in names.iter().enumerate() {
        let entry = reader.by_index(at).unwrap();
        for start in [entry.header_start() + 30, entry.central_header_start() + 46] {
            bytes[start as usize..][..name.len()].copy_from_slice(name);
        }
    }
    bytes
}

/// A Word file, with the quotes that Word puts in.
fn docx(text: &str) -> Vec<u8> {
    let escaped = text
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "“");
    let paragraphs = String::from_iter(
        escaped
            .lines()
            .map(|it| format!("<w:p><w:r><w:t>{it}</w:t></w:r></w:p>")),
    );
    zipped(&[(
        "word/document.xml",
        format!("<w:document>{paragraphs}</w:document>").as_bytes(),
    )])
}

/// The cells of `out/grades.xlsx`.
fn workbook(folder: &Folder) -> Vec<Vec<Data>> {
    let mut book = calamine::open_workbook_auto(folder.path("out/grades.xlsx")).unwrap();
    book.worksheets()[0].1.rows().map(<[_]>::to_vec).collect()
}

fn habits() -> Vec<u8> {
    let published = published_answer();
    let (right, wrong) = (bfs(&[]), bfs(&[WRONG_ORDER]));
    let renamed = format!(
        "// 自己写的\n{}",
        right.replace("arrival", "from").replace(";\n", " ;\n\n")
    );
    let java = format!("package hw;\n{}", JAVA.replace("DOWN[", "Moves.DOWN["));
    let moves = "package hw;\nclass Moves { static final int[] DOWN = {1, 0, 0, -1}; }";
    let project = zipped(&[
        ("迷宫/src/hw/Right.java", java.as_bytes()),
        ("迷宫/src/hw/Moves.java", moves.as_bytes()),
        ("迷宫/.idea/Template.java", b"class {"),
    ]);
    let (table, rest) = PYTHON.split_at(PYTHON.find("grid =").unwrap());
    let answer = format!("#include <stdio.h>\nint main(void) {{ puts(\"{published}\"); }}");
    zipped(&[
        ("作业3/0021001_张三.c", right.as_bytes()),
        ("__MACOSX/作业3/._0021001_张三.c", b"\0\x05"),
        ("作业3/李四-2021002.zip", &project),
        (
            "作业3/2021003 王五/main.py",
            format!("import sys\nfrom moves import MOVES\n{rest}").as_bytes(),
        ),
        ("作业3/2021003 王五/moves.py", table.as_bytes()),
        (
            "作业3/2021004_赵六/main.c",
            format!("#include \"order.h\"\n#define ORDER MINE\n{right}").as_bytes(),
        ),
        ("作业3/2021004_赵六/order.h", b"#define MINE \"DLRU\"\n"),
        (
            "作业3/2021005_孙七.txt",
            &encoding_rs::GBK
                .encode(&format!("我的代码：\n{wrong}谢谢老师"))
                .0,
        ),
        (
            "作业3/2021006_周八.md",
            format!("# 报告\n```python\n{PYTHON}```\n").as_bytes(),
        ),
        (
            "作业3/2021007_吴九_实验报告.docx",
            &docx(&format!("实验报告\n{}总结", bfs(&[SPACED]))),
        ),
        ("作业3/2021008_郑十/a.c", wrong.as_bytes()),
        ("作业3/2021008_郑十/b.c", renamed.as_bytes()),
        ("作业3/2021009_冯一.png", b"\x89PNG"),
        (
            "作业3/2021010_陈二.txt",
            format!("答案：{published}").as_bytes(),
        ),
        ("作业3/2021011_褚三.c", answer.as_bytes()),
        ("作业3/2021012_卫四.rar", b"Rar!"),
        ("作业3/2029999_旁听生.c", b"int main( {"),
        ("../escapes.c", right.as_bytes()),
    ])
}

#[test]
fn every_habit_gets_exactly_one_row() {
    if !["gcc", "javac", "python3"].into_iter().all(require) {
        return;
    }
    // The id, the name, the score, the result, and something that the row must say.
    let expected = [
        (
            "0021001",
            "张三",
            "100",
            "pass",
            "the same program as that of 2021008 郑十",
        ),
        ("2021002", "李四", "100", "pass", "Right.java"),
        ("2021003", "王五", "100", "pass", "main.py"),
        ("2021004", "赵六", "100", "pass", "main.c"),
        (
            "2021005",
            "孙七",
            "some",
            "WA",
            "taken from 2021005_孙七.txt",
        ),
        (
            "2021006",
            "周八",
            "100",
            "pass",
            "taken from 2021006_周八.md",
        ),
        ("2021007", "吴九", "0", "format", "实验报告.docx"),
        (
            "2021008",
            "郑十",
            "100",
            "pass",
            "b.c counts, as the best of 2",
        ),
        ("2021009", "冯一", "", "no-program", "2021009_冯一.png"),
        ("2021010", "陈二", "", "pasted", "it is the published one"),
        ("2021011", "褚三", "", "pasted", "2021011_褚三.c"),
        ("2021012", "卫四", "", "no-program", "only zip, docx"),
        ("2021013", "蒋五", "", "missing", ""),
        (
            "2029999",
            "旁听生",
            "0",
            "CE",
            "matches nobody on the roster",
        ),
    ];
    let mut roster = rust_xlsxwriter::Workbook::new();
    let sheet = roster.add_worksheet();
    sheet.write(0, 0, "2021级选课名单").unwrap();
    sheet.write_row(1, 0, ["序号", "姓名", "学号"]).unwrap();
    for (row, (id, name, ..)) in (2..).zip(&expected[..13]) {
        sheet.write_row(row, 0, ["1", name, id]).unwrap();
    }
    let folder = Folder::new()
        .with("in/class.zip", habits())
        .with("roster.xlsx", roster.save_to_buffer().unwrap());
    (folder.judge("grade in/class.zip --out out --roster roster.xlsx"))
        .expect(0, &["../escapes.c was skipped", "14 of 14"]);
    assert!(!folder.path("escapes.c").exists());

    let (csv, cells) = (folder.read("out/grades.csv"), workbook(&folder));
    assert!(csv.starts_with("\u{feff}id,name,score,result,"));
    assert_eq!(
        [csv.lines().count(), cells.len()],
        [expected.len() + 1; 2],
        "{csv}"
    );
    for ((line, cells), (id, name, score, result, says)) in
        csv.lines().zip(&cells).skip(1).zip(expected)
    {
        let fields = Vec::from_iter(line.split(','));
        let shown = if matches!(fields[2].parse(), Ok(1..100)) {
            "some"
        } else {
            fields[2]
        };
        assert_eq!(
            [fields[0], fields[1], shown, fields[3]],
            [id, name, score, result],
            "{line}"
        );
        assert!(line.contains(says), "{line}");
        assert_eq!(cells[..2], [id, name].map(|it| Data::String(it.into())));
        assert_eq!(cells[2], fields[2].parse().map_or(Data::Empty, Data::Float));

        let page = folder.read(&format!("out/feedback/{id}_{name}.html"));
        assert!(
            expected
                .iter()
                .all(|it| page.contains(it.1) == (it.1 == name)),
            "{name}"
        );
    }
    assert_eq!(
        cells[7][4],
        Data::Float(100.0),
        "the score that forgives spaces"
    );
}

/// A class on a problem whose cases are few and small.
fn small_class(problem: &str) -> Option<Folder> {
    let problem = format!("base = 'maze'\nrows = [1, 12]\ncols = [1, 12]\n{problem}");
    require("gcc").then(|| {
        (Folder::new().with("mine.toml", problem))
            .with("class/1001_张三.c", bfs(&[READS_HEADER]))
            .with(
                "class/1002_李四.c",
                bfs(&[READS_HEADER]).replace("c >= cols", "c >= rows"),
            )
            .with("class/1003_王五.c", bfs(&[READS_HEADER, WRONG_ORDER]))
    })
}

const GRADE: &str = "grade class --out out --problem mine.toml";

fn remembered(folder: &Folder) -> Vec<(std::path::PathBuf, std::time::SystemTime)> {
    let files = fs::read_dir(folder.path("out/.judge"))
        .unwrap()
        .map(|it| it.unwrap().path());
    let marks = files.filter(|it| it.extension().is_some_and(|it| it == "json"));
    marks
        .map(|it| (it.clone(), it.metadata().unwrap().modified().unwrap()))
        .collect()
}

#[test]
fn a_second_run_judges_what_changed_and_keeps_what_was_edited() {
    let Some(folder) = small_class("") else {
        return;
    };
    folder.judge(GRADE).expect(0, &[]);
    let (csv, marks) = (folder.read("out/grades.csv"), remembered(&folder));
    folder
        .judge(&GRADE.replace("out out", "out again"))
        .expect(0, &[]);
    assert_eq!(folder.read("again/grades.csv"), csv);

    let folder = folder
        .with("out/grades.csv", "edited")
        .with("class/1003_王五.c", bfs(&[READS_HEADER]));
    folder
        .judge(GRADE)
        .expect(0, &["grades.csv has been edited"]);
    assert_eq!(folder.read("out/grades.csv"), "edited");
    assert!(
        folder
            .read("out/grades-new.csv")
            .contains("1003,王五,100,pass")
    );
    let now = remembered(&folder);
    assert!(now.len() == marks.len() + 1 && marks.iter().all(|it| now.contains(it)));
}

#[test]
fn an_interrupted_run_loses_no_finished_student() {
    let Some(folder) = small_class("") else {
        return;
    };
    let mut first = folder.command(&format!("{GRADE} -j 1")).spawn().unwrap();
    let mut told = BufReader::new(first.stderr.take().unwrap()).lines();
    assert!(told.any(|it| it.unwrap().contains("1 of 3")));
    first.kill().unwrap();
    first.wait().unwrap();
    let kept = remembered(&folder);
    folder.judge(GRADE).expect(0, &["3 of 3 have a score"]);
    let now = remembered(&folder);
    assert!(!kept.is_empty() && now.len() == 3 && now.iter().any(|it| kept.contains(it)));
}

#[test]
fn a_student_sees_the_line_and_the_fix_only_if_the_teacher_asks() {
    let Some(folder) = small_class("") else {
        return;
    };
    for (flags, shows_fix) in [("", false), ("--explain fix", true)] {
        folder.judge(&format!("{GRADE} {flags}")).expect(0, &[]);
        let page = folder.read("out/feedback/1002_李四.html");
        assert!(page.contains("class=\"faulty") && page.contains("<svg"));
        assert_eq!(page.contains("= cols ||"), shows_fix);
    }
}

#[test]
fn a_problem_file_weighs_the_groups() {
    for (weights, is_full) in [("ties = 1", false), ("no-path = 1", true)] {
        let Some(folder) = small_class(&format!("[weights]\n{weights}")) else {
            return;
        };
        folder
            .judge(&format!("{GRADE} --explain none"))
            .expect(0, &[]);
        let cells = workbook(&folder);
        let ties = cells[0].iter().position(|it| *it == "Ties, %").unwrap();
        assert_ne!(cells[3][ties], Data::Float(100.0));
        assert_eq!(
            cells[3][2],
            if is_full {
                Data::Float(100.0)
            } else {
                cells[3][ties].clone()
            }
        );
    }
}

#[test]
fn what_cannot_be_graded_is_refused_or_named() {
    let nested = (0..5).fold(zipped(&[("a.c", b"")]), |inner, _| {
        zipped(&[("a.zip", &inner)])
    });
    let folder = (Folder::new().with("cut.zip", &nested[..40]))
        .with("empty/.DS_Store", "")
        .with("class/2021001_张三.zip", nested)
        .with("class/2021002_李四.c", vec![b' '; 5 << 20])
        .with("rounded.csv", "学号,姓名\n2.02101E+11,张三\n");
    for (line, status, says) in [
        ("cut.zip", 2, "neither a folder nor a whole zip"),
        ("empty", 2, "nobody's work"),
        ("class --roster rounded.csv", 2, "a spreadsheet has rounded"),
    ] {
        folder
            .judge(&format!("grade {line} --out out"))
            .expect(status, &[says]);
    }
    folder
        .judge("grade class --out out")
        .expect(0, &["None of 2"]);
    let csv = folder.read("out/grades.csv");
    assert!(
        csv.contains("at most 4 zips") && csv.contains("larger than 4 MiB"),
        "{csv}"
    );
}

#[test]
fn judge_run_takes_a_program_of_several_files() {
    if !require("gcc") {
        return;
    }
    let folder = (Folder::new().with(
        "mine/search.c",
        bfs(&[]).replace("int main(", "int search("),
    ))
    .with("mine/solver.h", "int solve(void);")
    .with(
        "mine/solver.c",
        "int search(void);\nint solve(void) { return search(); }",
    )
    .with(
        "mine/main.c",
        "#include \"solver.h\"\nint main(void) { return solve(); }",
    );
    for program in ["mine/main.c", "mine"] {
        assert_eq!(
            folder.judge(&format!("run {program} --format json")).json()["result"],
            "pass"
        );
    }
    let folder = folder.with(
        "mine/draft.c",
        "#include \"solver.h\"\nint unused(void) { ? }",
    );
    folder.judge("run mine/main.c").expect(0, &[]);
}

#[test]
fn the_class_page_leads_with_the_commonest_mistake_and_prints_short() {
    let Some(mut page) = Page::start().filter(|_| require("gcc")) else {
        return;
    };
    let kinds: [&[&str]; 5] = [
        &[WRONG_ORDER],
        &[SPACED],
        &[WRONG_ORDER],
        &["WALL '0'"],
        &[WRONG_ORDER, r#"PRINT printf("debug\n%s\n", path)"#],
    ];
    let student = |folder: Folder, at: usize| {
        folder.with(&format!("class/20210{at:02}.c"), bfs(kinds[at % 5]))
    };
    let folder = (0..17).fold(Folder::new(), student);
    folder.judge("grade class --out out").expect(0, &[]);
    page.load(&folder.read("out/report.html"));
    let commonest = page.text("#mistakes li");
    assert!(
        commonest.contains("does not pick the smallest") && commonest.contains("2021002"),
        "{commonest}"
    );
    assert_eq!(
        page.eval("document.querySelector('#mistakes .narrow svg').checkVisibility()"),
        true
    );

    page.press("Tab");
    page.press("Enter");
    page.wait_until("document.activeElement.id === 'student-0'");
    assert!(page.text("#student-0").contains("2021000"));
    let sheets = page.printed_pages();
    assert!((3..=25).contains(&sheets), "{sheets}");
    assert_eq!(page.errors(), Vec::<String>::new());
}
