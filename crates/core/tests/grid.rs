//! The quick searches of a maze, against the general search.

use maze_solvers::{
    Cell, Maze, ShapeError, Size,
    grid::{CellCosts, Connectivity, EIGHT, FOUR, KNIGHT, Step, Walker},
    search::{self, Search},
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// Noise, noise with repeated rows, and corridors with a few holes.
fn mazes() -> impl Strategy<Value = Maze> {
    let cols = prop_oneof![0..9_usize, 62..67_usize, 126..300_usize];
    (0..40_usize, cols, 0..4, 35..=100_u32, any::<u64>()).prop_map(
        |(rows, cols, kind, percent, seed)| {
            let (size, mut rng) = (Size::new(rows, cols), ChaCha8Rng::seed_from_u64(seed));
            let noise = Vec::from_iter(size.cells().map(|_| rng.next_u32()));
            let winds = |lane: usize, along, len: usize| {
                lane.is_multiple_of(2) || along == (len - 1) * (lane / 2 % 2)
            };
            Maze::from_fn(size, |cell @ Cell { row, col }| match kind {
                0 => noise[size.index_of(cell)] % 100 < percent,
                1 => noise[row / (1 + col / 64) / 2 * cols + col] % 100 < percent,
                2 => winds(row, col, cols) ^ (noise[size.index_of(cell)] % 2000 == 0),
                _ => winds(col, row, rows) ^ (noise[size.index_of(cell)] % 2000 == 0),
            })
        },
    )
}

/// A maze, and cells that may be walls or just outside it.
fn mazes_with(cells: std::ops::Range<usize>) -> impl Strategy<Value = (Maze, Vec<Cell>)> {
    mazes().prop_flat_map(move |maze| {
        let place =
            |len: usize| prop_oneof![1 => Just(0), 1 => Just(len.saturating_sub(1)), 3 => 0..=len];
        let cell = (place(maze.size().rows), place(maze.size().cols));
        let cells = vec(
            cell.prop_map(|(row, col)| Cell::new(row, col)),
            cells.clone(),
        );
        (Just(maze), cells)
    })
}

fn moves() -> impl Strategy<Value = Vec<Step>> {
    let part =
        || prop_oneof![9 => -3..=3_isize, 1 => select(&[isize::MIN, -64, 39, isize::MAX][..])];
    prop_oneof![
        select(&[FOUR, EIGHT, KNIGHT][..]).prop_map(<[_]>::to_vec),
        vec((part(), part()), 0..10)
    ]
}

fn assert_like_the_general_search(maze: &Maze, walker: Walker<impl CellCosts>, starts: &[Cell]) {
    let size = maze.size();
    let open = starts.iter().filter(|&&cell| maze.is_open(cell));
    let states = open.map(|&cell| size.index_of(cell));
    let expected = search::costs(&walker, states.clone());
    let distances = walker.distances(starts.to_vec());
    assert!(
        size.cells()
            .map(|cell| distances.get(cell))
            .eq(expected.iter())
    );
    assert_eq!(distances.get(Cell::new(0, size.cols)), None);

    let reached = Maze::from_fn(size, |cell| distances.get(cell).is_some());
    assert_eq!(walker.reachable(starts.to_vec()), reached);
    assert_eq!(distances.iter().count(), reached.count_open());

    let is_goal = |cell: Cell| size.index_of(cell) % 211 == 100;
    let route = walker.nearest(starts.to_vec(), is_goal);
    let stops = |stops: Vec<Cell>| stops.into_iter().map(|cell| size.index_of(cell)).collect();
    let route = route.map(|route| search::Route {
        stops: stops(route.stops),
        cost: route.cost,
    });
    assert_eq!(
        route,
        search::cheapest_path(&walker, states, |state| is_goal(size.cell_at(state)))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn four_moves_from_one_start((maze, starts) in mazes_with(3..4)) {
        for start in starts {
            assert_like_the_general_search(&maze, maze.walker(FOUR), &[start]);
        }
    }

    #[test]
    fn any_moves_and_costs((maze, starts) in mazes_with(0..4), moves in moves(), bound in select(&[2, 10, 300, u32::MAX][..])) {
        let walker = maze.walker(&moves);
        assert_like_the_general_search(&maze, walker, &starts);
        let cost = |cell| (maze.size().index_of(cell) as u32).wrapping_mul(0x9E37_79B9).rotate_left(9) % bound;
        assert_like_the_general_search(&maze, walker.with_costs(cost), &starts);
    }

    #[test]
    fn regions_are_those_of_a_search_from_each_cell(maze in mazes()) {
        for (connectivity, moves) in [(Connectivity::Four, FOUR), (Connectivity::Eight, EIGHT)] {
            let (size, walker) = (maze.size(), maze.walker(moves));
            let (mut search, mut sizes, mut labels) = (Search::new(&walker), Vec::new(), vec![None; size.area()]);
            for (state, cell) in size.cells().enumerate() {
                if maze.is_open(cell) && !search.has_reached(state) {
                    let mut cells = 0;
                    search.for_each([state], |visit| {
                        labels[visit.state] = Some(sizes.len());
                        cells += 1;
                    });
                    sizes.push(cells);
                }
            }
            let regions = maze.regions(connectivity);
            prop_assert_eq!(regions.sizes(), sizes);
            let found = regions.labels();
            prop_assert!(size.cells().map(|cell| found.get(cell)).eq(labels));
            prop_assert_eq!(found.iter().count(), maze.count_open());
        }
    }
}

#[test]
fn bad_shapes_are_refused() {
    let ragged = ShapeError::Ragged {
        row: 2,
        expected: 2,
        found: 1,
    };
    assert_eq!(Maze::from_rows(["..", "墙.", "."], |_| true), Err(ragged));
    let size = Size::new(usize::MAX, 2);
    assert_eq!(
        Maze::try_from_fn(size, |_| true),
        Err(ShapeError::TooLarge(size))
    );
}
