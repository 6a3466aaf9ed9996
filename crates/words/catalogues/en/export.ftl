### Exporting a problem to another judge.

## Why nothing is exported.

export-no-cases = there is no case to export
export-two-problems = an export holds one problem, and the cases { $first } and { $other } are of two; export each folder on its own
export-limits = these cases need limits of { $size }: { $cause }
export-sample = the problem's sample cannot be solved: { $cause }
export-no-solution = an ICPC package needs an accepted solution, but ours backtracks, and case { $case } has too many paths for the time limit
export-too-big =
    { $is_zipped ->
        [true] the export is { $mib } MiB zipped, and that judge takes { $most_mib } MiB; export fewer or smaller mazes
       *[false] the export is { $mib } MiB unpacked, and that judge takes { $most_mib } MiB; export fewer or smaller mazes
    }
export-exists = { $path } exists; choose another --out
export-not-empty = { $path } is not empty; choose another --out
export-is-folder = { $path } is a folder; give --out the name of a zip
export-cannot-write = cannot write { $path }: { $cause }

## What the user must know, or do on the other judge.

export-suite-cut =
    { $room ->
        [one] by default { $judge } has room for one case, which was chosen from the suite's { $count }
       *[other] by default { $judge } has room for { $room } cases, which were chosen from the suite's { $count }
    }
export-too-many-cases =
    { $room ->
        [one] by default { $judge } has room for one case, and all { $count } of yours are written
       *[other] by default { $judge } has room for { $room } cases, and all { $count } of yours are written
    }
export-solution-left-out = { $path } is left out: the solution backtracks, and case { $case } has too many paths for the time limit
export-hydro-time = by default Hydro cancels Java and Python at a time limit above { $most } s; --time-limit sets another
export-hydro-memory = by default Hydro refuses a memory limit above { $most_mib } MiB; --memory-limit sets another
export-luogu-time = Luogu gives slower languages no extra time, so every language gets { $time } s, as the slowest does here; for C and C++ alone, lower timeLimit in config.yml
export-luogu-tag = give the problem the tag "Special Judge", or Luogu will not use its checker
export-oj-checker = more than one output is right: build extras/checker.cpp, and give it to `oj test` with --judge-command
export-kattis-name = for Kattis and verifyproblem, give it a name of a to z and 0 to 9 alone
export-refused-name = DOMjudge and Kattis both refuse this name; give it one of a to z and 0 to 9 alone, such as maze.zip

## The statement. Backticks quote symbols.

export-title = Maze
export-story = A maze is a grid of open cells and walls, with a start and a goal.
export-task =
    { $question ->
        [Reachable] Find whether there is a path.
        [Length] Find the length of a shortest path.
        [SmallestPath] Find the smallest of the shortest paths.
        [AnyPath] Find any shortest path.
        [CountPaths] Find the number of paths.
       *[AllPaths] Find every path.
    }
export-input = Input
export-output = Output
export-sample-heading = Sample
export-sample-input = Sample input
export-sample-output = Sample output
export-in-turn = Answer the mazes in turn, each on a new line.
export-other-output = You may print more, as long as none of it could be another answer.
export-letter-case = Letter case matters.
export-no-reference = an ICPC package needs an accepted solution. Name one as `reference` in the problem file
export-no-checker = this problem has several right answers, so the judge needs a checker in C++. Name one as `checker` in the problem file
