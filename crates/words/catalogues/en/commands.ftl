### What the commands say of themselves.

label-note = note:
label-error = error:
progress-cases = cases
command-comes-first = the command comes first, and its options after it: judge { $name } …
paste-it = reading standard input: paste it, then press { $keys }
cannot-print = cannot write to standard output: { $cause }
cannot-start-workers = cannot start the workers: { $cause }
wrote-file = wrote { $name }
not-our-file = { $name } exists and was not made by the judge; choose another name
link-loop = { $name } links back to a folder above it, and is skipped
problem-file-beside = this maze has a problem file beside it; --problem { $file } applies it
try-no-sandbox = help: --no-sandbox runs programs that you trust without confinement
cases-no-folder = --cases takes a folder of NAME.in and NAME.ans files, or one such file, and there is no { $name }
suite-stops-at = the suite stops at { $size }; beyond that, { $why }

## judge doctor

doctor-confinement = Confinement
doctor-works = works
doctor-works-as = works, as { $standard }
doctor-untried = found, and not tried
doctor-absent = not available
doctor-broken = does not work
doctor-does-not-run = A program that does nothing was built, and did not run. An antivirus program may have stopped it.
doctor-reinstall = Install it again, or put another before it on PATH.
doctor-will-ask = You will be asked before a program runs with your own access. A script needs --no-sandbox.
doctor-remembered = You have agreed to run your own programs unconfined. To be asked again, delete { $name }
doctor-summary = Languages that work: { $working }. Installed and broken: { $broken }. You need only the one that you write in.

## judge DIR

dir-blessed = wrote { $count ->
        [one] 1 missing answer
       *[other] { $count } missing answers
    }
dir-next-run = Next, judge a program of yours: judge run sol.cpp
dir-next-correct = Next: correct { $file }, or delete it and run --bless
dir-next-correct-or-trust = Next: correct { $file }, or delete it and run --bless. If the cases are of another problem, name it with --problem; `judge run --problem any` trusts their answers
dir-next-mend = Next: mend { $file }
next-command = Next: { $command }
dir-no-cases-folder = there is no cases/ folder here. `judge gen` writes one, and `judge --help` lists the commands
dir-misspelt = there is no folder { $name }; did you mean `judge { $command }`?
dir-missing = there is no folder { $name }. `judge gen --out { $name }` writes one
dir-is-program = { $name } is not a folder of cases; to judge a program, type `judge run { $arguments }`
dir-is-maze = { $name } is not a folder of cases; to solve a maze, type `judge solve { $name }`

## judge run

run-watching = watching for changes; Ctrl-C ends it
run-cannot-watch = cannot watch for changes: { $cause }
run-no-source = there is no source under { $name }
run-passed-over = { $name } is passed over: it is not named as a source
run-page-draws = The page draws the failures
run-next-page = Next: --html report.html draws the failures
run-next-read = Next: make it read the maze, for the full suite
run-slowest = The slowest case took { $ms } ms
run-next-broken = There is no score. Next: mend what is broken, which is not your program
run-next-trust = There is no score. Next: if these cases are not of our plain maze, --problem any trusts their answers
run-next-save = Next: mend it, and save
run-next-case = { $maze ->
        [true] Next: mend it; --case { $name } draws the maze and both paths
       *[false] Next: mend it; --case { $name } shows the input and both answers
    }
run-no-such-case = there is no case { $name }; --format json lists them
run-next-stress = Next, shrink a failure: judge stress { $arguments }
run-next-watch = Next: --watch judges again on each save

## judge stress

stress-none = No failure
stress-survived = { $result } in { $count ->
        [one] 1 input
       *[other] { $count } different inputs
    } with --seed { $seed }
stress-heading = { $verdict } on a { $size } maze with { $open ->
        [one] 1 open cell
       *[other] { $open } open cells
    }
stress-input = The input:
stress-found = Shrunk from a failure at { $size }, after { $count ->
        [one] 1 maze
       *[other] { $count } mazes
    } with --seed { $seed }
stress-found-input = Shrunk from an input of { $lines } lines that failed, after { $count ->
        [one] 1 input
       *[other] { $count } inputs
    } with --seed { $seed }
stress-next-save = Next: --save small.in keeps this input, to step through your program with
stress-next-debug = Next: step through your program with { $name } as its input
stress-saved = saved it as { $name }

## judge check, count and show

check-both-piped = the maze and the answer cannot both be standard input
check-nothing = there is nothing to check: name a MAZE, or give --answer TEXT
check-unpublished = { $id } has no published answer, so name a MAZE
check-with-maze = with the maze, `judge check MAZE --answer …` can say more
check-answer-as-file = there is no file { $word }; if that is the answer, type `{ $command } --answer { $word }`
count-walled-start = the start { $start } is a wall
show-first-of = this is the first of { $count } mazes
show-length = The shortest path has { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
show-no-path = There is no path.
show-walled-start = There is no path: the start is a wall.
show-no-lesson = the lesson plays mazes of four moves, and { $id } has other rules; --svg draws it
show-untitled = A maze

## judge problems

problems-input = Input
problems-output = Output
problems-limits = Limits
problems-time-and-memory = { $seconds } s and { $mib } MiB
problems-sample-input = Sample input
problems-sample-output = Sample output

## judge export

exported = wrote { $count ->
        [one] 1 case
       *[other] { $count } cases
    } to { $name }
exported-nothing = nothing is exported, because of { $count ->
        [one] 1 broken case
       *[other] { $count } broken cases
    }:

## judge gen

gen-bad-share = give a share such as 0.3, or a percentage such as 30
gen-density-needs-random = --density applies to the random family alone
gen-too-large = { $size } is above the limit of { $limit } cells, a row counting as at least 64
gen-no-such-size = { $id } has no { $size } mazes; the nearest size is { $nearest }
gen-other-problem = { $name } holds cases of another problem; choose another --out
gen-no-maze = no { $size } { $family } maze keeps the promises of { $id }
gen-no-families = --family and --density apply to plain maze problems, and { $id } is none
gen-wrote-inputs = wrote { $count ->
        [one] 1 input
       *[other] { $count } inputs
    } to { $name }, with --seed { $seed }
gen-wrote = wrote { $count ->
        [one] 1 maze
       *[other] { $count } mazes
    } of { $size } to { $name }, with --seed { $seed }
