//! Drives the lesson in a browser, and holds what it shows equal to what the solvers do.

use std::collections::{HashSet, VecDeque};

use maze_contest::generate::{Family, Rng};
use maze_pictures::{Scene, TooBig, lesson};
use maze_solvers::dfs::{Search, Step};
use maze_solvers::{Cell, Ends, Maze, Order, Size, bfs, count, dfs};
use testkit::Page;

/// The numbers on one half of the page, and the next cell in its queue or on its stack.
#[derive(Debug, Default, PartialEq)]
struct Panel {
    visited: usize,
    repeats: usize,
    paths: usize,
    shortest: Option<usize>,
    waiting: usize,
    next: Option<Cell>,
}

/// A maze, and the page that shows its lesson.
struct Lesson<'a> {
    page: &'a mut Page,
    maze: Maze,
    ends: Ends,
    order: Order,
}

impl<'a> Lesson<'a> {
    fn open(page: &'a mut Page, maze: Maze, ends: Ends, order: Order) -> Self {
        page.load(&lesson(&maze, ends, order, "A maze", None).unwrap());
        page.wait_until("document.querySelector('#clock').textContent !== ''");
        Self {
            page,
            maze,
            ends,
            order,
        }
    }

    fn of(page: &'a mut Page, maze: Maze) -> Self {
        let ends = maze.corners();
        Self::open(page, maze, ends, Order::DLRU)
    }

    fn number(&mut self, selector: &str) -> Option<usize> {
        let text = self.page.text(selector).replace(',', "");
        text.split(' ').find_map(|word| word.parse().ok())
    }

    /// The step that the page is at, once both halves have been checked against the solvers.
    #[track_caller]
    fn checked_step(&mut self) -> usize {
        let step = self.number("#clock").unwrap();
        assert_eq!(self.shown("#bfs"), self.bfs_after(step), "BFS, step {step}");
        assert_eq!(self.shown("#dfs"), self.dfs_after(step), "DFS, step {step}");
        step
    }

    fn shown(&mut self, half: &str) -> Panel {
        let next = format!("document.querySelector('{half} ol li')?.textContent");
        let next = self.page.eval(&next).as_str().map(|it| it.parse().unwrap());
        let mut number = |class| self.number(&format!("{half} .{class}"));
        Panel {
            visited: number("visited").unwrap(),
            repeats: number("repeats").unwrap(),
            paths: number("paths").unwrap(),
            shortest: number("shortest"),
            waiting: number("length").unwrap(),
            next,
        }
    }

    fn bfs_after(&self, steps: usize) -> Panel {
        let start = Some(self.ends.start).filter(|&start| self.maze.is_open(start));
        let mut queue = VecDeque::from_iter(start);
        let (mut taken, mut cell) = (0, None);
        let path = bfs::trace(&self.maze, self.ends, self.order, |event| {
            taken += usize::from(matches!(event, bfs::Event::Took(_)));
            match event {
                _ if taken > steps => {}
                bfs::Event::Took(_) => cell = queue.pop_front(),
                bfs::Event::Added(direction) => queue.push_back(cell.unwrap().moved(direction)),
            }
        });
        let shortest = path.filter(|_| taken <= steps).map(|path| path.len());
        Panel {
            visited: taken.min(steps),
            repeats: 0,
            paths: shortest.iter().len(),
            shortest,
            waiting: queue.len(),
            next: queue.pop_front(),
        }
    }

    fn dfs_after(&self, steps: usize) -> Panel {
        let mut search = Search::new(&self.maze, self.ends, self.order);
        let (mut panel, mut seen) = (Panel::default(), HashSet::new());
        for _ in 0..steps {
            let Some(step) = search.next() else { break };
            (panel.waiting, panel.next) = (search.depth() + 1, Some(search.cell()));
            if step != Step::Retreated && !seen.insert(search.cell()) {
                panel.repeats += 1;
            }
            if step == Step::Arrived {
                panel.paths += 1;
                panel.shortest = panel.shortest.into_iter().chain([search.depth()]).min();
            }
        }
        panel.visited = seen.len();
        panel
    }

    fn hover(&mut self, cell: Cell) -> String {
        let Size { rows, cols } = self.maze.size();
        let middle = |at: usize, count: usize| (at as f64 + 0.5) / count as f64;
        let (across, down) = (middle(cell.col, cols), middle(cell.row, rows));
        self.page.hover("#bfs canvas", across, down);
        self.page.text("#readout")
    }

    fn finding(&mut self, name: &str) -> String {
        self.page.text(&format!("#{name} .figure"))
    }
}

