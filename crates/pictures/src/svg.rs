//! The picture as SVG.

use askama::filters::Html;
use maze_solvers::{Cell, Direction, Size};
use maze_words::say;
use textwrap::core::display_width;

use crate::scene::Scene;
use crate::view::{End, Trail, View};

/// A maze beyond this size is scaled down to [`SCALED`].
const MOST_WHOLE: Size = Size::new(256, 256);
const SCALED: Size = Size::new(128, 128);
/// With a cell to look at, a maze beyond this size is cropped to [`CROP`].
const MOST_WITH_SPOT: Size = Size::new(101, 101);
const CROP: Size = Size::new(31, 51);
const PHONE: Size = Size::new(9, 11);
/// The shades of a scaled picture, besides none.
const SHADES: usize = 4;
/// The size, in pixels, that the maze is fitted to, and the limits on that of a tile.
const FIT: usize = 800;
const TILE: (usize, usize) = (4, 44);
const PADDING: usize = 12;
/// The height of a line of text, and a generous width for one of its columns.
const LINE: usize = 20;
const COLUMN: usize = 7;
/// The caption's font is monospaced, so that no run of wide letters overflows.
const CAPTION_FONT: &str = r#"font-family="Consolas,Menlo,monospace" font-size="13""#;
const CAPTION_COLUMN: usize = 8;
/// The picture of a narrow maze is widened to hold this much of the caption on a line.
const CAPTION_COLUMNS: usize = 48;

// The light colours are attributes, which every program that opens SVG understands. The dark ones
// are the same rules in every picture, so that many pictures can share a page.
pub(crate) const PAPER: &str = r##"class="p" fill="#fff""##;
pub(crate) const TEXT: &str = r##"class="t" fill="#4b5565""##;
const WALL: &str = r##"class="w" stroke="#4d586d""##;
const INK: &str = r##"class="i" stroke="#141a24""##;
const RIGHT: &str = r##"class="r" stroke="#6cbcf0""##;
const ANSWER: &str = r##"class="a" stroke="#c84e00""##;
pub(crate) const DARK: &str = "@media(prefers-color-scheme:dark){.maze-picture .p{fill:#161b24}\
    .maze-picture .t{fill:#b4bdcc}.maze-picture .w{stroke:#66728a}.maze-picture .i{stroke:#fff}\
    .maze-picture .r{stroke:#2479bd}.maze-picture .a{stroke:#ffab4d}}";

impl Scene<'_> {
    /// The scene as an `<svg>` element, to save as a file or to put in a page any number of times.
    /// It follows the reader's choice of light or dark. `caption` stands above the maze, as text.
    ///
    /// A maze beyond 101×101 is cropped round the marked cell. With no such cell, one beyond
    /// 256×256 is scaled down. So the picture's size is bounded, and it takes time proportional to
    /// that and to the paths.
    pub fn svg(&self, caption: Option<&str>) -> String {
        let size = self.maze.size();
        let spot = self.marked();
        let fits = |most: Size| size.rows <= most.rows && size.cols <= most.cols;
        let view = match &spot {
            Some(spot) if !fits(MOST_WITH_SPOT) => View::cropped(self.maze, CROP, spot.cell),
            _ if fits(MOST_WHOLE) => View::scaled(self.maze, MOST_WHOLE, 1),
            _ => View::scaled(self.maze, SCALED, 1),
        };
        self.draw(view, caption)
    }

    /// The same cropped for a phone, if the maze is too wide for one.
    pub fn svg_near(&self) -> Option<String> {
        let centre = self.marked().map_or(self.ends.start, |it| it.cell);
        (self.maze.size().cols > PHONE.cols)
            .then(|| self.draw(View::cropped(self.maze, PHONE, centre), None))
    }

    fn draw(&self, view: View<'_>, caption: Option<&str>) -> String {
        let (size, spot) = (self.maze.size(), self.marked());
        let mut drawing = Drawing::new(&view, size);
        drawing.walls();
        if let Some(path) = self.right {
            let name = if self.answer.is_some() {
                say!(picture_right)
            } else {
                say!(picture_path)
            };
            drawing.path(&view.trail(self, path), RIGHT, 0.56, name);
        }
        let answer = self.answer.map(|path| view.trail(self, path));
        if let Some(trail) = &answer {
            drawing.path(trail, ANSWER, 0.18, say!(picture_yours));
        }
        drawing.end(self.ends.start, 'S');
        drawing.end(self.ends.goal, 'G');
        if let Some(end) = answer.and_then(|trail| trail.end) {
            drawing.fault(end);
        }
        if let Some(spot) = spot {
            drawing.spot(spot.cell, spot.meaning);
        }
        drawing.finish(&printable(caption.unwrap_or_default()))
    }
}

struct Drawing<'a> {
    view: &'a View<'a>,
    size: Size,
    /// The pixels across one tile.
    tile: usize,
    /// The maze, in units of a tile and with the first tile's centre at the origin.
    shapes: String,
    /// A symbol in units of a tile, and its meaning.
    legend: Vec<(String, String)>,
}

