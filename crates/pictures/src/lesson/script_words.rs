//! The messages that the page's scripts fill in as it plays.

use maze_words::say;
use serde_json::{Value, json};

/// Each message with `{name}` in place of each variable. One that is marked `plural` has a form for
/// a `count` of one, and another for the rest.
macro_rules! templates {
    ($($id:ident($($name:ident),*) $($plural:ident)?,)*) => {
        json!({ $((stringify!($id)): templates!(@forms $id($($name),*) $($plural)?)),* })
    };
    (@forms $id:ident($($name:ident),*)) => {
        [say!($id $(, $name = concat!("{", stringify!($name), "}"))*)]
    };
    (@forms $id:ident($($name:ident),*) plural) => {
        ([1, 2].map(|n| say!($id, n = n $(, $name = concat!("{", stringify!($name), "}"))*)))
    };
}

/// What `say` in `web/words.js` reads.
pub(super) fn script_words() -> Value {
    templates! {
        lesson_play(),
        lesson_pause(),
        lesson_clock(step, steps),
        lesson_rate(count) plural,
        lesson_rate_then_faster(rate),
        lesson_bfs_walled(),
        lesson_bfs_begins(),
        lesson_bfs_adds(cell, distance, cells),
        lesson_bfs_adds_nothing(cell, distance),
        lesson_bfs_found(step),
        lesson_bfs_no_path(step),
        lesson_dfs_walled(),
        lesson_dfs_begins(),
        lesson_dfs_goes_on(cell, depth),
        lesson_dfs_backs_up(cell),
        lesson_dfs_arrives_best(count) plural,
        lesson_dfs_arrives(count) plural,
        lesson_dfs_cut(),
        lesson_dfs_found(step),
        lesson_dfs_no_path(step),
        lesson_cell_wall(cell),
        lesson_cell_unreachable(cell),
        lesson_cell_distance(cell, count) plural,
        lesson_cell_visited(step),
        lesson_cell_unvisited(),
        lesson_cell_entered(count) plural,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn the_scripts_use_exactly_these_messages() {
        let scripts = crate::lesson::SCRIPTS.concat();
        let quoted = scripts.split('"').filter(|it| it.starts_with("lesson_"));
        let words = super::script_words();
        let ids = words.as_object().unwrap().keys().map(String::as_str);
        assert_eq!(BTreeSet::from_iter(quoted), ids.collect());
    }
}