fn open_floor(rows: usize, cols: usize) -> Maze {
    Maze::from_fn(Size::new(rows, cols), |_| true)
}

/// One browser serves every check, since starting it takes longer than most of them.
#[test]
fn the_page_works_in_a_browser() {
    let Some(mut page) = Page::start() else {
        return;
    };
    the_controls_move_through_the_searches(&mut page);
    it_follows_any_ends_and_order(&mut page);
    it_owns_up_to_what_it_cannot_finish(&mut page);
    the_smallest_and_the_unsolvable_mazes_work(&mut page);
    the_title_and_the_verdict_stay_text_and_fit_a_phone(&mut page);
    assert_eq!(page.errors(), Vec::<String>::new());

    page.load("<script>missing()</script>");
    assert_eq!(page.errors().len(), 1, "errors must not go unseen");
}

fn the_controls_move_through_the_searches(page: &mut Page) {
    let mut it = Lesson::of(page, "010000\n000100\n001001\n110000\n".parse().unwrap());
    assert_eq!(it.checked_step(), 0);
    assert_eq!(it.finding("answer"), "");
    let blank = it.page.eval("document.querySelector('canvas').toDataURL()");

    it.page.click("#forward");
    it.page.press("ArrowRight");
    it.page.press("ArrowRight");
    assert_eq!(it.checked_step(), 3);
    it.page.click("#back");
    assert_eq!(it.checked_step(), 2);
    let story = "Takes (2,1), at distance 1, and adds (3,1) (2,2).";
    assert_eq!(it.page.text("#bfs .story"), story);
    let drawn = it.page.eval("document.querySelector('canvas').toDataURL()");
    assert_ne!(drawn, blank);

    it.page.click("#play");
    it.page
        .wait_until("document.querySelector('#slider').value > 2");
    it.page.click("#play");
    assert_eq!(it.page.text("#play"), "Play");
    assert!(it.checked_step() > 2);

    it.page.click_at("#slider", 0.9, 0.5);
    let late = it.checked_step();
    it.page.click_at("#slider", 0.4, 0.5);
    assert!((1..late).contains(&it.checked_step()));

    assert!(it.hover(Cell::new(0, 5)).starts_with("(1,6) is 7 moves"));
    assert_eq!(it.hover(Cell::new(0, 1)), "(1,2) is a wall");
    it.page.click_at("#dfs canvas", 0.05, 0.05);
    let before = it.checked_step();
    it.page.press("ArrowRight");
    assert_eq!(it.checked_step(), before + 1);
    it.page.click("#back");
    it.page.press(" ");
    assert_eq!(it.page.text("#play"), "Pause");
    it.page.press(" ");
    it.page.click_at("#bfs canvas", 0.05, 0.05);
    it.page.press("Tab");
    it.page.press("ArrowDown");
    assert!(it.page.text("#readout").starts_with("(2,1) is 1 move "));

    for key in ["+", "+", " "] {
        it.page.press(key);
    }
    it.page
        .wait_until("!document.querySelector('#figures').hidden");
    let steps = Search::new(&it.maze, it.ends, it.order).count();
    assert_eq!(it.checked_step(), steps);
    assert_eq!(it.finding("answer"), "10 moves");
    assert_eq!(it.page.text("#path code"), "DRRURRDDDR");
    it.page.wait_until(
        "document.querySelector('#path').getBoundingClientRect().bottom <= innerHeight",
    );
    let numbers =
        "[...document.querySelectorAll('#bfs .rulers span')].map(it => it.textContent).join('')";
    assert_eq!(it.page.eval(numbers), "1234561234");
    assert_eq!(it.finding("shortest-paths"), "1");
    let paths = dfs::paths(&it.maze, it.ends, it.order).count();
    assert_eq!(it.finding("all-paths"), paths.to_string());
    assert_eq!(it.finding("dfs-time"), format!("{steps} steps"));
}

fn it_follows_any_ends_and_order(page: &mut Page) {
    let maze = Family::Braided.generate(Size::new(15, 21), &mut Rng::new(3));
    let (start, goal) = (Cell::new(8, 10), Cell::new(2, 4));
    let mut it = Lesson::open(page, maze, Ends { start, goal }, "RULD".parse().unwrap());
    for place in [0.1, 0.8, 0.5] {
        it.page.click_at("#slider", place, 0.5);
        assert!(it.checked_step() > 0);
    }
    // This corner is farther than the goal, where BFS stops.
    let goal = Cell::new(14, 20);
    let distance = bfs::solve(&it.maze, Ends { start, goal }, it.order)
        .unwrap()
        .len();
    assert!(it.hover(goal).contains(&format!("is {distance} moves")));
    it.page.click("#skip");
    let shortest = count::shortest_paths(&it.maze, it.ends);
    assert_eq!(it.finding("shortest-paths"), shortest.to_string());
}