impl<'a> Drawing<'a> {
    fn new(view: &'a View<'a>, size: Size) -> Self {
        let longer = view.tiles.rows.max(view.tiles.cols).max(1);
        Self {
            view,
            size,
            tile: (FIT / longer).clamp(TILE.0, TILE.1),
            shapes: String::new(),
            legend: Vec::new(),
        }
    }

    fn walls(&mut self) {
        let tiles = self.view.tiles;
        let shade = |tile| self.view.shade(tile, SHADES);
        let shades: Vec<_> = tiles.cells().map(shade).collect();
        // Scaled walls are a background for the paths, so they are paler.
        let darkest = if self.view.is_scaled() { 0.6 } else { 1.0 };
        for shade in (1..=SHADES).filter(|shade| shades.contains(shade)) {
            let has_shade = |row, col| shades[row * tiles.cols + col] == shade;
            let (data, opacity) = (
                strokes(tiles, 'h', has_shade),
                darkest * shade as f32 / SHADES as f32,
            );
            self.shapes += &format!(
                r#"<path {WALL} opacity="{opacity:.2}" shape-rendering="crispEdges" transform="translate(-.5)" d="{data}"/>"#
            );
        }
        let Size { rows, cols } = tiles;
        self.shapes += &format!(
            r#"<path {WALL} stroke-width="{}" d="M-.5-.5h{cols}v{rows}h-{cols}z"/>"#,
            1.0 / self.tile as f32
        );
    }

