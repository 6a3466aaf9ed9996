//! The grid problems that ship with the judge.

macro_rules! files {
    ($($id:literal)*) => {
        &[$(($id, include_str!(concat!("../../problems/grids/", $id, ".toml")))),*]
    };
}

/// The id and the file of each built-in grid problem.
pub const BUILTINS: &[(&str, &str)] = files! {
    "poj-2251" "uva-11624" "hdu-1241" "luogu-p1443" "luogu-p1596" "luogu-p1162"
    "luogu-p1825" "luogu-p1141" "luogu-p1649" "poj-1979" "ybt-1251" "acwing-173"
    "acwing-188" "luogu-p8673" "luogu-p8662" "luogu-p8628" "luogu-p9425" "lanqiao-149"
    "boj-2667" "boj-1012" "boj-7562" "boj-7576" "boj-7569" "boj-2206"
    "boj-14442" "boj-1261" "boj-4485" "boj-1194" "cses-1192" "cses-1194"
};

/// A checker in C++, by testlib's convention, if the built-in problem `id` has several right answers.
pub fn checker(id: &str) -> Option<&'static str> {
    (id == "cses-1194").then_some(include_str!("../../problems/grids/cses-1194.checker.cpp"))
}
