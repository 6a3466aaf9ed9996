### The faulty line, and what shows it.

finding-line = Line { $line }
finding-lines = Line { $line }, or { $others }
finding-at = { $place }: { $what }
finding-declared = declared here
finding-also = or here
finding-input = The smallest input that shows it, from case { $name }:
finding-input-too-long = It shows on case { $name }; --case { $name } prints its input.
finding-searching = looking for the faulty line
finding-lucky = it passes by luck: { $alarm }

fix-withheld = a small change to this line makes it pass all { $count } cases
fix-withheld-with-other = a small change to this line, together with the other, makes it pass all { $count } cases
fix-withheld-improves = a small change to this line makes it pass { $after } cases instead of { $before }; the rest fail for another reason
fix-withheld-leaves-limits = a small change to this line makes it pass its first { $count } cases; it then runs into a limit
fix-withheld-leaves-writing = a small change to this line makes every answer right, though some are still written wrongly
fix-leaves-limits = With this change it passes its first { $count } cases. It then runs into a limit, so the search must also be made cheaper:
fix-leaves-writing = With this change every answer is right, though some are still written wrongly:
fix-improves = With this change it passes { $after } cases instead of { $before }; the rest fail for another reason:
fix-passes = With this change it passes all { $count } cases:
fix-passes-with-other = With both changes it passes all { $count } cases:
fix-replace = `{ $old }` should be `{ $new }`
fix-directions = the four moves are not in the order, or do not have the steps and letters, that the problem asks for
fix-reading = the input is not read as it is laid out
fix-ends = the start and the goal are not read in the order, or counted in the way, that the input has them
fix-scans-list = `in` looks through the whole list each time, and a set does not
fix-symbol = the wrong symbol is used
fix-shared-rows = every row here is the same list, so setting one cell sets a whole column
fix-bounds-last = the cell is looked at before it is known to be inside the maze
fix-idiom = the language reads this otherwise than it is meant
fix-too-small = this is too small for the largest maze
fix-too-large = this is far larger than the largest maze needs, and fills the memory
fix-unset = this variable is used before it has a value
fix-name = the wrong name is used
fix-off-by-one = this is off by one
fix-operator = the wrong operator is used
fix-mark = the cell must be marked as soon as it is entered or pushed
fix-unmark = what is done before the call must be undone after it
fix-missing = a statement is missing
fix-sequence = this is done at the wrong moment
fix-condition = this test lacks a part, or has one too many
fix-constant = the wrong value is used
fix-surplus = this statement should not be there

symptom-endless-loop = this loop does not end: it had turned { $turns } times, on a maze with { $cells ->
        [one] 1 open cell
       *[other] { $cells } open cells
    }
symptom-endless-recursion = the recursion does not end: this line had run { $calls } times on a maze with { $cells } open cells, which is more than trying every path takes
symptom-every-path = this search tries every path: the line had run { $calls } times on a maze with { $cells } open cells. A BFS visits each cell once
symptom-pushes-again = cells enter the queue again and again: this line had run { $pushes } times on a maze with { $cells } open cells. Mark a cell when it is pushed
symptom-copies-path = this line copies the whole path at each step, and without it the program keeps to its limits. Keep each cell's last move, and build the path once at the end

habit-row-as-number = this reads a number, but the cells of a row touch, so it takes the whole row. Read a character at a time
habit-line-ends = this reads the end of each line as a cell: without line ends the answers are right
habit-heap = the paths are shortest but lose ties, and a heap does not keep the order of cells that tie. A plain queue does
habit-goes-deep = this search goes as deep as it can and never tries a cell again, so its path need not be shortest. A BFS finds the shortest
habit-from-goal = this loop chooses among equal moves while it walks back from the goal, so the last move is settled first. The first move must be
habit-one-way = this fills a cell only from above and from the left, and a path may also go up or left. A BFS tries all four moves
habit-starts-on-wall = the search starts here, even if the start is a wall. Test the start first
habit-ends-on-wall = this accepts the goal, even if it is a wall. Test for a wall first
habit-only-neighbours = only a cell's neighbours come to this test, so the start is never taken for the goal. Test the start too
habit-denies-empty-path = this says that there is no path where the start is the goal. A path of no moves is a path
habit-misses-no-path = this is the test for a maze with no path, and those mazes fail
habit-prints-anyway = the answer is printed here, and no line prints what the problem asks for where there is no path
habit-ends-silently = a search that finds no path comes here, and no line prints what the problem asks for then
habit-assigns-in-test = `=` sets the variable, so this test always comes out the same. `==` compares
