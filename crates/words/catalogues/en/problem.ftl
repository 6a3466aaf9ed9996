### Problems, their files and their inputs.

## What a problem asks, in a few words.

problem-asks-reachable = whether there is a path
problem-asks-moves = the length in moves
problem-asks-cells = the length in cells
problem-asks-smallest-path = the smallest shortest path
problem-asks-any-path = any shortest path
problem-asks-count = the number of paths
problem-asks-all-paths = every path

## A problem's input. `$gap` is the kind of a separator, and `$separator` its text.

problem-mazes = The first line holds the number of mazes, 1 to { $most }. Each maze follows.
# `$fields` is a list of the six below, folded from the left by `problem-fields-then`.
problem-line = A line with { $fields }.
problem-fields-then = { $list }, then { $item }
problem-field-rows = the number of rows
problem-field-cols = the number of columns
problem-field-side = the number of rows, which is also that of columns
problem-field-start = the row and column of the start
problem-field-goal = the row and column of the goal
problem-field-wall-count = the number of walls
problem-grid =
    { $flat ->
        [true] One line with all the rows
       *[false] A line for each row
    }: `{ $open }` is open and `{ $wall }` a wall{ $gap ->
        [nothing] .
        [space] , with a space between two cells.
        [tab] , with a tab between two cells.
       *[text] , with `{ $separator }` between two cells.
    }
problem-wall-list = A line for each wall: its row and column.
problem-marks = One `{ $start }` marks the start and one `{ $goal }` the goal.
problem-corners = The start is the top-left cell and the goal the bottom-right one.
problem-count-from = Rows and columns count from { $first }.
problem-size =
    A maze has { $fixed_rows ->
        [true] { $most_rows }
       *[false] { $least_rows } to { $most_rows }
    } { $most_rows ->
        [one] row
       *[other] rows
    } and { $fixed_cols ->
        [true] { $most_cols }
       *[false] { $least_cols } to { $most_cols }
    } { $most_cols ->
        [one] column
       *[other] columns
    }.
problem-wall-count =
    It has { $fixed ->
        [true] { $most }
       *[false] { $least } to { $most }
    } { $most ->
        [one] wall
       *[other] walls
    }.
problem-one-shortest-path = The shortest path is unique.
problem-one-path = Only one path repeats no cell.
problem-border = The outer rows and columns are walls.
problem-distinct-ends = The start is not the goal.
problem-always-path = There is always a path.
problem-ends-open = Both ends are open.
problem-start-may-be-wall = The start may be a wall.
problem-goal-may-be-wall = The goal may be a wall.
problem-ends-may-be-walls = Either end may be a wall.

## A problem's output. `$slot` is a name in braces, and `$order` is written as D<L<R<U.

problem-moves = A move goes down (D), left (L), right (R) or up (U) to an open cell.
problem-print-if-path = If there is a path, print { $lines }.
problem-print =
    { $count ->
        [1] Print { $lines }.
       *[other] Print these lines: { $lines }.
    }
problem-slot-moves = `{ $slot }` is the number of moves in a shortest path.
problem-slot-cells = `{ $slot }` is the number of cells in a shortest path, both ends included.
problem-slot-smallest-path = `{ $slot }` is the shortest path; of several, the smallest with { $order }.
problem-slot-any-path = `{ $slot }` is any shortest path.
problem-slot-all-paths =
    `{ $slot }` is every path that repeats no cell, sorted with { $order }, with { $gap ->
        [nothing] nothing
        [space] a space
        [tab] a tab
        [line-break] a line break
       *[text] `{ $separator }`
    } between two.
problem-slot-count = `{ $slot }` is the number of paths that repeat no cell.
problem-path-as-letters = A path is written as its letters.
problem-path-as-cells =
    A path is written as its cells, each as `{ $cell }`, with { $gap ->
        [nothing] nothing
        [space] a space
        [tab] a tab
        [line-break] a line break
       *[text] `{ $separator }`
    } between two.
problem-print-if-no-path = If there is no path, print `{ $answer }`.

## Names and values that are not known.

problem-unknown = there is no problem `{ $id }`; the nearest is `{ $nearest }`
problem-bad-time-limit = give a number of seconds from { $least } to { $most }
problem-bad-family = the families are { $names }; random0 to random100 set the percentage of walls
problem-bad-header = give { $names }

## Mistakes in a problem file. `$message` is the TOML parser's own.

problem-file-lookalike = { $message }; this line has { $character } where TOML wants plain ASCII
problem-file-no-keys = the file describes no problem: it has no key
problem-file-unknown-field = there is no field `{ $word }`; the fields are { $names }
problem-file-bad-marks = give two symbols, the start's and then the goal's, such as "SG"
problem-file-bad-range = expected a number, or [least, most]
problem-file-bad-order = an order has each of D, L, R and U once, such as DLRU
problem-file-bad-step = step { $step } is not one of D, L, R and U
problem-file-stray-brace = a brace must begin { $slots }

## Keys that do not fit one another.

