//! What is wrong with a problem's name, its file or an input.

use maze_contest::{
    MazeProblem,
    generate::{Family, ParseFamilyError},
    problem::{
        BadTimeLimit, Breach, BrokenPromise, Conflict, End, Field, Header, InputItem,
        ParseHeaderError, Quantity, Slot, TextError, TextErrorKind as Kind, UnknownProblem,
    },
};
use maze_words::{all_of, any_of, say};

use crate::say::Say;

impl Say for UnknownProblem {
    fn say(&self) -> String {
        say!(problem_unknown, id = self.id, nearest = self.nearest)
    }
}

impl Say for BadTimeLimit {
    fn say(&self) -> String {
        let (least, most) = MazeProblem::TIME_LIMITS.into_inner();
        say!(problem_bad_time_limit, least, most)
    }
}

impl Say for ParseFamilyError {
    fn say(&self) -> String {
        say!(
            problem_bad_family,
            names = all_of(Family::ALL.map(Family::name))
        )
    }
}

impl Say for ParseHeaderError {
    fn say(&self) -> String {
        say!(
            problem_bad_header,
            names = any_of(Header::ALL.map(Header::name))
        )
    }
}

/// Without its place, which is shown with the line itself.
impl Say for TextError {
    fn say(&self) -> String {
        match &self.kind {
            Kind::Toml { message, lookalike } => match lookalike {
                None => message.clone(),
                Some(it) => say!(
                    problem_file_lookalike,
                    message,
                    character = format!("{it:?}")
                ),
            },
            Kind::NoKeys => say!(problem_file_no_keys),
            Kind::UnknownBase(unknown) => unknown.say(),
            Kind::UnknownField(word) => {
                let names = all_of(Field::ALL.map(Field::name));
                say!(problem_file_unknown_field, word, names)
            }
            Kind::BadMarks => say!(problem_file_bad_marks),
            Kind::BadRange => say!(problem_file_bad_range),
            Kind::BadOrder => say!(problem_file_bad_order),
            Kind::BadStep(step) => say!(problem_file_bad_step, step),
            Kind::StrayBrace => say!(
                problem_file_stray_brace,
                slots = any_of(Slot::ALL.map(Slot::name))
            ),
            Kind::DescribesAny(key) => say!(problem_file_describes_any, key),
            Kind::Grid(key) => key.say(),
            Kind::GridInput(kind) => kind.say(),
            Kind::Conflict(conflict) => conflict.say(),

            Kind::ExpectedNumber {
                item,
                allowed,
                found,
            } => say!(
                layout_expected_number,
                item = variant_of(*item),
                least = allowed.start(),
                most = allowed.end(),
                ended = found.is_none(),
                found = quoted(found.as_deref().unwrap_or_default()),
            ),
            Kind::ExpectedEnd { found } => say!(layout_expected_end, found = quoted(found)),
            Kind::MissingRow { row, size } => say!(layout_missing_row, row, size),
            Kind::TooManyCells(size) => {
                say!(layout_too_many_cells, size, most = MazeProblem::MAX_CELLS)
            }
            Kind::AboveLargest { size, most } => say!(layout_above_largest, size, most),
            Kind::WrongCellCount {
                found,
                wanted,
                size,
            } => say!(layout_wrong_cell_count, found, wanted, size),
            Kind::NotACell { symbol, open, wall } => say!(
                layout_not_a_cell,
                symbol = format!("{symbol:?}"),
                open,
                wall
            ),
            Kind::MissingMark(mark) => say!(layout_missing_mark, mark),
            Kind::SecondMark(mark) => say!(layout_second_mark, mark),
            Kind::Outside(size) => say!(layout_outside, size),
        }
    }
}

fn variant_of(item: InputItem) -> &'static str {
    match item {
        InputItem::MazeCount => "mazes",
        InputItem::RowCount => "rows",
        InputItem::ColCount => "cols",
        InputItem::Side => "side",
        InputItem::WallCount => "walls",
        InputItem::Row(Some(End::Start)) => "start-row",
        InputItem::Col(Some(End::Start)) => "start-col",
        InputItem::Row(Some(End::Goal)) => "goal-row",
        InputItem::Col(Some(End::Goal)) => "goal-col",
        InputItem::Row(None) => "wall-row",
        InputItem::Col(None) => "wall-col",
    }
}

/// The start of `word`, with what is invisible in it spelled out.
fn quoted(word: &str) -> String {
    const SHOWN: usize = 20;
    match word.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{:?}…", &word[..end]),
        None => format!("{word:?}"),
    }
}

