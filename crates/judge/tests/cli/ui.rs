//! The local page, in a browser, and the guards of its server.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command},
};

use serde_json::json;
use testkit::{Page, require};

use crate::{EXAMPLE, Folder, bfs};

const WRONG: &str = include_str!("../../../../examples/wrong.cpp");
const ENDLESS: &str = "import time\ntime.sleep(99)\n";

struct Served {
    process: Child,
    address: String,
    host: String,
    token: String,
}

impl Served {
    fn by(mut command: Command) -> Self {
        let (mut process, mut address) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        let rest = address.trim().strip_prefix("http://").unwrap();
        let (host, token) = rest.split_once("/?token=").unwrap();
        let (host, token, address) = (host.into(), token.into(), address.trim().into());
        Self {
            process,
            address,
            host,
            token,
        }
    }

    fn new(folder: &Folder) -> Self {
        Self::by(folder.command("ui --no-open"))
    }

    /// The status and the whole of the response.
    fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let request = format!(
            "{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        // A refusal may come before the body has been read.
        stream.write_all(request.as_bytes()).ok();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).ok();
        let response = String::from_utf8(response).unwrap();
        (response[9..12].parse().unwrap(), response)
    }

    fn post(&self, path: &str, fields: &[(&str, &str)]) -> (u16, String) {
        let body = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(fields)
            .finish();
        self.send(
            &format!("POST {path}?token={}", self.token),
            &format!("Host: {}", self.host),
            &body,
        )
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Waits, for longer than a page usually may, until `selector` matches.
fn wait_for(page: &mut Page, selector: &str) {
    let look = format!(
        "new Promise(done => setTimeout(() => done(!!document.querySelector({})), 100))",
        json!(selector)
    );
    assert!(
        (0..3000).any(|_| page.eval(&look) == true),
        "no {selector} in: {}",
        page.text("main")
    );
}

#[test]
fn a_teacher_drops_the_zip_and_gets_the_marks() {
    let Some(mut page) = Page::start().filter(|_| require("gcc")) else {
        return;
    };
    let folder = Folder::new();
    let served = Served::new(&folder);
    page.open(&served.address);
    let (right, wrong) = (bfs(&[]), bfs(&[r#"ORDER "DRLU""#]));
    let bytes = json!(crate::grade::zipped(&[
        ("2021001_张三.c", right.as_bytes()),
        ("2021002_李四.c", wrong.as_bytes())
    ]));
    page.eval(&format!(
        "{{ const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array({bytes})], 'class.zip'));
        document.dispatchEvent(new DragEvent('drop', {{ dataTransfer }})) }}"
    ));
    page.wait_until("document.querySelector('#grade').checkVisibility()");
    page.click("#grade");
    wait_for(&mut page, "#report");
    assert!(page.text("#graded").contains("2 of 2 have a score"));
    let download = "fetch(document.querySelector('#download').href).then(it => it.text())";
    assert!(
        page.eval(download)
            .as_str()
            .unwrap()
            .contains("feedback/2021002_李四.html")
    );
    let report = page.eval("document.querySelector('#report').href");
    page.open(report.as_str().unwrap());
    assert!(page.text("#mistakes").contains("李四"));
    assert_eq!(page.errors(), Vec::<String>::new());
}

#[test]
fn a_student_does_the_whole_job_in_either_language() {
    let Some(mut page) = Page::start().filter(|_| require("g++")) else {
        return;
    };
    let folder = Folder::new();
    for (language, word, sample, line, wall, queue) in [
        (
            "en",
            "any size",
            "Sample input",
            "Line 14",
            "wall at",
            "queue",
        ),
        ("zh", "任意大小", "样例输入", "第 14 行", "撞上了", "队列"),
    ] {
        let served = Served::by(folder.command(&format!("ui --no-open --lang {language}")));
        page.open(&served.address);
        page.fill("#search", word);
        page.click("#problems button:not([hidden])");
        page.wait_until("document.querySelector('#statement').innerText.includes('1000')");
        assert!(page.text("#statement").contains(sample));

        // A file in GBK is dropped, and it is still there after a reload.
        let source = WRONG.replace(
            "using namespace std;",
            "using namespace std; // <b>迷宫</b>",
        );
        let bytes = json!(encoding_rs::GBK.encode(&source).0);
        page.eval(&format!(
            "{{ const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array({bytes})], 'a.cpp'));
            document.dispatchEvent(new DragEvent('drop', {{ dataTransfer }})) }}"
        ));
        page.wait_until("document.querySelector('#source').value !== ''");
        page.open(&served.address);
        assert_eq!(page.eval("document.querySelector('#source').value"), source);

        page.click("#run");
        wait_for(&mut page, "#result .faulty");
        assert!(page.text(".finding").contains(line));
        assert!(page.text(".faulty").contains("y >= n"));
        assert!(page.text(".listing").contains("<b>迷宫</b>"));
        assert_eq!(page.text("#result .input").trim(), "1 2\n00");
        assert_eq!(
            page.eval("document.querySelectorAll('#result svg.maze-picture').length"),
            1
        );
        page.click("[data-mended]");
        wait_for(&mut page, "#result .is-pass");
        page.click("#undo");
        assert_eq!(page.eval("document.querySelector('#source').value"), source);

        page.click("[data-tab=paste]");
        page.fill("#maze", &format!("4 6\n{EXAMPLE}"));
        page.fill("#answer", "DRRR");
        page.click("#check");
        wait_for(&mut page, "#checked svg");
        assert!(page.text("#checked").contains(wall));
        page.eval("window.isLeft = true; document.querySelector('#pasted').target = ''");
        page.eval("document.querySelector('#lesson').click()");
        page.wait_until("!window.isLeft && document.readyState === 'complete'");
        assert!(page.text("body").to_lowercase().contains(queue));
        assert_eq!(page.errors(), [""; 0]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_unconfined_run_needs_one_yes_and_can_be_stopped() {
    let Some(mut page) = Page::start().filter(|_| require("python3")) else {
        return;
    };
    let folder = Folder::new();
    let start = crate::consent::without_landlock(&folder);
    let served =
        Served::by(folder.command_of(&[start.as_ref(), crate::JUDGE.as_ref()], "ui --no-open"));
    page.open(&served.address);
    page.fill("#source", ENDLESS);
    page.eval("document.querySelector('#language').value = 'py'");
    for button in ["#refuse", "#agree"] {
        wait_for(&mut page, "#run:enabled");
        assert_eq!(page.text("#result"), "");
        page.click("#run");
        wait_for(&mut page, "dialog[open]");
        page.click(button);
    }
    wait_for(&mut page, "#result .waiting");
    page.click("#stop");
    wait_for(&mut page, "#run:enabled");
    assert_eq!(page.text("#result").trim(), "Stopped.");
    let fields = [("problem", "maze"), ("language", "py"), ("source", "pass")];
    assert_eq!(served.post("/run", &fields).0, 200);
}

#[test]
fn nothing_is_served_without_the_token_the_host_and_the_origin() {
    let folder = Folder::new();
    let (served, other) = (Served::new(&folder), Served::new(&folder));
    let Served { host, token, .. } = &served;
    assert!(host.starts_with("127.0.0.1:") && token.len() == 32 && *token != other.token);
    let ours = format!("Host: {host}");
    for (token, headers, status) in [
        (&**token, &*ours, 200),
        (token, &format!("{ours}\r\nOrigin: http://{host}"), 200),
        ("", &ours, 403),
        (&token[..31], &ours, 403),
        (&other.token, &ours, 403),
        (token, &ours.replace("127.0.0.1", "maze.example"), 403),
        (
            token,
            &format!("{ours}\r\nOrigin: http://{}", other.host),
            403,
        ),
        (token, &format!("{ours}\r\nOrigin: null"), 403),
    ] {
        for request in ["GET /?", "GET /problem?problem=maze&", "POST /decode?"] {
            assert_eq!(
                served
                    .send(&format!("{request}token={token}"), headers, "")
                    .0,
                status,
                "{request} {headers}"
            );
        }
    }
    for path in ["/run", "/stop", "/check", "/lesson"] {
        assert_eq!(served.send(&format!("POST {path}"), &ours, "").0, 403);
    }
}

#[test]
fn sizes_runs_and_names_are_bounded() {
    if !require("python3") {
        return;
    }
    let folder = Folder::new().with("own.toml", "base = 'maze'");
    let served = Served::new(&folder);
    let run = |problem, language, source: &str| {
        served
            .post(
                "/run",
                &[
                    ("problem", problem),
                    ("language", language),
                    ("source", source),
                ],
            )
            .0
    };
    assert_eq!(
        served.post("/decode", &[("a", &"0".repeat(8 << 20))]).0,
        413
    );
    assert_eq!(run("maze", "c", &"0".repeat(2 << 20)), 413);
    assert_eq!(run("own.toml", "c", &bfs(&[])), 422);
    assert_eq!(run("maze", "/../a.c", &bfs(&[])), 422);
    assert_eq!([0; 3].map(|_| run("maze", "py", ENDLESS)), [200, 200, 429]);

    let fields = [
        ("problem", "lanqiao-2019"),
        ("maze", EXAMPLE),
        ("answer", "<img src=x>"),
    ];
    for path in ["/check", "/lesson"] {
        let (status, response) = served.post(path, &fields);
        assert!(status == 200 && !response.contains("<img"), "{response}");
    }
}