    fn path(&mut self, trail: &Trail, colour: &str, width: f32, name: String) {
        let joins = |tile: Cell, direction: Direction| {
            trail.leaves(tile, direction)
                || trail.leaves(tile.moved(direction), direction.opposite())
        };
        let Size { rows, cols } = self.view.tiles;
        let mut data = strokes(Size::new(rows, cols.saturating_sub(1)), 'h', |row, col| {
            joins(Cell::new(row, col), Direction::Right)
        });
        data += &strokes(Size::new(cols, rows.saturating_sub(1)), 'v', |col, row| {
            joins(Cell::new(row, col), Direction::Down)
        });
        for tile in self.view.tiles.cells() {
            let outwards = |&exit: &Direction| !self.view.tiles.contains(tile.moved(exit));
            for (down, right) in trail.exits(tile).filter(outwards).map(Direction::step) {
                let (x, y) = (right as f32 / 2.0, down as f32 / 2.0);
                data += &format!("M{} {}l{x} {y}", tile.col, tile.row);
            }
        }
        let line = |data: &str, width: f32| {
            format!(r#"<path {colour} stroke-width="{width}" stroke-linecap="round" d="{data}"/>"#)
        };
        self.shapes += &line(&data, width * (8.0 / self.tile as f32).max(1.0));
        self.legend.push((line("M-.4 0h.8", width), name));
    }

    /// Draws `shape`, which is centred on the origin, at no less than a legible size.
    fn put(&mut self, (x, y): (f32, f32), shape: &str) {
        let scale = (24.0 / self.tile as f32).max(1.0);
        self.shapes += &format!(r#"<g transform="translate({x} {y})scale({scale})">{shape}</g>"#);
    }

    fn end(&mut self, cell: Cell, letter: char) {
        if let Some(tile) = self.view.tile_of(cell) {
            let badge = format!(
                r#"<circle {TEXT} r=".38"/><text {PAPER} transform="scale(.04)" y="4.6" font-size="13" font-weight="700" text-anchor="middle">{letter}</text>"#
            );
            self.put(centre(tile), &badge);
        }
    }

    fn fault(&mut self, end: End) {
        let at = match end {
            End::Arrives(tile) | End::Stops(tile) | End::HitsWall(tile) => centre(tile),
            End::LeavesGrid(tile, direction) => {
                let ((x, y), (down, right)) = (centre(tile), direction.step());
                (x + right as f32 / 3.0, y + down as f32 / 3.0)
            }
        };
        if let Some(fault) = end.fault() {
            let cross = format!(
                r#"<circle {PAPER} r=".34"/><path {ANSWER} stroke-width=".13" stroke-linecap="round" d="M-.17-.17l.34.34m0-.34l-.34.34"/>"#
            );
            self.put(at, &cross);
            self.legend.push((cross, fault));
        }
    }

    fn spot(&mut self, cell: Cell, meaning: String) {
        let ring = format!(r#"<circle {INK} r=".52" stroke-width=".12"/>"#);
        if let Some(tile) = self.view.tile_of(cell) {
            self.put(centre(tile), &ring);
        }
        self.legend.push((ring, meaning));
    }

    /// Puts the caption above the maze, the numbers round it, and the legend and the note below.
    fn finish(self, caption: &str) -> String {
        let Self { view, tile, .. } = self;
        let left = PADDING + 6 + self.size.rows.to_string().len() * COLUMN;
        let note = view.note(false);
        let entry_width = |meaning: &str| (display_width(meaning) + 4) * COLUMN;
        let widths = (self.legend.iter().map(|(_, meaning)| entry_width(meaning)))
            .chain(note.iter().map(|note| display_width(note) * COLUMN))
            .chain([display_width(caption).min(CAPTION_COLUMNS) * CAPTION_COLUMN]);
        let width = left + PADDING + widths.fold(view.tiles.cols * tile, usize::max);
        let (heading, heading_height) = heading(caption, width);
        let top = PADDING + heading_height + LINE;

        let mut labels = String::new();
        let mut label = |x: usize, y: usize, anchor: &str, text: &str| {
            labels += &format!(r#"<text x="{x}" y="{y}"{anchor}>{}</text>"#, escaped(text));
        };
        let gap = if tile >= 24 { 1 } else { 60 / tile };
        for (row, number) in view.row_numbers(gap) {
            let y = top + row * tile + tile / 2 + 4;
            label(left - 8, y, r#" text-anchor="end""#, &number.to_string());
        }
        for (col, number) in view.col_numbers(gap) {
            let x = left + col * tile + tile / 2;
            label(x, top - 9, r#" text-anchor="middle""#, &number.to_string());
        }

        let mut symbols = String::new();
        let (mut x, mut y) = (left, top + view.tiles.rows * tile + LINE);
        for (symbol, meaning) in &self.legend {
            let length = entry_width(meaning);
            if x + length > width - PADDING {
                (x, y) = (left, y + LINE);
            }
            let centre = x + 9;
            symbols += &format!(r#"<g transform="translate({centre} {y})scale(14)">{symbol}</g>"#);
            label(x + 24, y + 4, "", meaning);
            x += length + PADDING;
        }
        if let Some(note) = &note {
            y += if self.legend.is_empty() { 0 } else { LINE };
            label(left, y + 4, "", note);
        }

        let height = y + LINE;
        let (x, y) = (
            left as f32 + tile as f32 / 2.0,
            top as f32 + tile as f32 / 2.0,
        );
        let Self { size, shapes, .. } = self;
        let name = escaped(format!("{}\n{caption}", say!(picture_label, size)).trim_end());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="maze-picture" role="img" aria-label="{name}" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" font-family="system-ui,sans-serif" font-size="12">
<style>{DARK}</style><rect {PAPER} width="{width}" height="{height}" rx="8"/>
<g transform="translate({x} {y})scale({tile})">{shapes}</g>
<g {TEXT}>{heading}{labels}</g>{symbols}
</svg>
"#
        )
    }
}

/// `caption` wrapped for a picture of `width` pixels, and the height that it takes.
fn heading(caption: &str, width: usize) -> (String, usize) {
    if caption.is_empty() {
        return (String::new(), 0);
    }
    let options = textwrap::Options::new((width - 2 * PADDING) / CAPTION_COLUMN);
    // A break inside `hits-wall` would make two words of a reason's name.
    let lines = textwrap::wrap(
        caption,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    );
    let mut text = format!(r#"<g class="caption" {CAPTION_FONT}>"#);
    for (index, line) in lines.iter().enumerate() {
        let (y, line) = (PADDING + index * LINE + 13, escaped(line));
        text += &format!(r#"<text x="{PADDING}" y="{y}" xml:space="preserve">{line}</text>"#);
    }
    (text + "</g>", lines.len() * LINE + PADDING / 2)
}

/// XML cannot hold control characters or noncharacters, even as escapes.
fn printable(text: &str) -> String {
    let is_barred = |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.trim_end().replace(is_barred, "\u{fffd}")
}

fn escaped(text: &str) -> String {
    let Ok(escaped) = askama::filters::escape(text, Html);
    escaped.to_string()
}

fn centre(tile: Cell) -> (f32, f32) {
    (tile.col as f32, tile.row as f32)
}

/// Path data with a stroke for each run of places that `is_set` accepts. `lines.rows` parallel
/// lines of `lines.cols` places run along `axis`, which is `h` or `v`.
fn strokes(lines: Size, axis: char, is_set: impl Fn(usize, usize) -> bool) -> String {
    let mut data = String::new();
    for line in 0..lines.rows {
        let places: Vec<_> = (0..lines.cols).map(|place| is_set(line, place)).collect();
        let (mut place, mut pen) = (0, None);
        for run in places.chunk_by(|a, b| a == b) {
            if run[0] {
                let (command, along, across) = match pen {
                    Some(pen) => ('m', place - pen, 0),
                    None => ('M', place, line),
                };
                let (x, y) = if axis == 'h' {
                    (along, across)
                } else {
                    (across, along)
                };
                data += &format!("{command}{x} {y}{axis}{}", run.len());
                pen = Some(place + run.len());
            }
            place += run.len();
        }
    }
    data
}

/// `text`, safe to stand between two tags.
pub(crate) fn as_text(text: &str) -> String {
    escaped(&printable(text))
}
