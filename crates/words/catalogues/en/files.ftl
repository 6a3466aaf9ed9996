### Files, problems and cases that cannot be used.

file-standard-input = standard input
file-cannot-read = cannot read { $name }: { $cause }
file-cannot-write = cannot write { $name }: { $cause }
file-is-folder = { $name } is a folder, not a file
file-too-long = { $name } is longer than the limit of { $mib } MiB
file-would-overwrite = { $name } exists and differs; --force replaces it
file-mistake = { $name }: { $mistake }
file-mistake-in-line = { $name }, line { $line }: { $mistake }
file-mistake-at = { $name }, line { $line }, column { $column }: { $mistake }
file-help = help: { $remedy }

choice-unknown-problem = { $unknown }. `judge problems` lists them all
choice-size = { $id } cannot be { $size }: { $conflict }
choice-layout = --header does not fit this problem: { $conflict }
choice-open = in { $id } the open cell is `{ $open }`, so --open does not apply
choice-maze-option = { $id } is no plain maze problem, so --order, --size, --from, --to, --open, --header and --spaced do not apply. A problem file can change it
choice-not-a-maze = this takes a maze of four moves, and the inputs of { $id } are none
choice-no-inputs = nothing is known of the inputs of { $id }. Give `judge run` a folder with --cases, or name a `generator` in a problem file
choice-no-answers = nothing gives the answers of { $id }. Give `judge run` a folder of answers with --cases, or name a `reference` in a problem file
choice-needs-checker = { $id } takes any of several paths, so a right program may differ from the reference. Leave the reference out, or give a checker too
choice-end-outside = { $flag } { $cell } is outside the { $size } maze

cases-none = there is no case under { $name }: a case is NAME.in with NAME.ans. `judge gen` writes some
case-no-answer = it has no answer; `judge DIR --bless` writes { $name }
case-no-answer-to-trust = it has no answer; write { $name }
case-no-input = this answer has no input beside it
case-wrong-answer = its expected answer is wrong ({ $reason }): { $fault }

solve-too-many-paths = listing every path takes more than { $moves } moves, or seconds of search
solve-gave-up-counted = { $gaveup }, so its best so far may not be the answer. Backtracking must walk every path that repeats no cell, and this maze has { $paths }. BFS visits each cell once: use --solver bfs
solve-gave-up = { $gaveup }, so its best so far may not be the answer. Backtracking must walk every path that repeats no cell, dead ends included, and their number grows exponentially with the loops. BFS visits each cell once: use --solver bfs
solve-no-maze = { $light ->
        [true] no maze was found that keeps the limits and promises of { $id } and has few enough paths for backtracking
       *[false] no maze was found that keeps the limits and promises of { $id }
    }
