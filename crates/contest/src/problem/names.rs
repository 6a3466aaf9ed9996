//! The files of the built-in problems, and what people call them.

use crate::grid;

/// A problem that ships with the judge.
#[derive(Clone, Copy)]
pub(crate) struct Builtin {
    pub id: &'static str,
    pub file: &'static str,
    /// Where its statement is. The number in an address is not always the problem's own.
    addresses: &'static [&'static str],
}

macro_rules! builtins {
    ($($id:literal $addresses:expr,)*) => {
        &[$(Builtin {
            id: $id,
            file: include_str!(concat!("../../problems/", $id, ".toml")),
            addresses: &$addresses,
        }),*]
    };
}

pub(super) const MAZES: &[Builtin] = builtins! {
    "lanqiao-2019" ["lanqiao.cn/problems/602"],
    "maze" [],
    "lanqiao-adv147" ["lanqiao.cn/problem.page?gpid=T291"],
    "lanqiao-1216" ["lanqiao.cn/problems/1216"],
    "acwing-844" ["acwing.com/problem/content/846", "acwing.com/problem/content/description/846"],
    "acwing-1076" ["acwing.com/problem/content/1078", "acwing.com/problem/content/description/1078"],
    "poj-3984" ["poj.org/problem?id=3984"],
    "nowcoder-hj43" ["nowcoder.com/practice/cf24906056f4488c9ddb132f317e03bc"],
    "luogu-p1746" ["luogu.com.cn/problem/P1746"],
    "luogu-b3625" ["luogu.com.cn/problem/B3625"],
    "luogu-p1605" ["luogu.com.cn/problem/P1605"],
    "luogu-p1238" ["luogu.com.cn/problem/P1238"],
    "gfg-rat" ["geeksforgeeks.org/problems/rat-in-a-maze-problem/1"],
    "cses-1193" ["cses.fi/problemset/task/1193"],
    "atcoder-abc007c" ["atcoder.jp/contests/abc007/tasks/abc007_3"],
    "antbook" [],
    "openjudge-2753" ["noi.openjudge.cn/ch0205/2753"],
    "boj-2178" ["acmicpc.net/problem/2178"],
};

/// No built-in problem has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct UnknownProblem {
    /// What was asked for.
    pub id: String,
    /// The built-in id that is most like it.
    pub nearest: &'static str,
}

impl Builtin {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let addresses = &[];
        let grids = (grid::BUILTINS.iter()).map(move |&(id, file)| Self {
            id,
            file,
            addresses,
        });
        MAZES.iter().copied().chain(grids)
    }

    pub fn with_id(id: &str) -> Result<Self, UnknownProblem> {
        Self::among(Self::all(), id)
    }

    pub(super) fn maze_with_id(id: &str) -> Result<Self, UnknownProblem> {
        Self::among(MAZES.iter().copied(), id)
    }

    fn among(mut all: impl Iterator<Item = Self>, id: &str) -> Result<Self, UnknownProblem> {
        all.find(|it| it.id == id).ok_or_else(|| UnknownProblem {
            id: id.into(),
            nearest: nearest(&id.to_lowercase()),
        })
    }

    /// Whether `name` is this problem's id, `title`, number or address, whatever its case and
    /// punctuation.
    pub fn is_called(&self, name: &str, title: &str) -> bool {
        let name = words(name);
        let is_address = |address: &&str| {
            let address = words(address);
            name.windows(address.len()).any(|run| run == address)
        };
        let mut is_in_address = false;
        let mut names = vec![words(self.id).concat(), words(title).concat()];
        if let Some((site, code)) = self.id.split_once('-')
            && let Some(first_digit) = code.find(|c: char| c.is_ascii_digit())
        {
            // Most sites put their name and the problem's code in its address.
            is_in_address = self.addresses.is_empty()
                && [site, code]
                    .iter()
                    .all(|it| name.iter().any(|word| word == it));
            let number = &code[first_digit..];
            names.extend([code.into(), number.into(), format!("{site}{number}")]);
        }
        names.contains(&name.concat()) || is_in_address || self.addresses.iter().any(is_address)
    }
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    (words.filter(|word| !word.is_empty()).map(str::to_lowercase)).collect()
}

fn nearest(typed: &str) -> &'static str {
    let distance = |id: &&str| (!id.contains(typed), strsim::damerau_levenshtein(typed, id));
    let ids = Builtin::all().map(|builtin| builtin.id);
    ids.min_by_key(distance).unwrap_or_default()
}
