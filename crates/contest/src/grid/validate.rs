//! Whether a case keeps the limits and promises that its format does not enforce.

use super::{
    board::{Board, Symbol},
    description::Count,
    error::InputErrorKind as Kind,
    problem::GridProblem,
    regions::Regions,
    terrain::VOID,
    walk::Walk,
};

impl GridProblem {
    /// Checks what the cells of `board` hold. Its shape, `k` and queries must be within the limits.
    ///
    /// # Errors
    ///
    /// With the first limit or promise that it breaks.
    pub fn validate(&self, board: &Board) -> Result<(), Kind> {
        self.validate_counts(board)?;
        self.validate_places(board)?;
        self.validate_promises(&Walk::new(self, board))
    }

    fn validate_promises(&self, walk: &Walk) -> Result<(), Kind> {
        if self.promises_path() && !walk.has_path() {
            return Err(Kind::NoPath);
        }
        if let Some(most) = self.limits.largest_region
            && let Some(&found) = Regions::of(walk).sizes.iter().find(|&&size| size > most)
        {
            return Err(Kind::RegionTooLarge { found, most });
        }
        if self.limits.one_unreached_region {
            let mut rest = walk.board.clone();
            for (cell, distance) in rest.cells.iter_mut().zip(walk.distance_map()) {
                *cell = distance.map_or(*cell, |_| VOID);
            }
            let regions = Regions::of(&Walk::new(self, &rest)).sizes.len();
            if regions != 1 {
                return Err(Kind::UnreachedRegions(regions));
            }
        }
        Ok(())
    }

    fn validate_counts(&self, board: &Board) -> Result<(), Kind> {
        for Count { symbols, allowed } in &self.limits.counts {
            let found = board.count(symbols);
            if !allowed.contains(&found) {
                let (symbols, allowed) = (self.texts(symbols), allowed.clone());
                return Err(Kind::WrongCount {
                    symbols,
                    found,
                    allowed,
                });
            }
        }
        let is_unpaired = |&&portal: &&Symbol| !matches!(board.count(&[portal]), 0 | 2);
        let unpaired = self.rules.portals.iter().find(is_unpaired);
        unpaired.map_or(Ok(()), |it| {
            Err(Kind::UnpairedPortal(self.format.text(it).into()))
        })
    }

    fn validate_places(&self, board: &Board) -> Result<(), Kind> {
        let limits = &self.limits;
        let holds = |index: usize, symbols: &[Symbol]| match symbols.contains(&board.cells[index]) {
            true => Ok(()),
            false => Err(Kind::WrongSymbol {
                cell: board.shape.cell(index),
                symbols: self.texts(symbols),
            }),
        };
        let (has_start, has_goal) = (self.has_given_start(), self.has_given_goal());
        if has_start {
            holds(board.start, &limits.start_on)?;
        }
        if has_goal {
            holds(board.goal, &limits.goal_on)?;
        }
        if has_start && has_goal && limits.distinct_ends && board.start == board.goal {
            return Err(Kind::SameEnds);
        }
        let border = limits.border.as_ref();
        border.map_or(Ok(()), |on| {
            board.shape.edge().try_for_each(|index| holds(index, on))
        })
    }
}
