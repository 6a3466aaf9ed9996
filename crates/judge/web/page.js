// The local page. The judge makes every part that shows a user's text; this only carries them.
"use strict";

/** How long to wait between two looks at a job, in milliseconds. */
const PAUSE = 120;
const MORE_TO_COME = 202;
const NEEDS_CONSENT = 428;

/** What only a source in each language has. The first that fits is taken. */
const SIGNS = Object.entries({
  cpp: /^\s*(#\s*include\s*<(bits\/|\w+>)|using\s+namespace\b)/m,
  c: /^\s*#\s*include/m,
  java: /\bstatic\s+void\s+main\s*\(/,
  rs: /\bfn\s+main\s*\(/,
  py: /^(def|import|from) |\binput\(\)/m,
});
const OTHER_EXTENSIONS = new Map([["cc", "cpp"], ["cxx", "cpp"]]);

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(id);
  return found;
}

/** @param {string} selector */
function buttons(selector) {
  return [...document.querySelectorAll(selector)].filter((it) => it instanceof HTMLButtonElement);
}

const source = byId("source", HTMLTextAreaElement);
const maze = byId("maze", HTMLTextAreaElement);
const answer = byId("answer", HTMLTextAreaElement);
const language = byId("language", HTMLSelectElement);
const problem = byId("problem", HTMLInputElement);
const lang = byId("lang", HTMLSelectElement);
const result = byId("result", HTMLElement);
const undo = byId("undo", HTMLButtonElement);
const kept = [source, maze, answer, language, problem];
const query = new URLSearchParams(location.search);
/** The source as it was before a file or an edit replaced it. */
let replaced = "";

/**
 * @param {string} path
 * @param {Record<string, string>} fields
 */
function address(path, fields = {}) {
  return `${path}?${new URLSearchParams({ ...fields, token: query.get("token") ?? "", lang: lang.value })}`;
}

/**
 * @typedef {{status: number, text: string, isMarkup: boolean}} Reply
 * @param {string} url
 * @param {BodyInit} [body]
 * @returns {Promise<Reply>}
 */
async function ask(url, body) {
  try {
    const response = await fetch(url, body === undefined ? {} : { method: "POST", body });
    const isMarkup = response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
    return { status: response.status, text: await response.text(), isMarkup };
  } catch {
    return { status: 0, text: document.body.dataset.gone ?? "", isMarkup: false };
  }
}

/**
 * @param {HTMLElement} place
 * @param {Reply} reply
 */
function show(place, reply) {
  if (reply.isMarkup) {
    place.innerHTML = reply.text;
  } else {
    place.replaceChildren(Object.assign(document.createElement("pre"), { className: "trouble", textContent: reply.text }));
  }
}

/**
 * Scrolls the list that holds `item`, and not the page.
 * @param {Element | null | undefined} item
 */
function centre(item) {
  if (item instanceof HTMLElement && item.parentElement) {
    item.parentElement.scrollTop = item.offsetTop - (item.parentElement.clientHeight - item.clientHeight) / 2;
  }
}

function save() {
  try {
    for (const field of kept) localStorage.setItem(field.id, field.value);
  } catch {
    // A maze may be too large to keep, and it can still be checked.
  }
}

/** @param {string} id */
async function choose(id) {
  problem.value = id;
  save();
  for (const it of buttons("#problems button")) it.ariaPressed = String(it.dataset.problem === id);
  const reply = await ask(address("problem", { problem: id }));
  if (problem.value === id) show(byId("statement", HTMLElement), reply);
}

/** @param {string} text */
function search(text) {
  const words = text.normalize("NFKC").toLowerCase().split(/\s+/);
  const all = buttons("#problems button");
  for (const it of all) it.hidden = !words.every((word) => `${it.dataset.names} ${it.textContent}`.toLowerCase().includes(word));
  byId("no-match", HTMLElement).hidden = all.some((it) => !it.hidden);
}

/** @param {string} tab */
function openTab(tab) {
  sessionStorage.setItem("tab", tab);
  for (const it of buttons("[data-tab]")) {
    it.ariaPressed = String(it.dataset.tab === tab);
    byId(it.dataset.tab ?? "", HTMLElement).hidden = it.dataset.tab !== tab;
  }
}

/** A kind of job: its two buttons, and the place that shows it. */
class Task {
  /**
   * @param {string} start
   * @param {string} stop
   * @param {HTMLElement} place
   */
  constructor(start, stop, place) {
    this.start = byId(start, HTMLButtonElement);
    this.stop = byId(stop, HTMLButtonElement);
    this.place = place;
    /** A job is known only to the start of the judge that ran it. */
    this.key = `${start} ${query.get("token")}`;
    this.stop.addEventListener("click", () => ask(address("stop", { job: sessionStorage.getItem(this.key) ?? "" }), ""));
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.start.disabled = isBusy;
    this.stop.hidden = !isBusy;
    this.place.ariaBusy = String(isBusy);
  }

  /** Shows the latest job until it ends. */
  async follow() {
    const job = sessionStorage.getItem(this.key);
    this.setBusy(true);
    while (job) {
      const reply = await ask(address("progress", { job }));
      show(this.place, reply);
      if (reply.status !== MORE_TO_COME) break;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
    this.setBusy(false);
    centre(this.place.querySelector(".faulty"));
  }

  /** @param {(consent: string) => Promise<Reply>} send */
  async begin(send) {
    if (this.start.disabled) return;
    this.setBusy(true);
    let reply = await send("");
    if (reply.status === NEEDS_CONSENT) {
      if (!(await agrees(reply.text))) return this.setBusy(false);
      reply = await send("yes");
    }
    if (reply.status === 200) {
      sessionStorage.setItem(this.key, reply.text);
      await this.follow();
    } else {
      show(this.place, reply);
      this.setBusy(false);
    }
    this.place.scrollIntoView({ block: "nearest" });
  }
}

const judging = new Task("run", "stop", result);
const grading = new Task("grade", "stop-grading", byId("graded", HTMLElement));

/** @param {string} question */
async function agrees(question) {
  const dialog = byId("consent", HTMLDialogElement);
  byId("question", HTMLElement).textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "yes";
}

function run() {
  const fields = { problem: problem.value, language: language.value, source: source.value };
  return judging.begin((consent) => ask(address("run"), new URLSearchParams({ ...fields, consent })));
}

function grade() {
  const [roster, zip] = ["roster", "zip"].map((id) => byId(id, HTMLInputElement).files?.[0] ?? new Blob());
  const fields = { problem: problem.value, roster: String(roster.size), fix: String(byId("fix", HTMLInputElement).checked) };
  return grading.begin((consent) => ask(address("grade", { ...fields, consent }), new Blob([roster, zip])));
}

/**
 * A zip is a class, and a table is its roster.
 * @param {FileList} files
 */
function drop(files) {
  const id = /\.zip$/i.test(files[0].name) ? "zip" : /\.(xlsx?|ods)$/i.test(files[0].name) || !byId("class", HTMLElement).hidden ? "roster" : "";
  if (!id) return load(files[0]);
  byId(id, HTMLInputElement).files = files;
  openTab("class");
  return id === "zip" && grade();
}

async function check() {
  const fields = { problem: problem.value, maze: maze.value, answer: answer.value };
  show(byId("checked", HTMLElement), await ask(address("check"), new URLSearchParams(fields)));
}

/** @param {string} text */
function replaceSource(text) {
  [replaced, source.value] = [source.value, text];
  undo.hidden = replaced === "";
  save();
}

function guessLanguage() {
  language.value = SIGNS.find(([, sign]) => sign.test(source.value))?.[0] ?? language.value;
  save();
}

/** @param {File | undefined} file */
async function load(file) {
  if (!file) return;
  const isMaze = !byId("paste", HTMLElement).hidden;
  const reply = await ask(address("decode"), file);
  if (reply.status !== 200) return show(isMaze ? byId("checked", HTMLElement) : result, reply);
  if (isMaze) {
    maze.value = reply.text;
  } else {
    replaceSource(reply.text);
    guessLanguage();
    const ending = file.name.toLowerCase().split(".").pop() ?? "";
    const extension = OTHER_EXTENSIONS.get(ending) ?? ending;
    if ([...language.options].some((it) => it.value === extension)) language.value = extension;
  }
  save();
}

/**
 * @param {string} id
 * @param {string} event
 * @param {() => unknown} action
 */
function on(id, event, action) {
  byId(id, HTMLElement).addEventListener(event, action);
}

function listen() {
  const file = byId("file", HTMLInputElement);
  on("search", "input", () => search(byId("search", HTMLInputElement).value));
  on("run", "click", run);
  on("grade", "click", grade);
  on("undo", "click", () => {
    replaceSource(replaced);
    undo.hidden = true;
  });
  on("check", "click", check);
  on("browse", "click", () => file.click());
  on("file", "change", () => load(file.files?.[0]).then(() => (file.value = "")));
  on("lang", "change", () => location.replace(address("/")));
  source.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") guessLanguage();
  });
  document.addEventListener("input", save);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    drop(event.dataTransfer.files);
  });
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const { tab, problem: id, mended } = button?.dataset ?? {};
    const isInResult = result.contains(button);
    if (tab) openTab(tab);
    if (id) choose(id);
    if (mended) replaceSource(mended);
    if (isInResult) run();
  });
}

for (const field of kept) field.value = localStorage.getItem(field.id) ?? field.value;
byId("pasted", HTMLFormElement).action = address("lesson");
listen();
openTab(sessionStorage.getItem("tab") ?? "program");
choose(problem.value);
centre(document.querySelector("#problems [aria-pressed=true]"));
judging.follow();
grading.follow();
