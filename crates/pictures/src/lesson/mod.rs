//! The page that teaches how BFS and DFS differ.

mod findings;
mod numbers;
mod recording;
mod script_words;
mod summary;

use askama::Template;
use maze_solvers::{Ends, Maze, Order, Size};
use maze_words::say;

use crate::scene::Scene;
use findings::Findings;
use recording::Recording;
use summary::{Entry, summary};

const LAYOUT: &str = include_str!("../../web/lesson.css");
/// Each script uses those before it.
const SCRIPTS: [&str; 5] = [
    include_str!("../../web/words.js"),
    include_str!("../../web/replay.js"),
    include_str!("../../web/board.js"),
    include_str!("../../web/panels.js"),
    include_str!("../../web/lesson.js"),
];

/// The maze has more cells than a page can replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct TooBig {
    /// The size of the maze.
    pub size: Size,
}

impl TooBig {
    /// A page holds a maze of any shape with at most this many cells.
    pub const LIMIT: Size = Size::new(2048, 2048);

    /// The refusal in words.
    pub fn say(&self) -> String {
        say!(lesson_too_big, size = self.size, limit = Self::LIMIT)
    }
}

#[derive(Template)]
#[template(path = "lesson.html")]
struct Page<'a> {
    title: &'a str,
    subtitle: String,
    /// The verdict on someone's answer, and its picture.
    answer: Option<(&'a str, String)>,
    findings: [Entry; 4],
    /// The answer's letters, if it has any.
    path: Option<String>,
    /// The length of the DFS recording, if that stops short.
    cut_at: Option<String>,
    /// JSON, with no `<` to end its `<script>`.
    words: String,
    /// JSON of numbers, digits and a few letters, so it cannot end its `<script>`.
    recording: String,
}

/// One self-contained HTML page that replays BFS and DFS side by side on `maze`, and ends with the
/// number of paths. `answer` is the scene of someone's answer and the verdict on it, which the
/// page then shows too. The verdict and `title` are shown as text.
///
/// The page takes at most 2 bytes a cell and 2 MB more, since the recording of DFS is cut
/// short. Making it takes O(cells) time, besides counting the paths.
///
/// ```
/// use maze_solvers::{Maze, Order, Size};
///
/// let maze = Maze::from_fn(Size::new(3, 3), |_| true);
/// let page = maze_pictures::lesson(&maze, maze.corners(), Order::DLRU, "An open floor", None)?;
/// assert!(page.contains("<h1>An open floor</h1>"));
/// # Ok::<(), maze_pictures::TooBig>(())
/// ```
///
/// # Errors
///
/// [`TooBig`] for a maze of more cells than [`TooBig::LIMIT`].
pub fn lesson(
    maze: &Maze,
    ends: Ends,
    order: Order,
    title: &str,
    answer: Option<(&Scene<'_>, &str)>,
) -> Result<String, TooBig> {
    let size = maze.size();
    if size.area() > TooBig::LIMIT.area() {
        return Err(TooBig { size });
    }
    let recording = Recording::new(maze, ends, order);
    let findings = Findings::new(maze, ends, order, &recording);
    let page = Page {
        title,
        subtitle: say!(
            lesson_subtitle,
            size,
            start = ends.start,
            goal = ends.goal,
            order
        ),
        answer: answer.map(|(scene, verdict)| (verdict, scene.svg(Some(verdict)))),
        findings: summary(&findings, order),
        path: findings
            .path
            .filter(|it| !it.is_empty())
            .map(|it| it.to_string()),
        cut_at: (!recording.dfs_finished).then(|| numbers::grouped(recording.dfs.len())),
        words: script_words::script_words()
            .to_string()
            .replace('<', "\\u003c"),
        recording: serde_json::to_string(&recording).expect("numbers and strings serialise"),
    };
    Ok(page.to_string())
}
