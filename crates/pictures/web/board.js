// Draws a maze, and a search on it, on a canvas.
/* exported Board */
"use strict";

/**
 * @typedef {"card" | "wall" | "ink" | "strong" | "tint" | "deep"} Colour A CSS variable.
 * @typedef {{cells: number[], colour: Colour, width: number}} Line Its width is in marks.
 * @typedef {object} Picture
 * @property {(cell: number) => number} shade How to fill an open cell: `Board.BLANK`,
 *   `Board.STRONG`, or what `Board.ramp` gives.
 * @property {(cell: number) => number | undefined} label
 * @property {Line[]} lines
 * @property {number} head The cell that the search is at.
 */

class Board {
  static BLANK = 0;
  static WALL = 1;
  static STRONG = 2;
  static RAMP_START = 3;
  static RAMP_STEPS = 32;
  /** The most cells across that get a pixel each; a longer side is sampled. */
  static MOST_PIXELS = 2048;
  /** A longer line is too slow to stroke, and fills enough cells to be seen as pixels. */
  static LONGEST_STROKE = 10_000;

  /**
   * The shade of a visited cell.
   * @param {number} part From 0 to 1.
   */
  static ramp(part) {
    return Board.RAMP_START + Math.floor(Math.min(part, 1) * Board.RAMP_STEPS);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Recording} maze
   * @param {Uint8Array} walls
   */
  constructor(canvas, maze, walls) {
    this.canvas = canvas;
    this.maze = maze;
    this.walls = walls;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const [width, height] = [maze.cols, maze.rows].map((n) => Math.min(n, Board.MOST_PIXELS));
    this.image = new ImageData(width, height);
    this.buffer = Object.assign(document.createElement("canvas"), { width, height });
    this.style = getComputedStyle(canvas);
    /** In the canvas's pixels: a cell as stretched, as a square, and as the unit for marks on it. */
    this.scale = { x: 1, y: 1, cell: 1, mark: 1 };
  }

  /** Sizes the canvas to its box, with whole pixels to a cell where cells are big enough. */
  fit() {
    const { rows, cols } = this.maze;
    const box = /** @type {HTMLElement} */ (this.canvas.parentElement);
    const ratio = devicePixelRatio;
    const fitted = Math.min(box.clientWidth / cols, box.clientHeight / rows, 120) * ratio;
    const cell = fitted >= 4 ? Math.floor(fitted) : fitted;
    // A very thin maze is stretched across, or it would vanish.
    const [width, height] = [cols, rows].map((n) => Math.round(Math.max(n * cell, 12 * ratio)));
    Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    this.scale = { x: width / cols, y: height / rows, cell, mark: Math.max(7 * ratio, Math.min(cell, (cell + 30 * ratio) / 2)) };
    box.querySelector(".rulers")?.replaceChildren(...this.ruler(cols, width / ratio, true), ...this.ruler(rows, height / ratio, false));
  }

  /**
   * The numbers along one side: of every row or column, or of as many as have room.
   * @param {number} count
   * @param {number} length
   * @param {boolean} across
   */
  ruler(count, length, across) {
    const room = across ? 8 * String(count).length + 6 : 13;
    let every = 1;
    for (let power = 1; (every * length) / count < room; power++) every = [1, 2, 5][power % 3] * 10 ** Math.floor(power / 3);
    return Array.from({ length: Math.floor(count / every) }, (_, index) => {
      const at = (index + 1) * every;
      const along = ((at - 0.5) * length) / count;
      const label = Object.assign(document.createElement("span"), { textContent: String(at), className: across ? "col" : "row" });
      label.style.left = `${this.canvas.offsetLeft + (across ? along : 0)}px`;
      label.style.top = `${this.canvas.offsetTop + (across ? 0 : along)}px`;
      return label;
    });
  }

  /**
   * The cell under the pointer.
   * @param {MouseEvent} event
   */
  cellAt({ clientX, clientY }) {
    const { rows, cols } = this.maze;
    const box = this.canvas.getBoundingClientRect();
    /** @type {(part: number, count: number) => number} */
    const index = (part, count) => Math.max(0, Math.min(count - 1, Math.floor(part * count)));
    const row = index((clientY - box.top) / box.height, rows);
    return row * cols + index((clientX - box.left) / box.width, cols);
  }

  /**
   * The middle of a cell's lower edge, in the window.
   * @param {number} cell
   */
  footOf(cell) {
    const box = this.canvas.getBoundingClientRect();
    const [x, y] = this.centre(cell);
    const ratio = box.width / this.canvas.width;
    return [box.left + x * ratio, box.top + (y + this.scale.y / 2) * ratio];
  }