fn it_owns_up_to_what_it_cannot_finish(page: &mut Page) {
    let mut it = Lesson::of(page, open_floor(9, 9));
    it.page.press("End");
    assert_eq!(Some(it.checked_step()), it.number("#cut"));
    assert!(it.page.text("#dfs .story").contains("DFS is not done"));
    assert_eq!(it.finding("shortest-paths"), "12,870");
    // OEIS A007764 gives 3,266,598,486,981,642.
    assert_eq!(it.finding("all-paths"), "3.2 × 1015");
    assert_eq!(it.finding("dfs-time"), "2 years");
    assert!(
        it.page
            .text("#shortest-paths")
            .contains("at (1,1), where both D and R lead on")
    );

    // Late in DFS, a second of play at one step a second is one step.
    it.page.click_at("#slider", 0.9, 0.5);
    let before = it.checked_step();
    it.page
        .eval("speed.selectedIndex = 0; togglePlay(); state.time -= 1000; advance(); togglePlay()");
    it.page.press("ArrowLeft");
    assert_eq!(it.checked_step(), before);

    let shut = Maze::from_fn(Size::new(9, 9), |at| at.row + at.col != 15);
    let mut it = Lesson::of(page, shut);
    it.page.press("End");
    assert_eq!(it.finding("dfs-time"), "Not finished");

    let mut it = Lesson::of(page, open_floor(60, 60));
    it.page.click_at("#slider", 0.2, 0.5);
    let newest = it.page.text("#bfs ol li:last-child");
    assert!(it.page.text("#bfs .story").contains(&newest), "{newest}");
    it.page.press("End");
    assert_eq!(it.finding("all-paths"), "Not counted");
}

fn the_smallest_and_the_unsolvable_mazes_work(page: &mut Page) {
    for (text, answer, paths) in [
        ("0", "0 moves", "1"),
        ("1", "None", "0"),
        ("001\n010", "None", "0"),
        ("000\n001", "None", "0"),
    ] {
        let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
        let size = Size::new(rows.len(), rows[0].len());
        let mut it = Lesson::of(page, Maze::from_fn(size, |at| rows[at.row][at.col] == b'0'));
        it.page.click("#last");
        it.checked_step();
        assert_eq!(it.finding("answer"), answer);
        assert_eq!(it.finding("shortest-paths"), paths);
        assert_eq!(it.finding("all-paths"), paths);
    }
}

fn the_title_and_the_verdict_stay_text_and_fit_a_phone(page: &mut Page) {
    let title = format!("</title><script>x</script><b>迷宫&amp;{}", "a".repeat(99));
    let maze = open_floor(3, 3000);
    page.resize(320, 640);
    let (ends, path) = (maze.corners(), "DDD".parse().unwrap());
    let scene = Scene {
        maze: &maze,
        ends,
        right: None,
        answer: Some(&path),
        spot: Some(Cell::new(2, 0)),
    };
    let verdict = format!("WA {title}");
    page.load(&lesson(&maze, ends, Order::DLRU, &title, Some((&scene, &verdict))).unwrap());
    assert_eq!(page.text("#verdict span"), verdict);
    let picture = page.eval("document.querySelector('#yours svg').textContent");
    let picture = picture.as_str().unwrap();
    assert!(picture.contains("<script>x") && picture.contains("the mistake at (3,1)"));
    page.click("#last");
    assert_eq!(page.text("h1"), title);
    let fits = "document.documentElement.scrollWidth <= document.documentElement.clientWidth";
    assert_eq!(page.eval(fits), true);
}

#[test]
fn a_million_cells_fit_in_five_megabytes() {
    // No maze has more cells for either search to visit than one without walls.
    let maze = open_floor(1000, 1000);
    let page = lesson(&maze, maze.corners(), Order::DLRU, "", None).unwrap();
    assert!(page.len() <= 5_000_000, "{} bytes", page.len());
}

#[test]
fn a_maze_past_the_limit_is_refused() {
    let size = Size::new(2049, 2048);
    let page = lesson(&Maze::walled(size), size.corners(), Order::DLRU, "", None);
    assert_eq!(page, Err(TooBig { size }));
    assert!(TooBig { size }.say().contains(&size.to_string()));
}
