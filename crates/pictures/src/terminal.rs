//! The picture for a terminal.
//!
//! The maze is all ASCII: arrows, blocks and box lines are twice as wide on CJK terminals as on others.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use maze_solvers::{Cell, Direction, Size};
use maze_words::say;
use textwrap::core::display_width;

use crate::scene::{Scene, Spot};
use crate::view::{End, Trail, View};

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
/// Grey on the same grey: a solid block in colour, and `#` without.
pub(crate) const WALL: Style = on(
    Color::Ansi256(Ansi256Color(244)),
    Color::Ansi256(Ansi256Color(244)),
);
/// Blue and orange, which colour-blind eyes tell apart, in shades that suit light and dark.
pub(crate) const RIGHT: Style = Ansi256Color(33).on_default().bold();
pub(crate) const ANSWER: Style = Ansi256Color(166).on_default().bold();
const FAULT: Style = on(
    Color::Ansi(AnsiColor::BrightWhite),
    Color::Ansi(AnsiColor::Red),
)
.bold();

/// From no wall to all wall, in a scaled picture.
const SHADES: [char; 5] = [' ', '.', ':', '%', '#'];
const PANEL_GAP: usize = 3;
/// The lines that are not the maze: titles, numbers, the frame, the legend and the note.
const EXTRA_LINES: usize = 7;
/// No room counts as smaller than this.
const LEAST_ROOM: Size = Size::new(EXTRA_LINES + 3, 40);

type Glyph = (char, Style);
type Line = Vec<Glyph>;

impl Scene<'_> {
    /// The scene as lines of text with ANSI colours. It reads as well with the colours stripped.
    ///
    /// `room` is the lines and columns available, taken as at least 10 by 40. Two paths get a
    /// panel each where that fits. A maze that is too big is cropped round the marked cell or, if
    /// there is none, scaled down; the last line says so.
    ///
    /// Takes time proportional to the picture and the paths, whatever the size of the maze.
    pub fn terminal(&self, room: Size) -> String {
        let room = Size::new(
            room.rows.max(LEAST_ROOM.rows),
            room.cols.max(LEAST_ROOM.cols),
        );
        let drawing = Drawing::new(self, room);
        let mut lines = drawing.panels();
        lines.extend(drawing.legend(room.cols));
        lines.iter().map(|line| escaped(line)).collect()
    }
}

struct Drawing<'a> {
    scene: &'a Scene<'a>,
    view: View<'a>,
    spot: Option<Spot>,
    right: Option<Trail>,
    answer: Option<Trail>,
    /// The columns of text for the row numbers.
    margin: usize,
    /// The columns of text for a tile: 1, 2 or 3.
    width: usize,
    side_by_side: bool,
}

impl<'a> Drawing<'a> {
    fn new(scene: &'a Scene<'a>, room: Size) -> Self {
        let size = scene.maze.size();
        let spot = scene.marked();
        let margin = size.rows.to_string().len() + 1;
        let tiles = |panels: usize, width: usize| {
            let panel = (room.cols - (panels - 1) * PANEL_GAP) / panels;
            let cols = panel.saturating_sub(margin + 2) / width;
            Size::new(room.rows - EXTRA_LINES, cols)
        };
        let differ = scene.right.zip(scene.answer).is_some_and(|(a, b)| a != b);
        let whole = [(2, 3), (2, 2), (1, 3), (1, 2), (1, 1)]
            .into_iter()
            .filter(|&(panels, width)| (panels == 1 || differ) && (width < 3 || size.cols <= 16))
            .find(|&(panels, width)| size.cols <= tiles(panels, width).cols);
        let (panels, width) = match (whole, &spot) {
            (Some(layout), Some(_)) => layout,
            (Some(layout), None) if size.rows <= tiles(1, 1).rows => layout,
            (None, Some(_)) => (1, 2),
            (_, None) => (1, 1),
        };
        let view = match &spot {
            Some(spot) => View::cropped(scene.maze, tiles(panels, width), spot.cell),
            None => View::scaled(scene.maze, tiles(panels, width), 2),
        };
        Self {
            right: scene.right.map(|path| view.trail(scene, path)),
            answer: scene.answer.map(|path| view.trail(scene, path)),
            side_by_side: panels == 2,
            scene,
            view,
            spot,
            margin,
            width,
        }
    }

