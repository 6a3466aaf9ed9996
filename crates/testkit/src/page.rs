//! A web page under test, driven with real mouse and key events.

use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::chromium::{Chromium, PATIENCE};
use crate::require;

/// A tab of headless Chromium. Elements are named by CSS selectors.
///
/// ```no_run
/// let Some(mut page) = testkit::Page::start() else { return };
/// page.load("<button onclick='this.textContent = 2'>1</button>");
/// page.click("button");
/// assert_eq!(page.text("button"), "2");
/// assert!(page.errors().is_empty());
/// ```
pub struct Page {
    // Declared first, so that the browser has quit before its folder is removed.
    browser: Chromium,
    folder: TempDir,
    loads: usize,
}

impl Page {
    /// A blank tab of 1280 by 800 pixels, or `None` if [`require`] finds no `chromium`.
    pub fn start() -> Option<Self> {
        if !require("chromium") {
            return None;
        }
        let folder = TempDir::new().expect("create a folder for Chromium");
        let mut browser = Chromium::start(folder.path());
        for domain in ["Runtime", "Log"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        let mut page = Self {
            browser,
            folder,
            loads: 0,
        };
        page.resize(1280, 800);
        Some(page)
    }

    /// Saves `html` as a file, opens that, and waits until it has loaded.
    pub fn load(&mut self, html: &str) {
        self.loads += 1;
        let name = format!("page-{}.html", self.loads);
        let file = self.folder.path().join(&name);
        fs::write(&file, html).expect("save the page");
        self.open(&format!("file://{}", file.display()));
    }

    /// Goes to `url`, even if it is there already, and waits until that has loaded.
    pub fn open(&mut self, url: &str) {
        self.eval("window.isLeft = true");
        self.browser.call("Page.navigate", json!({"url": url}));
        self.wait_until("!window.isLeft && document.readyState === 'complete'");
    }

    /// Replaces what a field holds, as typing would.
    pub fn fill(&mut self, selector: &str, text: &str) {
        self.with(selector, "it.focus(); it.select()");
        self.browser.call("Input.insertText", json!({"text": text}));
    }

    /// Sets the size of the window, in CSS pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.browser
            .call("Emulation.setDeviceMetricsOverride", size);
    }

    /// The value of a JavaScript expression; of a promise, once it has settled.
    pub fn eval(&mut self, script: &str) -> Value {
        let request = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        let mut answer = self.browser.call("Runtime.evaluate", request);
        let thrown = &answer["exceptionDetails"];
        assert!(thrown.is_null(), "`{script}` threw {thrown}");
        answer["result"]["value"].take()
    }

    /// Waits until a JavaScript expression is `true`.
    pub fn wait_until(&mut self, condition: &str) {
        let deadline = Instant::now() + PATIENCE;
        while self.eval(condition) != true {
            assert!(Instant::now() < deadline, "`{condition}` never came true");
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// The text that a reader sees in an element: none, if it is hidden.
    pub fn text(&mut self, selector: &str) -> String {
        let text = self.with(selector, "return it.checkVisibility() ? it.innerText : ''");
        text.as_str().expect("an HTML element").to_owned()
    }

    /// Clicks the middle of an element.
    pub fn click(&mut self, selector: &str) {
        self.click_at(selector, 0.5, 0.5);
    }

    /// Clicks an element at `across` of its width and `down` of its height, each from 0 to 1.
    pub fn click_at(&mut self, selector: &str, across: f64, down: f64) {
        let mut event = self.pointer_at(selector, across, down);
        event["button"] = "left".into();
        event["clickCount"] = 1.into();
        for kind in ["mousePressed", "mouseReleased"] {
            self.input("Input.dispatchMouseEvent", kind, &event);
        }
    }

    /// Moves the mouse to where [`Page::click_at`] would click.
    pub fn hover(&mut self, selector: &str, across: f64, down: f64) {
        let event = self.pointer_at(selector, across, down);
        self.input("Input.dispatchMouseEvent", "mouseMoved", &event);
    }

    /// Presses and releases a key, named as in `KeyboardEvent.key`.
    pub fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.input("Input.dispatchKeyEvent", kind, &json!({"key": key}));
        }
    }

    /// The number of A4 sheets that printing takes.
    pub fn printed_pages(&mut self) -> usize {
        let request = json!({"paperWidth": 8.27, "paperHeight": 11.69});
        let pdf = self.browser.call("Page.printToPDF", request)["data"].take();
        let count = format!("atob({pdf}).match(/\\/Type \\/Page\\b/g).length");
        self.eval(&count).as_u64().expect("a count") as usize
    }

    /// The errors and warnings in the console so far, uncaught exceptions and failed loads included.
    pub fn errors(&mut self) -> Vec<String> {
        // A round trip collects the events that are still on their way.
        self.eval("0");
        let is_bad = |level: &Value| matches!(level.as_str(), Some("error" | "warning" | "assert"));
        let is_error = |event: &&Value| match event["method"].as_str() {
            Some("Runtime.exceptionThrown") => true,
            Some("Runtime.consoleAPICalled") => is_bad(&event["params"]["type"]),
            Some("Log.entryAdded") => is_bad(&event["params"]["entry"]["level"]),
            _ => false,
        };
        let errors = self.browser.events.iter().filter(is_error);
        errors.map(|event| event["params"].to_string()).collect()
    }

    /// Runs the JavaScript statements `body` with the element as `it`.
    fn with(&mut self, selector: &str, body: &str) -> Value {
        let element = format!("document.querySelector({})", json!(selector));
        self.eval(&format!("(it => {{ {body} }})({element})"))
    }

    fn pointer_at(&mut self, selector: &str, across: f64, down: f64) -> Value {
        let body = format!(
            "it.scrollIntoView({{block: 'center', behavior: 'instant'}});
            const box = it.getBoundingClientRect();
            return {{x: box.x + box.width * {across}, y: box.y + box.height * {down}}}"
        );
        self.with(selector, &body)
    }

    /// Sends an input event, and waits until the page has drawn its answer to it.
    fn input(&mut self, method: &str, kind: &str, event: &Value) {
        let mut event = event.clone();
        event["type"] = kind.into();
        self.browser.call(method, event);
        self.eval("new Promise(requestAnimationFrame)");
    }
}