  /**
   * @param {Picture} picture
   * @param {number} inspected
   */
  draw(picture, inspected) {
    const { pen, scale } = this;
    this.fill(picture);
    if (scale.cell >= 16 * devicePixelRatio) this.rule();
    for (const line of picture.lines) {
      if (line.cells.length <= Board.LONGEST_STROKE) this.stroke(line);
    }
    if (scale.cell >= 26 * devicePixelRatio) this.label(picture);
    if (picture.head >= 0) this.disc(this.centre(picture.head), scale.mark * 0.3 + 2, "strong");
    this.badge(this.maze.start, "S");
    this.badge(this.maze.goal, "G");
    if (inspected >= 0) {
      const [x, y] = this.centre(inspected);
      pen.strokeStyle = this.colour("ink");
      pen.lineWidth = 2 * devicePixelRatio;
      const side = Math.max(scale.cell, scale.mark);
      pen.strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }

  /** @param {Colour} name */
  colour(name) {
    return this.style.getPropertyValue(`--${name}`).trim();
  }

  /**
   * A pixel of one colour, or of one that is `part` of the way to another.
   * @param {Colour} from
   * @param {Colour} to
   */
  pixel(from, to = from, part = 0) {
    const [a, b] = [from, to].map((name) => this.colour(name));
    const channels = [1, 3, 5].map((at) => {
      const [low, high] = [a, b].map((hex) => parseInt(hex.slice(at, at + 2), 16));
      return low + (high - low) * part;
    });
    return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
  }

  /** @param {number} cell */
  centre(cell) {
    const { cols } = this.maze;
    return [((cell % cols) + 0.5) * this.scale.x, (Math.floor(cell / cols) + 0.5) * this.scale.y];
  }

  /**
   * Colours the cells as an image with a pixel for each, and stretches that over the canvas.
   * @param {Picture} picture
   */
  fill({ shade, lines }) {
    const { image, pen, walls } = this;
    const { rows, cols } = this.maze;
    // Walls too small to make out are faded, or they would grey everything.
    const blurred = Math.max(this.scale.x, this.scale.y) < 2;
    const wall = this.pixel("wall", "card", blurred ? 0.6 : 0);
    const palette = [this.pixel("card"), wall, this.pixel("strong")];
    for (let step = 0; step <= Board.RAMP_STEPS; step++) {
      palette.push(this.pixel("tint", "deep", step / Board.RAMP_STEPS));
    }
    const colours = Uint32Array.from(palette);
    const pixels = new Uint32Array(image.data.buffer);
    const { width, height } = image;
    const [across, down] = [cols / width, rows / height];
    for (let y = 0; y < height; y++) {
      const first = Math.floor(y * down) * cols;
      for (let x = 0; x < width; x++) {
        const cell = first + Math.floor(x * across);
        pixels[y * width + x] = colours[walls[cell] ? Board.WALL : shade(cell)];
      }
    }
    for (const { cells, colour } of lines) {
      if (cells.length <= Board.LONGEST_STROKE) continue;
      const pixel = this.pixel(colour);
      for (const cell of cells) {
        const y = Math.floor(Math.floor(cell / cols) / down);
        pixels[y * width + Math.floor((cell % cols) / across)] = pixel;
      }
    }
    this.buffer.getContext("2d")?.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = blurred;
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(this.buffer, 0, 0, this.canvas.width, this.canvas.height);
  }

  rule() {
    const { pen, canvas, scale } = this;
    pen.fillStyle = this.colour("wall");
    pen.globalAlpha = 0.25;
    for (let x = scale.x; x < canvas.width; x += scale.x) pen.fillRect(x, 0, 1, canvas.height);
    for (let y = scale.y; y < canvas.height; y += scale.y) pen.fillRect(0, y, canvas.width, 1);
    pen.globalAlpha = 1;
  }

  /** @param {Line} line */
  stroke({ cells, colour, width }) {
    const { pen } = this;
    pen.strokeStyle = this.colour(colour);
    pen.lineWidth = Math.max(width * this.scale.mark, 1.5 * devicePixelRatio);
    pen.lineCap = pen.lineJoin = "round";
    pen.beginPath();
    for (const cell of cells) {
      const [x, y] = this.centre(cell);
      pen.lineTo(x, y);
    }
    pen.stroke();
  }

  /**
   * Writes each cell's number in its corner, clear of the lines.
   * @param {Picture} picture
   */
  label({ label, shade }) {
    const { pen } = this;
    const size = this.scale.cell;
    pen.font = `${Math.max(size * 0.22, 9 * devicePixelRatio)}px ${this.style.fontFamily}`;
    pen.textAlign = "left";
    pen.textBaseline = "top";
    for (let cell = 0; cell < this.walls.length; cell++) {
      const [x, y] = this.centre(cell);
      pen.fillStyle = this.colour(shade(cell) === Board.STRONG ? "card" : "ink");
      pen.fillText(String(label(cell) ?? ""), x - size * 0.44, y - size * 0.44, size * 0.88);
    }
  }

  /**
   * @param {number[]} centre
   * @param {number} radius
   * @param {Colour} colour
   */
  disc([x, y], radius, colour) {
    const { pen } = this;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = this.colour(colour);
    pen.strokeStyle = this.colour("card");
    pen.lineWidth = devicePixelRatio;
    pen.fill();
    pen.stroke();
  }

  /**
   * @param {number} cell
   * @param {string} letter
   */
  badge(cell, letter) {
    if (cell < 0) return;
    const { pen, canvas } = this;
    const radius = Math.max(0.26 * this.scale.mark, 8 * devicePixelRatio);
    // A badge that is bigger than its cell is kept inside the canvas.
    const [x, y] = this.centre(cell).map((at, axis) => {
      const side = axis ? canvas.height : canvas.width;
      return Math.min(Math.max(at, Math.min(radius, side / 2)), Math.max(side - radius, side / 2));
    });
    this.disc([x, y], radius, "ink");
    pen.font = `700 ${radius * 1.25}px ${this.style.fontFamily}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = this.colour("card");
    pen.fillText(letter, x, y + radius * 0.07);
  }
}
