//! Writing an input.

use super::{
    board::{Board, Input, Symbol},
    description::{Cases, Field},
    problem::GridProblem,
};

impl GridProblem {
    /// The text of `input`.
    pub fn write(&self, input: &Input) -> String {
        let mut out = Vec::new();
        if self.format.cases == Cases::Counted {
            write_line(&mut out, [input.boards.len()]);
        }
        for board in &input.boards {
            for line in &self.format.lines {
                self.write_fields(&mut out, board, line);
            }
        }
        if self.format.cases == Cases::UntilZeros {
            write_line(&mut out, vec![0; self.format.numbers_in_first_line()]);
        }
        into_text(out)
    }

    fn write_fields(&self, out: &mut Vec<u8>, board: &Board, fields: &[Field]) {
        let (shape, rules, axes) = (board.shape, &self.rules, self.format.axes());
        let position = |index| {
            let position = shape.position(index);
            (axes.iter()).map(move |&axis| position[axis] + self.format.count_from)
        };
        let list = |out: &mut Vec<u8>, cells: &[usize]| {
            cells
                .iter()
                .for_each(|&cell| write_line(out, position(cell)));
        };
        let mut numbers = Vec::new();
        for field in fields {
            match field {
                Field::Layers => numbers.push(shape.layers),
                Field::Rows | Field::Side => numbers.push(shape.rows),
                Field::Cols => numbers.push(shape.cols),
                Field::K => numbers.push(board.k),
                Field::WallCount => numbers.push(board.count(&rules.wall)),
                Field::FloorCount => numbers.push(board.count(&rules.open)),
                Field::QueryCount => numbers.push(board.queries.len()),
                Field::Start => numbers.extend(position(board.start)),
                Field::Goal => numbers.extend(position(board.goal)),
                Field::Grid => return self.write_rows(out, &board.cells, shape.cols),
                Field::FlatGrid => return self.write_rows(out, &board.cells, shape.volume()),
                Field::GridBlocks => {
                    for layer in board.cells.chunks(shape.rows * shape.cols) {
                        self.write_rows(out, layer, shape.cols);
                        out.push(b'\n');
                    }
                    return;
                }
                Field::Walls => return list(out, &board.find(&rules.wall)),
                Field::Floors => return list(out, &board.find(&rules.open)),
                Field::Queries => return list(out, &board.queries),
            }
        }
        write_line(out, numbers);
    }

    pub(super) fn write_rows(&self, out: &mut Vec<u8>, cells: &[Symbol], cols: usize) {
        let separator = self.format.separator.as_bytes();
        for row in cells.chunks(cols) {
            if separator.is_empty() {
                out.extend(row);
            } else {
                for symbol in row {
                    out.extend(
                        self.format
                            .text(symbol)
                            .bytes()
                            .chain(separator.iter().copied()),
                    );
                }
                out.truncate(out.len() - separator.len());
            }
            out.push(b'\n');
        }
    }
}

pub(super) fn write_number(out: &mut Vec<u8>, number: usize) {
    out.extend(itoa::Buffer::new().format(number).as_bytes());
}

pub(super) fn write_line(out: &mut Vec<u8>, numbers: impl IntoIterator<Item = usize>) {
    for (index, number) in numbers.into_iter().enumerate() {
        out.extend((index > 0).then_some(b' '));
        write_number(out, number);
    }
    out.push(b'\n');
}

pub(super) fn into_text(out: Vec<u8>) -> String {
    String::from_utf8(out).expect("only whole texts and ASCII are written")
}
