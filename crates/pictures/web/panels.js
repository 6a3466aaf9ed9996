// What each half of the page shows of its search: the picture, the story and the counters.
/* global Board, number, say */
/* exported Panel, bfsView, dfsView, describe, element */
"use strict";

/**
 * @typedef {object} View A search at one step.
 * @property {Picture} picture
 * @property {string} story
 * @property {number[] | Int32Array} waiting The cells of the queue or the stack, the next one first.
 * @property {Counters} counters
 * @typedef {(cell: number) => string} Namer
 */

/** The cells that are listed at each end of a long queue or stack. One step adds no more. */
const LISTED = 4;

/**
 * The element that `selector` names, which must be of the given kind.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {BfsReplay} bfs
 * @param {Namer} name
 */
function bfsStory(bfs, name) {
  const { step } = bfs;
  if (bfs.steps === 0) return say("lesson_bfs_walled");
  if (step === 0) return say("lesson_bfs_begins");
  if (bfs.found) return say("lesson_bfs_found", { step });
  if (step === bfs.steps) return say("lesson_bfs_no_path", { step });
  const cells = Array.from(bfs.added, name).join(" ");
  const taken = { cell: name(bfs.cell), distance: bfs.distance[bfs.cell] };
  return cells ? say("lesson_bfs_adds", { ...taken, cells }) : say("lesson_bfs_adds_nothing", taken);
}

/**
 * @param {BfsReplay} bfs
 * @param {Namer} name
 * @param {number} inspected
 * @returns {View}
 */
function bfsView(bfs, name, inspected) {
  const { step, place, distance, waiting } = bfs;
  const queued = step + waiting.length;
  const farthest = distance[bfs.queue[bfs.steps - 1]] || 1;
  /** @type {(cell: number) => boolean} */
  const reached = (cell) => place[cell] >= 0 && place[cell] < queued;
  /** @type {Picture} */
  const picture = {
    shade: (cell) => {
      if (!reached(cell)) return Board.BLANK;
      return place[cell] < step ? Board.ramp(distance[cell] / farthest) : Board.STRONG;
    },
    label: (cell) => (reached(cell) ? distance[cell] : undefined),
    lines: [
      { cells: reached(inspected) ? bfs.pathTo(inspected) : [], colour: "strong", width: 0.4 },
      { cells: bfs.found ? bfs.pathTo(bfs.goal) : [], colour: "ink", width: 0.22 },
    ],
    head: bfs.cell,
  };
  return {
    picture,
    story: bfsStory(bfs, name),
    waiting,
    counters: bfs.counters,
  };
}

/**
 * @param {DfsReplay} dfs
 * @param {Namer} name
 */
function dfsStory(dfs, name) {
  const { cell, step } = dfs;
  if (dfs.steps === 0) return say("lesson_dfs_walled");
  if (step === 0) return say("lesson_dfs_begins");
  if (step === dfs.steps) {
    if (!dfs.finishes) return say("lesson_dfs_cut");
    return say(dfs.record < 0 ? "lesson_dfs_no_path" : "lesson_dfs_found", { step });
  }
  const depth = dfs.height - 1;
  if (!dfs.advanced) return say("lesson_dfs_backs_up", { cell: name(cell) });
  if (cell !== dfs.goal) return say("lesson_dfs_goes_on", { cell: name(cell), depth });
  return say(dfs.record === step ? "lesson_dfs_arrives_best" : "lesson_dfs_arrives", { count: depth });
}

/**
 * @param {DfsReplay} dfs
 * @param {Namer} name
 * @returns {View}
 */
function dfsView(dfs, name) {
  const { visits } = dfs;
  const stack = dfs.stack();
  // Each doubling of a cell's visits makes it a shade deeper, up to this many.
  const doublings = 8;
  /** @type {Picture} */
  const picture = {
    shade: (cell) => (visits[cell] ? Board.ramp((32 - Math.clz32(visits[cell])) / doublings) : Board.BLANK),
    label: (cell) => visits[cell] || undefined,
    lines: [
      { cells: stack, colour: "strong", width: 0.4 },
      { cells: dfs.stack(dfs.record), colour: "ink", width: 0.14 },
    ],
    head: dfs.cell,
  };
  return {
    picture,
    story: dfsStory(dfs, name),
    waiting: stack,
    counters: dfs.counters,
  };
}

/**
 * What the searches know of an open cell.
 * @param {number} cell
 * @param {BfsReplay} bfs
 * @param {DfsReplay} dfs
 * @param {Namer} name
 */
function describe(cell, bfs, dfs, name) {
  const place = bfs.place[cell];
  if (place < 0) return say("lesson_cell_unreachable", { cell: name(cell) });
  return [
    say("lesson_cell_distance", { cell: name(cell), count: bfs.distance[cell] }),
    place < bfs.steps ? say("lesson_cell_visited", { step: place + 1 }) : say("lesson_cell_unvisited"),
    say("lesson_cell_entered", { count: dfs.visits[cell] }),
  ].join("\n");
}

class Panel {
  /**
   * @param {string} selector
   * @param {Recording} maze
   * @param {Uint8Array} walls
   */
  constructor(selector, maze, walls) {
    this.selector = selector;
    this.board = new Board(element(`${selector} canvas`, HTMLCanvasElement), maze, walls);
  }

  /** @param {string} selector */
  part(selector) {
    return element(`${this.selector} ${selector}`, HTMLElement);
  }

  /**
   * @param {View} view
   * @param {Namer} name
   * @param {number} inspected
   */
  show(view, name, inspected) {
    this.board.draw(view.picture, inspected);
    this.part(".story").textContent = view.story;
    this.part(".length").textContent = number(view.waiting.length);
    /** @type {(from: number, to?: number) => string[]} */
    const names = (from, to) => Array.from(view.waiting.slice(from, to), name);
    const listed = view.waiting.length > 2 * LISTED + 1 ? [...names(0, LISTED), "…", ...names(-LISTED)] : names(0);
    const items = listed.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
    this.part("ol").replaceChildren(...items);
    for (const [counter, value] of Object.entries(view.counters)) {
      this.part(`.${counter}`).textContent = value === undefined ? "–" : number(value);
    }
  }
}