conflict-repeated-field = the input names a field twice
conflict-not-one-maze-field = the input needs one of `grid`, `flat-grid` and `walls`
conflict-maze-shares-line = `grid`, `flat-grid` and `walls` take a line of their own
conflict-bad-size-fields = give the size as `rows` and `cols`, or as `side`
conflict-size-after-maze = the size and `wall-count` come before the maze
conflict-unpaired-walls = `walls` and `wall-count` go together
conflict-unpaired-ends = `start` and `goal` go together
conflict-size-untold = the input does not give the size, so `rows` and `cols` must each be one number
conflict-misplaced-marks = marks stand in a grid, in place of `start` and `goal`; `marks = ""` removes them
conflict-bad-symbol = a symbol is one visible ASCII character
conflict-same-symbols = `open`, `wall` and the marks must all differ; to swap 0 and 1, set both
conflict-bad-separator = the separator is at most 4 spaces, tabs or punctuation marks, none of them a symbol
conflict-no-rows = a maze has at least one row
conflict-no-cols = a maze has at least one column
conflict-not-square = with `side` the mazes are square, so `rows` and `cols` must be the same
conflict-too-many-walls = that many walls leave no cell open
conflict-bad-count-from = count from 0 or 1
conflict-border-walls-corners = a border walls the corners, so the input must give the ends
conflict-no-room-for-ends = the largest maze has no room for the two ends
conflict-end-cannot-be-wall = an end can be a wall only with a `no-path` answer, no promised path and no marks
conflict-reachable-without-no-path = `reachable` needs a `no-path` answer
conflict-misplaced-published-answer = a published answer is the smallest path between the corners of one size, as letters
conflict-same-answers = `output` and `no-path` must differ
conflict-control-character = an answer holds no control character but a line break or a tab
conflict-paths-run-together = something must stand between two paths
conflict-numbers-run-together = something other than digits or a point must keep the numbers of a path apart
conflict-reversed-range = the least comes first, then the most
conflict-too-many-cells = a maze may have at most { $most } cells
conflict-too-many-mazes = an input may hold at most { $most } mazes
conflict-bad-memory-limit = give MiB, from { $least } to { $most }
conflict-foreign-slot = this question has no { $slot }
conflict-repeated-slot = { $slot } stands twice
conflict-missing-slot = the output of this question needs { $slot }
conflict-bad-cell-slots = a cell needs { $row } and { $col }, once each, on one line

## An input that is not in its problem's layout.

layout-expected-number =
    expected { $item ->
        [mazes] the number of mazes
        [rows] the number of rows
        [cols] the number of columns
        [side] the side of the maze
        [walls] the number of walls
        [start-row] the row of the start
        [start-col] the column of the start
        [goal-row] the row of the goal
        [goal-col] the column of the goal
        [wall-row] the row of a wall
       *[wall-col] the column of a wall
    }, from { $least } to { $most }, but { $ended ->
        [true] the input ends
       *[false] found { $found }
    }
layout-expected-end = expected the end of the input, but found { $found }
layout-missing-row = expected row { $row } of { $size }, but the input ends
layout-too-many-cells = { $size } is above the limit of { $most } cells
layout-above-largest = { $size } is above the largest size, { $most }
layout-wrong-cell-count =
    { $found ->
        [one] 1 cell stands
       *[other] { $found } cells stand
    } where a { $size } maze has { $wanted }
layout-not-a-cell = { $symbol } is not a cell: `{ $open }` is open and `{ $wall }` is a wall
layout-missing-mark = the maze has no `{ $mark }`
layout-second-mark = a second `{ $mark }`
layout-outside = outside the { $size } maze

## An input that breaks a limit or a promise. `$breach` is one of the sentences that follow.

promise-broken = not an input of { $problem }: { $breach }
promise-broken-in-maze = not an input of { $problem }: in maze { $maze }, { $breach }
promise-out-of-range =
    the number of { $quantity ->
        [mazes] mazes
        [rows] rows
        [cols] columns
       *[walls] walls
    } is { $count }, and must be { $fixed ->
        [true] { $most }
       *[false] { $least } to { $most }
    }
promise-not-square = the maze is { $size }, and must be square
promise-ends-not-corners = the ends must be the two corners
promise-start-is-wall = the start { $cell } is a wall
promise-goal-is-wall = the goal { $cell } is a wall
promise-same-ends = the start and the goal must differ
promise-gap-in-border = the border of walls has a gap at { $cell }
promise-no-path = there is no path, and one is promised
promise-several-shortest-paths = several shortest paths tie, and only one is promised
promise-several-paths = there are several paths, and only one is promised
problem-file-describes-any = with `base = "any"` nothing is known of the input, so there is no key `{ $key }`. It takes title, statement, time-limit, memory-limit, weights, reference, generator and checker
problem-any-summary = whatever its cases hold
problem-own-output = The answer is that of the setter's reference program.
problem-own-checker = The setter's checker judges it.
problem-by-tokens = It is compared token by token, so spaces and line ends are free.
