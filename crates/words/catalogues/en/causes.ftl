### Why a program fails.

cause-either = its answers fit more than one mistake. Either { $first }. Or { $others }
cause-of-some = counting only its { $verdict } failures, { $cause }
cause-or = { $first }. Or { $second }
cause-besides = { $slip }; besides, { $search }
cause-with-order = { $cause } (with moves tried in the order { $orders })

## How it searches

search-order = your answers are those of a search that tries { $orders }; try the moves in the order { $right }
search-from-goal = ties are broken from the goal, in the order { $orders }, and they must be broken from the start; measure distances from the goal, then walk from the start
search-last-parent = a cell's parent is overwritten by a later path of the same length; mark a cell when it is pushed, and keep its first parent
search-stack = your answers are those of a search with a stack where BFS has a queue
search-first-found = your answers are the first path that a DFS finds, which need not be shortest
search-keeps-marks = your answers are those of a DFS that never tries a cell again, so it misses a shorter way to that cell
search-without = the search never moves { $moves }, and a path may need to
search-ignores-walls = the search sees no walls: its answers are those of a maze without any
search-swaps-symbols = the symbols for open cells and for walls are confused
search-skips-start = a wall on the start goes unchecked
search-skips-goal = a wall on the goal goes unchecked
search-corners = the search runs between the corners, and not the given ends
search-last-line = the search stops in the goal's row or column; the test for the goal needs both
search-diagonal = the search also moves diagonally, and there are only four moves
search-column-first = the ends are read as column then row; the row comes first
search-ends-too-far = the ends are counted from 1 but used as if from 0
search-ends-too-near = the ends are counted from 0 but used as if from 1
search-never-unmarks = cells are never unmarked when the search backs out of them
search-start-unmarked = the start is never marked, so paths pass through it again

## How it prints

slip-reversed = the path is reversed: it is collected from the goal and never turned round
slip-first-missing = { $cells ->
        [true] the first cell is missing
       *[false] the first move is missing
    }
slip-last-missing = { $cells ->
        [true] the last cell is missing
       *[false] the last move is missing
    }
slip-stops-at-edge = the walk back stops in the first row or column, and not at the start
slip-backwards = the ends are swapped: the path leads from the goal to the start
slip-relabelled = letters and steps are out of step: the moves { $moves } are printed as { $letters }
slip-count-too-many = every count is one too many
slip-count-too-few = every count is one too few
slip-counts-cells = the length counts cells, and should count moves: one fewer
slip-counts-moves = the length counts moves, and should count cells: one more
slip-length-too-many = every length is one too many
slip-length-too-few = every length is one too few
slip-shifted = rows and columns are counted from { $used }, and should be from { $right }
slip-column-first = each cell is printed as column then row; the row comes first

## What the failing mazes have in common

pattern-cut-off = every path is cut off after { $moves } moves; is a buffer too small?
pattern-never-finds = it never finds a path. Is an open cell compared with the character `{ $open }`, and does the goal count as open?
pattern-later-mazes = it fails only after the first maze of an input; is everything reset between mazes?
pattern-start-is-goal = it fails only where the start is the goal; is the goal tested only when a cell is pushed?
pattern-no-path = it fails only where there is no path; the answer there is `{ $answer }`
pattern-long-paths = it fails only on paths of more than { $moves } moves; is a buffer, a counter, the recursion limit or "infinity" too small, or is the path copied at every step?
pattern-large-mazes = it fails only on mazes of more than { $cells } cells; is an array too small, or the search too slow?
pattern-not-square = it fails only on mazes that are not square; are rows and columns swapped?

## What it reads

cause-reads-nothing = it reads nothing from standard input, and prints the same for every maze. If it opens a file, --input-file names that
cause-other-problem = { $right ->
        [true] it seems to solve another problem ({ $title }): judge it with --problem { $id }
       *[false] it reads the input of another problem ({ $title }), and comes near its answers: judge it with --problem { $id }
    }
misreads = it reads the input wrongly for this problem: { $how }
misreads-spaced = it seems to read each cell as a number, but the cells of a row touch, so one number takes the whole row; read a character at a time
misreads-size = it seems to read a { $size } maze alone, whatever size it is given
misreads-no-header = it seems to read the rows with no header, but the input begins with the size
misreads-rows-cols = it seems to read a header with the rows and then the columns, which this input does not begin with
misreads-cols-rows = it seems to read a header with the columns and then the rows, which this input does not begin with
misreads-if-set-so = If your own problem is set that way, judge it with { $flags }

## One answer for every maze

fixed-contest-maze = it ignores its input: the contest's maze is pasted in
fixed-sample = it holds the sample of `judge problems`, which is not the contest's maze, and { $right ->
        [true] is right on it
       *[false] is wrong on that too
    }
fixed-other-maze = it holds a maze that is not the contest's, and { $right ->
        [true] is right on it; copy the maze again
       *[false] is wrong on that too
    }
fixed-reads-nothing = it reads nothing, and { $published ->
        [true] prints the published answer
       *[false] always prints one path
    }
fixed-always-published = it prints the published answer, whatever its input
fixed-note = its one answer is judged against the published one. For the full suite, read the maze from standard input