    fn panels(&self) -> Vec<Line> {
        let (answer, right) = (self.answer.as_ref(), self.right.as_ref());
        if !self.side_by_side {
            return self.panel(answer, right);
        }
        let titled = |title, style, mut panel: Vec<Line>| {
            panel.insert(0, text(&format!("{:1$}{title}", "", self.margin), style));
            panel
        };
        let yours = titled(say!(picture_yours), ANSWER, self.panel(answer, None));
        let right = titled(say!(picture_right), RIGHT, self.panel(None, right));
        let left_width = self.margin + 2 + self.view.tiles.cols * self.width + PANEL_GAP;
        let join = |(mut line, rest): (Line, Line)| {
            pad(&mut line, left_width);
            line.extend(rest);
            line
        };
        yours.into_iter().zip(right).map(join).collect()
    }

    fn panel(&self, answer: Option<&Trail>, right: Option<&Trail>) -> Vec<Line> {
        let Size { rows, cols } = self.view.tiles;
        let edge = |side, whole, cut| if self.view.is_cut(side) { cut } else { whole };
        let rule = |side| {
            let rule = edge(side, "-", "~").repeat(cols * self.width);
            text(&format!("{:1$}+{rule}+", "", self.margin), FAINT)
        };

        let mut lines = vec![self.column_numbers(), rule(Direction::Up)];
        let numbers = self
            .view
            .row_numbers(if self.view.is_scaled() { 4 } else { 1 });
        let mut numbers = numbers.into_iter().peekable();
        for row in 0..rows {
            let number = numbers.next_if(|&(at, _)| at == row);
            let number = number.map_or_else(String::new, |(_, number)| format!("{number} "));
            let side = edge(Direction::Left, "|", "~");
            let mut line = text(&format!("{number:>0$}{side}", self.margin), FAINT);
            for col in 0..cols {
                line.extend(self.tile(Cell::new(row, col), answer, right));
            }
            line.extend(text(edge(Direction::Right, "|", "~"), FAINT));
            lines.push(line);
        }
        lines.push(rule(Direction::Down));

        if let Some(End::LeavesGrid(tile, direction)) = answer.and_then(|trail| trail.end) {
            let column = match direction {
                Direction::Left => self.margin,
                Direction::Right => self.margin + 1 + cols * self.width,
                Direction::Up | Direction::Down => self.column_of(tile.col),
            };
            lines[tile.moved(direction).row.wrapping_add(2)][column] = ('X', FAULT);
        }
        lines
    }

    /// The column of text in which a tile has its symbol.
    fn column_of(&self, col: usize) -> usize {
        self.margin + 1 + col * self.width + self.width / 2
    }

    fn column_numbers(&self) -> Line {
        let last = self.view.cell_at(self.view.tiles.corners().goal).col + 1;
        let crowded = (last.to_string().len() + 1).div_ceil(self.width);
        let gap = if crowded > 1 { crowded.max(4) } else { 1 };
        let mut line = String::new();
        for (col, number) in self.view.col_numbers(gap) {
            let width = (self.column_of(col) + 1).saturating_sub(line.len());
            line += &format!("{number:>width$}");
        }
        text(&line, FAINT)
    }

    fn tile(&self, tile: Cell, answer: Option<&Trail>, right: Option<&Trail>) -> Line {
        let is_at = |cell| self.view.tile_of(cell) == Some(tile);
        let shade = self.view.shade(tile, SHADES.len() - 1);
        let (ground, padding) = match (self.view.is_scaled(), shade) {
            (true, _) => ((SHADES[shade], FAINT), (' ', PLAIN)),
            (false, 0) => (('.', FAINT), (' ', PLAIN)),
            (false, _) => (('#', WALL), ('#', WALL)),
        };
        let yours = answer.and_then(|trail| self.arrow(trail, tile));
        let theirs = right.and_then(|trail| self.arrow(trail, tile));
        let symbol = match (answer.and_then(|trail| trail.end), yours, theirs) {
            (Some(End::HitsWall(at)), ..) if at == tile => ('X', FAULT),
            (Some(End::Stops(at)), ..) if at == tile => ('@', FAULT),
            _ if is_at(self.scene.ends.start) => ('S', BOLD),
            _ if is_at(self.scene.ends.goal) => ('G', BOLD),
            (_, Some(arrow), _) => (arrow, ANSWER),
            (_, _, Some(_)) if answer.is_some() => ('o', RIGHT),
            (_, _, Some(arrow)) => (arrow, RIGHT),
            _ => ground,
        };
        if self.spot.as_ref().is_some_and(|spot| is_at(spot.cell)) {
            self.marked(symbol.0)
        } else {
            [padding, symbol, padding][usize::from(self.width == 1)..][..self.width].to_vec()
        }
    }

