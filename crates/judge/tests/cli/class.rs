//! `judge run FOLDER`, and the reports.

use testkit::{Page, require};

use crate::{Folder, READS_HEADER, bfs, published_answer};

/// A name that would run as a formula, a tag or a terminal command if it were not kept as text.
const HOSTILE: &str = if cfg!(unix) {
    "=1+1<img src=x onerror=alert(1)>\x1b[2J.c"
} else {
    "=1+1.c"
};

fn class() -> Option<Folder> {
    let published = published_answer();
    require("gcc").then(|| {
        (Folder::new().with("class/1 张三.c", bfs(&[])))
            .with("class/2/main.c", bfs(&[r#"ORDER "DRLU""#]))
            .with(
                "class/3.c",
                bfs(&[r#"PRINT while (*path) printf("%c ", *path++)"#]),
            )
            .with(
                "class/4.c",
                format!("#include <stdio.h>\nint main(void) {{ puts(\"{published}\"); }}"),
            )
            .with("class/10.c", "int main(void) { ]]> }")
            .with("class/5.c.txt", "misnamed")
            .with(
                HOSTILE,
                bfs(&[r#"PRINT puts("</pre><script>x</script>\x1b[2J\x01")"#]),
            )
    })
}

#[test]
fn each_program_gets_a_row_that_tells_its_kind() {
    let Some(folder) = class() else { return };
    let output = folder.judge("run class --format json").expect(1, &[]);
    let result = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["result"].clone();
    let results: Vec<_> = output.out.lines().map(result).collect();
    assert_eq!(results, ["pass", "WA", "format", "pasted", "CE"]);
    folder.judge("run class").expect(
        1,
        &[
            "1 张三.c",
            "tries DRLU",
            "1 of 5 programs",
            "5.c.txt is passed over",
        ],
    );
    folder
        .judge("run class missing.c")
        .expect(2, &["FAIL", "1 of 6 programs"]);
}

#[test]
fn a_class_gets_the_same_marks_on_any_number_of_workers() {
    if !require("gcc") {
        return;
    }
    let looping = |condition: &str| {
        bfs(&[
            READS_HEADER,
            &format!("PRINT while ({condition}); puts(path)"),
        ])
    };
    let folder = (Folder::new().with(
        "mine.toml",
        "base = 'maze'\nrows = [1, 12]\ncols = [1, 12]\ntime-limit = 0.1",
    ))
    .with("class/always.c", looping("1"))
    .with("class/one-line.c", looping("rows == 1 || cols == 1"))
    .with("class/order.c", bfs(&[READS_HEADER, r#"ORDER "DRLU""#]))
    .with("class/right.c", bfs(&[READS_HEADER]));
    let marks = |jobs| {
        folder
            .judge(&format!(
                "run class --problem mine.toml --format csv -j {jobs}"
            ))
            .out
    };
    let csv = marks(1);
    assert_eq!(csv, marks(16));
    let score = |row: &str| row.split(',').nth(2).unwrap().parse::<u32>().unwrap();
    let scores = Vec::from_iter(csv.lines().skip(1).map(score));
    assert!(matches!(scores[..], [0, 80..100, 50..100, 100]), "{csv}");
}

#[test]
fn names_and_output_stay_text() {
    let Some(folder) = class() else { return };
    let judge = |format| {
        folder
            .judge(&format!("run '{HOSTILE}' class --format {format}"))
            .out
    };
    let is_inert = |text: &str| !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    assert!(is_inert(&judge("text")));
    assert!(is_inert(&folder.judge(&format!("run '{HOSTILE}'")).out));

    let csv = judge("csv");
    assert!(csv.starts_with("\u{feff}program,result,score") && is_inert(&csv));
    assert!(
        csv.contains("\r\n'=1+1") && csv.contains("张三.c,pass,100,"),
        "{csv}"
    );
    assert_eq!(csv.lines().count(), 7);

    let xml = judge("junit");
    assert!(is_inert(&xml) && !xml.contains("<img") && !xml.contains("]]>"));
    assert_eq!(xml.matches("<testsuite ").count(), 6);
}

#[test]
fn the_page_opens_a_failure_with_no_console_error() {
    let (Some(folder), Some(mut page)) = (class(), Page::start()) else {
        return;
    };
    folder
        .judge(&format!("run '{HOSTILE}' class --html report.html"))
        .expect(1, &[]);
    page.load(&folder.read("report.html"));
    assert_eq!(page.eval("document.querySelectorAll('tbody tr').length"), 6);
    assert_eq!(
        page.eval("document.querySelectorAll('script, img').length"),
        0
    );

    page.click("#marks a[href='#student-2']");
    page.wait_until(
        "Math.abs(document.querySelector('#student-2 h2').getBoundingClientRect().top) < 99",
    );
    assert!(
        page.text("#student-2 .message")
            .contains("not the smallest")
    );
    assert!(page.text("#student-2").contains("+ given"));
    assert!(page.errors().is_empty());
}