impl Say for Conflict {
    fn say(&self) -> String {
        match self {
            Self::RepeatedField => say!(conflict_repeated_field),
            Self::NotOneMazeField => say!(conflict_not_one_maze_field),
            Self::MazeSharesLine => say!(conflict_maze_shares_line),
            Self::BadSizeFields => say!(conflict_bad_size_fields),
            Self::SizeAfterMaze => say!(conflict_size_after_maze),
            Self::UnpairedWalls => say!(conflict_unpaired_walls),
            Self::UnpairedEnds => say!(conflict_unpaired_ends),
            Self::SizeUntold => say!(conflict_size_untold),
            Self::MisplacedMarks => say!(conflict_misplaced_marks),
            Self::BadSymbol => say!(conflict_bad_symbol),
            Self::SameSymbols => say!(conflict_same_symbols),
            Self::BadSeparator => say!(conflict_bad_separator),
            Self::NoRows => say!(conflict_no_rows),
            Self::NoCols => say!(conflict_no_cols),
            Self::NotSquare => say!(conflict_not_square),
            Self::TooManyWalls => say!(conflict_too_many_walls),
            Self::BadCountFrom => say!(conflict_bad_count_from),
            Self::BorderWallsCorners => say!(conflict_border_walls_corners),
            Self::NoRoomForEnds => say!(conflict_no_room_for_ends),
            Self::EndCannotBeWall => say!(conflict_end_cannot_be_wall),
            Self::ReachableWithoutNoPath => say!(conflict_reachable_without_no_path),
            Self::MisplacedPublishedAnswer => say!(conflict_misplaced_published_answer),
            Self::SameAnswers => say!(conflict_same_answers),
            Self::ControlCharacter => say!(conflict_control_character),
            Self::PathsRunTogether => say!(conflict_paths_run_together),
            Self::NumbersRunTogether => say!(conflict_numbers_run_together),
            Self::RowsReversed | Self::ColsReversed | Self::WallCountReversed => {
                say!(conflict_reversed_range)
            }
            Self::TooManyCells => say!(conflict_too_many_cells, most = MazeProblem::MAX_CELLS),
            Self::TooManyMazes => say!(conflict_too_many_mazes, most = MazeProblem::MAX_MAZES),
            Self::BadTimeLimit => BadTimeLimit.say(),
            Self::BadMemoryLimit => {
                let (least, most) = MazeProblem::MEMORY_LIMITS_MIB.into_inner();
                say!(conflict_bad_memory_limit, least, most)
            }
            Self::ForeignSlot(slot) => say!(conflict_foreign_slot, slot = slot.name()),
            Self::RepeatedSlot(slot) => say!(conflict_repeated_slot, slot = slot.name()),
            Self::MissingSlot(slot) => say!(conflict_missing_slot, slot = slot.name()),
            Self::BadCellSlots => say!(
                conflict_bad_cell_slots,
                row = Slot::Row.name(),
                col = Slot::Col.name()
            ),
        }
    }
}

impl Say for BrokenPromise {
    fn say(&self) -> String {
        let (problem, breach) = (&self.problem, self.breach.say());
        match self.maze {
            None => say!(promise_broken, problem, breach),
            Some(maze) => say!(promise_broken_in_maze, problem, maze, breach),
        }
    }
}

impl Say for Breach {
    fn say(&self) -> String {
        match self {
            Self::OutOfRange {
                quantity,
                count,
                allowed,
            } => {
                let quantity = match quantity {
                    Quantity::Mazes => "mazes",
                    Quantity::Rows => "rows",
                    Quantity::Cols => "cols",
                    Quantity::Walls => "walls",
                };
                let (least, most) = (allowed.start(), allowed.end());
                say!(
                    promise_out_of_range,
                    quantity,
                    count,
                    fixed = least == most,
                    least,
                    most
                )
            }
            Self::NotSquare(size) => say!(promise_not_square, size),
            Self::EndsNotCorners => say!(promise_ends_not_corners),
            Self::EndIsWall(End::Start, cell) => say!(promise_start_is_wall, cell),
            Self::EndIsWall(End::Goal, cell) => say!(promise_goal_is_wall, cell),
            Self::SameEnds => say!(promise_same_ends),
            Self::GapInBorder(cell) => say!(promise_gap_in_border, cell),
            Self::NoPath => say!(promise_no_path),
            Self::SeveralShortestPaths => say!(promise_several_shortest_paths),
            Self::SeveralPaths => say!(promise_several_paths),
        }
    }
}