    fn arrow(&self, trail: &Trail, tile: Cell) -> Option<char> {
        let mut exits = trail.exits(tile);
        Some(match (exits.next()?, exits.next()) {
            _ if self.view.is_scaled() => '*',
            (_, Some(_)) => '+',
            (Direction::Down, _) => 'v',
            (Direction::Left, _) => '<',
            (Direction::Right, _) => '>',
            (Direction::Up, _) => '^',
        })
    }

    fn marked(&self, symbol: char) -> Line {
        let mark = match self.width {
            1 => "!".into(),
            2 => format!("!{symbol}"),
            _ => format!("[{symbol}]"),
        };
        text(&mark, BOLD.invert())
    }

    fn legend(&self, columns: usize) -> Vec<Line> {
        let entry =
            |symbol: Line, meaning: String| [symbol, text(&format!(" {meaning}"), PLAIN)].concat();
        let arrows = if self.view.is_scaled() { "*" } else { "v<>^" };
        let wall = if self.view.is_scaled() {
            entry(
                text(&String::from_iter(&SHADES[1..]), FAINT),
                say!(picture_walls),
            )
        } else {
            entry(text("#", WALL), say!(picture_wall))
        };
        let mut entries = vec![
            entry(text("S", BOLD), say!(picture_start)),
            entry(text("G", BOLD), say!(picture_goal)),
            wall,
        ];
        match (&self.answer, &self.right) {
            _ if self.side_by_side => {}
            (Some(_), _) => entries.push(entry(text(arrows, ANSWER), say!(picture_yours))),
            (None, Some(_)) => entries.push(entry(text(arrows, RIGHT), say!(picture_path))),
            (None, None) => {}
        }
        if let Some(answer) = &self.answer {
            if !self.side_by_side && self.right.is_some() && self.scene.right != self.scene.answer {
                entries.push(entry(text("o", RIGHT), say!(picture_right)));
            }
            let mut tiles = self.view.tiles.cells();
            if tiles.any(|tile| self.arrow(answer, tile) == Some('+')) {
                entries.push(entry(text("+", ANSWER), say!(picture_visited_again)));
            }
            if let Some(fault) = answer.end.and_then(End::fault) {
                let stops = matches!(answer.end, Some(End::Stops(_)));
                entries.push(entry(text(if stops { "@" } else { "X" }, FAULT), fault));
            }
        }
        if let Some(spot) = &self.spot {
            let mut mark = self.marked(' ');
            mark.truncate(if self.width == 3 { 3 } else { 1 });
            entries.push(entry(mark, spot.meaning.clone()));
        }
        let mut lines = wrapped(entries, columns);
        if let Some(note) = self.view.note(true) {
            lines.extend(
                textwrap::wrap(&note, columns)
                    .iter()
                    .map(|line| text(line, PLAIN)),
            );
        }
        lines
    }
}

const fn on(ink: Color, paper: Color) -> Style {
    ink.on_default().bg_color(Some(paper))
}

fn text(text: &str, style: Style) -> Line {
    text.chars().map(|symbol| (symbol, style)).collect()
}

/// The columns that `line` takes, in which a Chinese character counts twice.
fn width(line: &[Glyph]) -> usize {
    display_width(&String::from_iter(line.iter().map(|glyph| glyph.0)))
}

fn pad(line: &mut Line, columns: usize) {
    line.resize(
        line.len() + columns.saturating_sub(width(line)),
        (' ', PLAIN),
    );
}

/// Lays `parts` out two spaces apart, on lines of at most `columns`.
fn wrapped(parts: Vec<Line>, columns: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(line) if width(line) + 2 + width(&part) <= columns => {
                line.extend(text("  ", PLAIN));
                line.extend(part);
            }
            _ => lines.push(part),
        }
    }
    lines
}

fn escaped(line: &[Glyph]) -> String {
    let runs = line.chunk_by(|a, b| a.1 == b.1).map(|run| {
        let (style, symbols) = (run[0].1, String::from_iter(run.iter().map(|glyph| glyph.0)));
        format!("{style}{symbols}{style:#}")
    });
    runs.chain(["\n".into()]).collect()
}
