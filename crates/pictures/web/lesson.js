// Ties the controls, the keys and the pointer to the two replays.
/* global BfsReplay, DfsReplay, Panel, Timeline, bfsView, describe, dfsView, element, say */
"use strict";

/** @type {Recording} */
const recording = JSON.parse(element("#recording", HTMLScriptElement).text);
const { rows, cols } = recording;
const walls = new Uint8Array(rows * cols);
for (let cell = 0; cell < walls.length; cell += 4) {
  const digit = parseInt(recording.walls[cell / 4], 16);
  for (let bit = 0; bit < 4; bit++) walls[cell + bit] = (digit >> bit) & 1;
}

const bfs = new BfsReplay(recording);
const dfs = new DfsReplay(recording);
const timeline = new Timeline(bfs.steps, dfs.steps);
const panels = [new Panel("#bfs", recording, walls), new Panel("#dfs", recording, walls)];

const playButton = element("#play", HTMLButtonElement);
const slider = element("#slider", HTMLInputElement);
const speed = element("#speed", HTMLSelectElement);
const clock = element("#clock", HTMLElement);
const readout = element("#readout", HTMLElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const state = {
  step: 0,
  /** The place on the slider, which moves smoothly during play. */
  position: 0,
  /** How much of the next step has been played. */
  part: 0,
  playing: false,
  /** When play last moved on. */
  time: 0,
  /** The cell that is pointed at, and the board on which. */
  inspected: -1,
  board: panels[0].board,
  frameRequested: false,
  /** Whether Tab brought the focus where it is. Only then has a control keys of its own. */
  tabbed: false,
};

/** @type {Namer} */
const nameOf = (cell) => `(${Math.floor(cell / cols) + 1},${(cell % cols) + 1})`;

/** @type {(step: number) => string} */
const clockText = (step) => say("lesson_clock", { step, steps: timeline.steps });

function render() {
  const { step, inspected } = state;
  bfs.seek(step);
  dfs.seek(step);
  panels[0].show(bfsView(bfs, nameOf, inspected), nameOf, inspected);
  panels[1].show(dfsView(dfs, nameOf), nameOf, inspected);

  playButton.textContent = say(state.playing ? "lesson_pause" : "lesson_play");
  slider.valueAsNumber = Math.floor(state.position);
  clock.textContent = slider.ariaValueText = clockText(step);
  element("#teaser", HTMLElement).hidden = step === timeline.steps;
  element("#figures", HTMLElement).hidden = step < timeline.steps;
  renderReadout();
}

function renderReadout() {
  const cell = state.inspected;
  const text = cell < 0 ? "" : walls[cell] ? say("lesson_cell_wall", { cell: nameOf(cell) }) : describe(cell, bfs, dfs, nameOf);
  // A screen reader speaks each change, so it is told of none during play.
  readout.ariaLive = state.playing ? "off" : "polite";
  if (readout.textContent !== text) readout.textContent = text;
  if (cell < 0) return;
  const [x, y] = state.board.footOf(cell);
  const { offsetWidth: width, offsetHeight: height } = readout;
  const room = document.documentElement;
  readout.style.left = `${Math.max(4, Math.min(x - width / 2, room.clientWidth - width - 4))}px`;
  readout.style.top = `${Math.min(y + 14, room.clientHeight - height - 4)}px`;
}

/** Draws the next frame, once however often it is asked for. */
function refresh() {
  if (state.frameRequested) return;
  state.frameRequested = true;
  requestAnimationFrame(() => {
    state.frameRequested = false;
    if (!state.playing || advance()) render();
    if (state.playing) refresh();
  });
}

/** Moves play on by the time that has passed, and says whether to draw. */
function advance() {
  const seconds = (performance.now() - state.time) / 1000;
  // For those who ask for less motion, play is a slide show.
  if (calm.matches && seconds < 0.5) return false;
  state.time = performance.now();
  // A tab in the background gets no frames, and should not leap ahead on its return.
  const moved = Math.min(seconds, 1) * Number(speed.value);
  if (speed.selectedOptions[0].matches(".hastens")) {
    state.position = Math.min(state.position + moved, timeline.positions);
    state.step = Math.max(state.step, timeline.stepAt(state.position));
  } else {
    state.part += moved;
    state.step = Math.min(state.step + Math.floor(state.part), timeline.steps);
    state.part %= 1;
    state.position = timeline.positionOf(state.step);
  }
  state.playing = state.step < timeline.steps;
  if (!state.playing) revealFindings();
  return true;
}

function revealFindings() {
  requestAnimationFrame(() => element("#findings", HTMLElement).scrollIntoView({ block: "nearest" }));
}

/** @param {number} step */
function goTo(step) {
  state.step = Math.max(0, Math.min(step, timeline.steps));
  state.position = timeline.positionOf(state.step);
  state.playing = false;
  refresh();
}

function togglePlay() {
  if (state.step === timeline.steps) goTo(0);
  state.playing = !state.playing;
  state.time = performance.now();
  playButton.textContent = say(state.playing ? "lesson_pause" : "lesson_play");
  refresh();
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + change, speed.length - 1));
}

