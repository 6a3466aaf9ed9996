//! Each rule proposes the mend of a slip that it is for.

use maze_contest::MazeProblem;
use maze_runner::Dialect::{self, C, Cpp, Java, Python};

use super::{Slip, propose};
use crate::{facts::Facts, syntax::Tree};

/// The sources that the rules make of `source`, with their slips.
fn proposed(dialect: Dialect, problem: &str, source: &str) -> Vec<(Slip, String)> {
    let tree = Tree::parse(source, dialect).unwrap();
    let edits = propose(
        &tree,
        &Facts::of_mazes(&MazeProblem::builtin(problem).unwrap()),
        &[],
    );
    Vec::from_iter(edits.iter().map(|it| (it.slip, it.applied(source))))
}

/// In each source, `«old→new»` marks a place that the mend changes.
#[rustfmt::skip]
const MENDS: &[(Dialect, &str, Slip, &str)] = &[
    (Cpp, "maze", Slip::Directions, "int dx[]={«-1,0,0,1→1,0,0,-1»},dy[]={0,-1,1,0}; char s[]=\"«ULRD→DLRU»\";"),
    (C, "maze", Slip::Reading, "char c; int main(){ scanf(\"«%c→ %c»\",&c); }"),
    (Cpp, "maze", Slip::Symbol, "char g[9][9]; int f(int x,int y){ return g[x][y]==«0→'0'»; } int main(){ f(0,0); }"),
    (Cpp, "maze", Slip::Idiom, "int ex; int main(){ «int sx,ex;→int sx;» cin>>sx>>ex; }"),
    (Cpp, "maze", Slip::Idiom, "int main(){ if(a) p(); «else →»if(b) p(); «else →»if(c) p(); «else →»if(d) p(); }"),
    (C, "maze", Slip::Idiom, "int i; void go(int x){ for(«→int »i=0;i<4;i++) go(x+i); }"),
    (Cpp, "maze", Slip::Constant, "int d[9][9]; int main(){ memset(d,«1→-1»,sizeof d); }"),
    (Cpp, "acwing-844", Slip::TooSmall, "int q[«100→10005»];"),
    (Cpp, "acwing-844", Slip::TooLarge, "const int N=«10010→105»; int d[N][N];"),
    (Cpp, "acwing-844", Slip::Unset, "int «best→best = 10005»; int main(){ best=min(best,3); }"),
    (Cpp, "lanqiao-1216", Slip::Ends, "int a,b,c,d; int main(){ cin>>«a>>b>>c>>d→b>>a>>d>>c»; }"),
    (C, "maze", Slip::Unmark, "int top; int go(int x){ top++; if(go(x+1)) return 1; «→top--; »return 0; }"),
    (C, "maze", Slip::Missing, "char s[9]; int k; int main(){ s[k++]='D'; «→s[k] = '\\0'; »puts(s); }"),
    (Cpp, "maze", Slip::Missing, "int p; int main(){ while(p){ v.push_back(p); p=up(p); }«→ v.push_back(p);» }"),
    (Cpp, "maze", Slip::Constant, "int n; int main(){ cout<<n«→ << endl»<<s; }"),
    (Java, "maze", Slip::Idiom, "class M { boolean f(String s){ return «s==\"1\"→s.equals(\"1\")»; } }"),
    (Java, "maze", Slip::Idiom, "class P { int x; P(int x){ «→this.»x=x; } }"),
    (Python, "maze", Slip::SharedRows, "d = «[[0]*m]*n→[[0]*m for _ in range(n)]»\n"),
    (Python, "maze", Slip::Idiom, "w = []\nw.append(«list→tuple»(map(int, s)))\nprint(p in w)\n"),
    (Python, "maze", Slip::ScansList, "seen = «[]→set()»\nif p not in seen:\n    seen.«append→add»(p)\n"),
    (Python, "maze", Slip::Idiom, "«reversed(path)→path.reverse()»\n"),
    (Python, "lanqiao-1216", Slip::Ends, "a, b, c, d = map(int, input().split())«→\na -= 1; b -= 1; c -= 1; d -= 1»\n"),
];

/// The source before its mend, or after it.
fn side(marked: &str, is_mended: bool) -> String {
    let chosen = |(index, part)| match (index % 2, str::split_once(part, '→')) {
        (1, Some((old, new))) => [old, new][usize::from(is_mended)],
        _ => part,
    };
    marked.split(['«', '»']).enumerate().map(chosen).collect()
}

#[test]
fn each_mend_is_proposed() {
    let is_missed = |&&(dialect, problem, slip, marked): &&(_, &str, _, &str)| {
        !proposed(dialect, problem, &side(marked, false)).contains(&(slip, side(marked, true)))
    };
    let missed = MENDS.iter().filter(is_missed).map(|it| it.3);
    assert_eq!(Vec::from_iter(missed), [""; 0]);
}

#[test]
fn a_function_that_nothing_calls_gets_no_edit() {
    let unused = "int twice(int n){ return n<2; }";
    assert_eq!(proposed(Cpp, "maze", unused), []);
    assert_ne!(
        proposed(Cpp, "maze", &format!("{unused} int a=twice(1);")),
        []
    );
}

#[test]
fn no_edit_repeats_a_test_or_an_argument() {
    let source = "int main(){ int x=0,y=0; if(x<9&&y<9) f(x,y); }";
    for (_, edited) in proposed(Cpp, "maze", source) {
        assert!(
            !edited.contains("x<9&&x<9") && !edited.contains("f(x,x)"),
            "{edited}"
        );
    }
}

#[test]
fn no_edit_names_a_variable_outside_its_scope() {
    let source = "int main(){ { int n=1; } int m=2; return m; }";
    let edited = proposed(Cpp, "maze", source);
    assert!(edited.iter().all(|it| !it.1.contains("return n")));
}
