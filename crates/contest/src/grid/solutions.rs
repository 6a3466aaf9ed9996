//! A plain C++ solution to each built-in problem, written apart from our search.

macro_rules! sources {
    ($($id:literal)*) => {
        &[$(($id, include_str!(concat!("../../problems/grids/", $id, ".cpp")))),*]
    };
}

const SOLUTIONS: &[(&str, &str)] = sources! {
    "poj-2251" "uva-11624" "hdu-1241" "luogu-p1443" "luogu-p1596" "luogu-p1162"
    "luogu-p1825" "luogu-p1141" "luogu-p1649" "poj-1979" "ybt-1251" "acwing-173"
    "acwing-188" "luogu-p8673" "luogu-p8662" "luogu-p8628" "luogu-p9425" "lanqiao-149"
    "boj-2667" "boj-1012" "boj-7562" "boj-7576" "boj-7569" "boj-2206"
    "boj-14442" "boj-1261" "boj-4485" "boj-1194" "cses-1192" "cses-1194"
};

/// The C++11 source that solves the built-in problem `id`.
pub fn solution(id: &str) -> Option<&'static str> {
    SOLUTIONS.iter().find(|it| it.0 == id).map(|it| it.1)
}