/**
 * @param {Board} board
 * @param {number} cell
 */
function inspect(board, cell) {
  if (board === state.board && cell === state.inspected) return;
  Object.assign(state, { board, inspected: cell });
  refresh();
}

/** Offers speeds up to one that takes a second or so, and picks one that shows BFS in about ten, and then DFS in as many. */
function setUpSpeeds() {
  for (let power = 0, rate = 0; rate < Math.max(timeline.steps / 3, 30); power++) {
    rate = (power % 2 ? 3 : 1) * 10 ** (power >> 1);
    const isDefault = rate <= Math.max(bfs.steps / 6, 3);
    speed.add(new Option(say("lesson_rate", { count: rate }), String(rate)));
    if (isDefault) speed.selectedIndex = power;
  }
  if (timeline.positions === timeline.steps) return;
  const { text, value } = speed.selectedOptions[0];
  const hastening = Object.assign(new Option(say("lesson_rate_then_faster", { rate: text }), value), { className: "hastens" });
  speed.add(hastening, speed.selectedIndex + 1);
  hastening.selected = true;
}

function setUpControls() {
  const first = () => goTo(0);
  const back = () => goTo(state.step - 1);
  const forward = () => goTo(state.step + 1);
  const last = () => goTo(timeline.steps);
  const skip = () => {
    last();
    revealFindings();
  };
  for (const [id, action] of Object.entries({ play: togglePlay, first, back, forward, last, skip })) {
    element(`#${id}`, HTMLButtonElement).addEventListener("click", action);
  }
  slider.max = String(timeline.positions);
  slider.addEventListener("input", () => goTo(timeline.stepAt(slider.valueAsNumber)));

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": togglePlay,
    ArrowLeft: back,
    ArrowRight: forward,
    Home: first,
    End: last,
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
  };
  addEventListener("pointerdown", () => (state.tabbed = false));
  addEventListener("keydown", (event) => {
    state.tabbed ||= event.key === "Tab";
    const action = keys[event.key];
    const focus = event.target instanceof Element ? event.target : document.body;
    const taken = event.defaultPrevented || (state.tabbed && focus.matches(event.key === " " ? "select, button, summary" : "select"));
    if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
}

/** @param {Board} board */
function setUpBoard(board) {
  const { canvas } = board;
  /** @type {(event: PointerEvent) => void} */
  const point = (event) => inspect(board, board.cellAt(event));
  canvas.addEventListener("pointermove", point);
  canvas.addEventListener("pointerdown", point);
  canvas.addEventListener("pointerleave", (event) => {
    // A finger leaves as it lifts, before its owner has read anything.
    if (event.pointerType !== "touch") inspect(board, -1);
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) inspect(board, recording.start);
  });
  canvas.addEventListener("blur", () => {
    if (state.board === board) inspect(board, -1);
  });

  /** @type {Record<string, number[] | undefined>} */
  const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  canvas.addEventListener("keydown", (event) => {
    if (event.key === "Escape") inspect(board, -1);
    const arrow = arrows[event.key];
    if (!arrow || !state.tabbed || state.inspected < 0) return;
    event.preventDefault();
    const row = Math.floor(state.inspected / cols) + arrow[0];
    const col = (state.inspected % cols) + arrow[1];
    if (row >= 0 && row < rows && col >= 0 && col < cols) inspect(board, row * cols + col);
  });
}

document.body.style.setProperty("--shape", `${cols} / ${rows}`);
// A Chinese character is as wide as two digits.
clock.style.setProperty("--characters", String(clockText(timeline.steps).replace(/\p{Script=Han}/gu, "00").length - 2));
setUpSpeeds();
setUpControls();
for (const { board } of panels) setUpBoard(board);
// This also draws the first frame. Both boards are always the same size.
new ResizeObserver(() => {
  for (const { board } of panels) board.fit();
  render();
}).observe(panels[0].part(".board"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh);
addEventListener("scroll", renderReadout);
