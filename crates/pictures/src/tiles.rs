//! A grid under other rules than a maze's, drawn as a tile for each cell.

use std::fmt::Write;

use anstyle::Style;
use maze_contest::grid::{Marks, Picture, Role};
use maze_solvers::{Cell, Size};
use maze_words::say;

use crate::{svg, terminal};

/// The most that an SVG shows, and the pixels across one of its tiles.
const MOST_IN_SVG: Size = Size::new(60, 60);
const TILE: usize = 28;
const LINE: usize = 20;
const LEAST_WIDTH: usize = 560;

/// A case of a grid problem, with what its answer marks.
///
/// Floor shows its step along the best path, its region or its distance. Other cells show their symbols.
pub struct Tiles(pub Picture);

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Wall,
    Plain,
    /// A symbol that the rules speak of.
    Special,
    /// What the answer marks.
    Marked,
}

impl Tiles {
    /// The part that fits `room`, from its top left: the text and the look of each cell, by rows.
    fn shown(&self, room: Size) -> Vec<Vec<(String, Look)>> {
        let Picture {
            size,
            symbols,
            cells,
            marks,
            ..
        } = &self.0;
        let shown = Size::new(size.rows.min(room.rows), size.cols.min(room.cols));
        let mut steps = vec![None; shown.area()];
        if let Marks::Path(path) = marks {
            for (step, &cell) in (0..).zip(path).filter(|it| shown.contains(*it.1)) {
                steps[shown.index_of(cell)].get_or_insert(step);
            }
        }
        // Where floor has several symbols, the rules tell them apart.
        let mut floors = cells.iter().filter(|it| it.1 == Role::Floor);
        let is_one_floor = floors
            .next()
            .is_none_or(|first| floors.all(|it| it == first));
        let tile = |cell: Cell| {
            let (symbol, role) = cells[size.index_of(cell)];
            let number = match marks {
                Marks::Nothing | Marks::Path(_) => steps[shown.index_of(cell)],
                Marks::Regions(all) => all[size.index_of(cell)].map(|it| it + 1),
                Marks::Distances(all) => all[size.index_of(cell)],
            };
            let symbol = symbols[usize::from(symbol)].clone();
            match (role, number) {
                (Role::Floor, Some(number)) if is_one_floor => (number.to_string(), Look::Marked),
                (Role::Floor, Some(number)) => (format!("{symbol}:{number}"), Look::Marked),
                (Role::Floor, None) => {
                    (if is_one_floor { ".".into() } else { symbol }, Look::Plain)
                }
                (Role::Wall, None) => ("#".into(), Look::Wall),
                (Role::Wall, Some(_)) => ("#".into(), Look::Marked),
                (Role::Start, _) => ("S".into(), Look::Special),
                (Role::Goal, _) => ("G".into(), Look::Special),
                (Role::Other, _) => (symbol, Look::Special),
            }
        };
        let row = |row| {
            (0..shown.cols)
                .map(|col| tile(Cell::new(row, col)))
                .collect()
        };
        (0..shown.rows).map(row).collect()
    }

    /// Whether a new layer begins with this row.
    fn begins_layer(&self, row: usize) -> bool {
        row > 0 && row.is_multiple_of(self.0.size.rows / self.0.layers)
    }

    fn legend(&self, shown: Size) -> Vec<String> {
        let roles = [
            (Role::Start, say!(tiles_start)),
            (Role::Goal, say!(tiles_goal)),
            (Role::Wall, say!(tiles_wall)),
        ];
        let present = roles
            .into_iter()
            .filter(|it| self.0.cells.iter().any(|cell| cell.1 == it.0));
        let numbers = match self.0.marks {
            Marks::Nothing => None,
            Marks::Path(_) => Some(say!(tiles_path)),
            Marks::Regions(_) => Some(say!(tiles_regions)),
            Marks::Distances(_) => Some(say!(tiles_distances)),
        };
        let entries = Vec::from_iter(present.map(|it| it.1).chain(numbers));
        let cropped =
            (shown != self.0.size).then(|| say!(tiles_cropped, shown, size = self.0.size));
        [entries.join("  ")].into_iter().chain(cropped).collect()
    }

    /// Lines of text with ANSI colours, for a terminal with this `room`.
    pub fn terminal(&self, room: Size) -> String {
        let mut rows = self.shown(room);
        let width = rows
            .iter()
            .flatten()
            .map(|it| it.0.len() + 1)
            .fold(2, usize::max);
        rows.iter_mut()
            .for_each(|it| it.truncate((room.cols / width).max(1)));
        let mut text = String::new();
        for (index, row) in rows.iter().enumerate() {
            text.extend(self.begins_layer(index).then_some('\n'));
            for (label, look) in row {
                let style = match look {
                    Look::Wall => terminal::WALL,
                    Look::Plain => Style::new(),
                    Look::Special => terminal::ANSWER,
                    Look::Marked => terminal::RIGHT,
                };
                write!(text, "{style}{label:>width$}{style:#}")
                    .expect("writing to memory cannot fail");
            }
            text.push('\n');
        }
        let legend = self.legend(Size::new(rows.len(), rows[0].len()));
        text + &legend.join("\n") + "\n"
    }

    /// An `<svg>` element, with `caption` below the grid.
    pub fn svg(&self, caption: Option<&str>) -> String {
        let rows = self.shown(MOST_IN_SVG);
        let (mut shapes, mut top) = (String::new(), 0);
        for (index, row) in rows.iter().enumerate() {
            top += if self.begins_layer(index) {
                TILE / 2
            } else {
                0
            };
            for ((label, look), left) in row.iter().zip((0..).step_by(TILE)) {
                let fill = ["#4d586d", "#f1f3f6", "#ffd9ad", "#b9defa"][*look as usize];
                shapes += &format!(
                    r#"<rect x="{left}" y="{top}" width="{0}" height="{0}" fill="{fill}"/>"#,
                    TILE - 1
                );
                if matches!(look, Look::Special | Look::Marked) {
                    let (x, y) = (left + TILE / 2, top + TILE * 2 / 3);
                    shapes += &format!(
                        r##"<text x="{x}" y="{y}" text-anchor="middle" fill="#141a24">{}</text>"##,
                        svg::as_text(label)
                    );
                }
            }
            top += TILE;
        }
        let legend = self.legend(Size::new(rows.len(), rows[0].len()));
        for line in legend.iter().map(String::as_str).chain(caption) {
            top += LINE;
            shapes += &format!(
                r#"<text y="{top}" {}>{}</text>"#,
                svg::TEXT,
                svg::as_text(line)
            );
        }
        let (width, height) = (LEAST_WIDTH.max(rows[0].len() * TILE), top + LINE / 2);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="maze-picture" viewBox="0 0 {width} {height}" width="{width}" font-family="sans-serif" font-size="12"><style>{}</style><rect width="100%" height="100%" {}/>{shapes}</svg>"#,
            svg::DARK,
            svg::PAPER,
        )
    }
}
