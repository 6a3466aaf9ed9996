### Grid problems whose rules are data. `$symbols` is a list of quoted symbols.

## What a problem asks, in at most 27 columns.

grid-asks =
    { $question ->
        [reachable] whether there is a path
        [moves] the length in moves
        [cells] the length in cells
        [cost] the least cost
        [turns] the fewest turns
        [smallest-path] the smallest shortest path
        [any-path] any shortest path
        [any-walk] any path
        [regions] the number of regions
        [sizes] the sizes of the regions
        [reached] the number of cells reached
        [distances] a table of distances
        [farthest] the greatest distance
        [paint] the painted grid
       *[nothing] what its statement says
    }

## The input.

grid-cases =
    { $cases ->
        [counted] The first line holds the number of cases. Each case follows.
        [until-zeros] Cases follow one another, and the line `{ $zeros }` ends the input.
       *[until-end] Cases follow one another, to the end of the input.
    }
grid-most-cases = The number of cases is at most { $most }.
grid-field =
    { $field ->
        [layers] the number of layers
        [rows] the number of rows
        [cols] the number of columns
        [side] the number of rows, which is also that of columns
        [k] a number k
        [wall-count] the number of walls
        [floor-count] the number of open cells
        [query-count] the number of queries
        [start] the position of the start
        [goal] the position of the goal
        [walls] the position of a wall
        [floors] the position of an open cell
        [queries] the position of a query
       *[cases] the number of cases
    }
grid-block =
    { $field ->
        [walls] A line for each wall, with its position. All other cells are open.
        [floors] A line for each open cell, with its position; no two are the same. All other cells are walls.
        [queries] A line for each query, with the position of a cell.
        [flat-grid] One line with the symbols of all rows.
        [grid-blocks] For each layer, a line of symbols for each row, and then a blank line.
        [layers] For each layer, a line of symbols for each row.
       *[grid] A line of symbols for each row.
    }
grid-separator =
    { $separator ->
        [space] A space stands
        [tab] A tab stands
       *[text] `{ $text }` stands
    } between two symbols.
grid-no-cells = Every cell is open.
grid-position =
    A position is { $axes ->
        [row-col] a row and then a column
        [col-row] a column and then a row
        [layer-row-col] a layer, a row and a column
       *[col-row-layer] a column, a row and a layer
    }, counted from { $first }.
grid-role =
    { $role ->
        [open] { $symbols } is open floor.
        [wall] { $symbols } is a wall.
        [starts] { $symbols } marks a start.
        [goals] { $symbols } marks a goal.
       *[cells] A symbol is { $symbols }.
    }
grid-range =
    { $fixed ->
        [true] { $most }
       *[false] { $least } to { $most }
    }
grid-at-least = at least { $least }
grid-limit =
    { $field ->
        [layers] The number of layers
        [rows] The number of rows
        [cols] The number of columns
        [k] k
       *[query-count] The number of queries
    } is { $range }.
grid-count =
    The number of { $of ->
        [walls] walls
        [floors] cells that are not walls
       *[symbols] cells with { $symbols }
    } is { $range }.
grid-any-count = There may be any number of { $symbols }, or none.
grid-end-holds =
    { $end ->
        [start] The start
       *[goal] The goal
    } { $holds ->
        [floor] is not a wall
        [anything] may be a wall
       *[symbols] holds { $symbols }
    }.
grid-border = The outer rows and columns hold only { $symbols }.
grid-largest-region = The size of a region is at most { $most }.
grid-one-unreached-region = The open cells that cannot be reached form exactly one region.
grid-all-reached = Every open cell can be reached.

## The rules.

grid-moves =
    { $moves ->
        [four] A move goes down, left, right or up by one cell.
        [six] A move goes down, left, right or up by one cell, or to the same cell of a neighbouring layer.
        [eight] A move goes to any of the eight cells that share a side or a corner.
        [knight] A move is a chess knight's: two cells along one axis and one along the other, over anything.
        [layered] A move adds one of these to the layer, the row and the column, and passes over anything: { $listed }.
       *[listed] A move adds one of these to the row and the column, and passes over anything: { $listed }.
    }
grid-lands =
    { $walls ->
        [true] It must end inside the grid, and not on a wall.
       *[false] It must end inside the grid.
    }
grid-starts =
    { $places ->
        [corner] The start is the first cell, at the top left.
        [edge] Every open cell of the outer rows and columns is a start.
       *[several] Where there are several starts, the nearest counts.
    }
grid-goals =
    { $places ->
        [corner] The goal is the last cell, at the bottom right.
        [edge] Every open cell of the outer rows and columns is a goal.
        [outside] The goal is to leave the grid, which takes one more move from any cell of the outer rows and columns.
       *[several] Where there are several goals, any will do.
    }
grid-cost = To enter { $symbols } costs { $cost }.
grid-cost-digits = To enter a digit costs its value.
grid-cost-rest = To enter any other cell costs 1.
grid-breaks = A path may enter a wall as if it were open, and the number of such moves is at most { $most }.
grid-keys = The keys { $keys } open the doors { $doors }, in that order. A key is picked up on entering its cell, and kept; a door can be entered only with its key. Both may repeat, or be missing.
grid-portals = { $symbols } is a portal, and occurs twice or not at all. A move onto a portal always ends on its twin, at no further cost; to be carried back, step off and on again.
grid-hazard = { $symbols } is a hazard, of which there may be many or none. With each move, it spreads by one move in every way, but never into a wall. A path must reach each of its cells strictly before the hazard does.
grid-next =
    { $next ->
        [same] A move must end on the same symbol that it leaves.
       *[different] A move must end on a symbol other than the one that it leaves.
    }
grid-next-listed = A move from { $from } must end on { $symbols }.
grid-next-none = No move leaves { $from }.
grid-within = A cell whose distance from the start is above { $most } counts as not reached.
grid-one-off =
    { $rule ->
        [turns] Only turns count towards a length: each change of direction is one. The first and the last direction are free.
        [shield] `X` is a trap, and can be entered only in the k moves that follow entering a `%`. Each `%` sets that count back to k. Cells may be visited again.
        [runs] The cells walked, the start included, must read k times one symbol, then k times another, and so on; the last run may be shorter. Cells may be visited again.
       *[sinking] Only those regions count in which every cell is one move from a wall.
    }
grid-region = A region is a largest set of open cells that can reach one another.

## The output. `$slot` is a name in braces.

grid-print =
    { $each ->
        [query] For each query, print
        [case] For each case, print
       *[once] Print
    } { $count ->
        [one] { $lines }
       *[other] these lines: { $lines }
    }{ $if_path ->
        [true] , if there is a path.
       *[false] .
    }
grid-slot =
    `{ $slot }` is { $meaning ->
        [case] the number of the case, from 1.
        [moves] the number of moves in a shortest path.
        [cells] the number of cells in a shortest path, both ends included.
        [cost] the least cost of a path; its first cell costs nothing.
        [cost-with-start] the least cost of a path, its first cell included.
        [turns] the fewest turns in a path.
        [walk-moves] the number of moves in the path.
        [walk-cells] the number of cells in the path, both ends included.
        [any-path] any shortest path.
        [any-walk] any path with no more moves than the grid has cells; it need not be shortest.
        [regions] the number of regions.
        [sizes] the number of cells in each region, one to a line, smallest first.
        [largest] the number of cells in the largest region, or 0 if there is none.
        [reached] the number of cells that can be reached, the start included.
        [queried] the number of cells that can be reached from the query's cell, itself included.
        [farthest] the greatest distance of an open cell.
        [distances] a line for each row, with the distance of each cell and a space between two.
       *[paint] the grid, written as in the input.
    }
grid-distance =
    The distance of a cell is { $measure ->
        [moves] the number of moves in a shortest path to it from a start.
        [cells] the number of cells in a shortest path to it from a start, both ends included.
        [cost] the least cost of a path to it from a start, whose own cell costs nothing.
        [cost-with-start] the least cost of a path to it from a start, whose own cell is included.
       *[turns] the fewest turns in a path to it from a start.
    }
grid-paint =
    In it, each open cell that { $reached ->
        [true] can
       *[false] cannot
    } be reached is replaced by { $symbol }.
grid-letters = A path is written as its letters: D for down, L for left, R for right and U for up.
grid-if-no-path =
    { $question ->
        [distances] A cell that is not reached has `{ $answer }`.
        [farthest] If an open cell cannot be reached, print `{ $answer }`.
       *[other] If there is no path, print `{ $answer }`.
    }

## Mistakes in a problem file.

grid-key-unknown = there is no key `{ $key }`; the nearest is `{ $nearest }`
grid-key-expected =
    `{ $key }` takes { $wanted ->
        [Text] text in quotes, with no control character but a line break or a tab
        [Texts] a list of texts in quotes
        [Flag] true or false
        [Symbols] visible ASCII symbols, as in ".#" or ["0", "-1"]
        [Marks] two symbols, the start's and then the goal's, such as "SG"
        [Separator] at most 4 spaces, tabs or punctuation marks that are in no symbol, and at least one if a symbol has several characters
        [Moves] "four", "six", "eight", "knight", or up to 64 moves such as [[1, 0], [0, 2]], each of up to 8 cells along an axis
        [Costs] "digits", or a table such as {"{"} x = 2 {"}"}
        [Next] "any", "same", "different", or a table such as {"{"} a = "bc" {"}"}
        [Amount] a number, or "k"
        [Counts] a table such as {"{"} S = [1, 5] {"}"}
        [Paint] a table such as {"{"} reached = "*", unreached = "?" {"}"}
        [Order] each of D, L, R and U once, such as DLRU
        [Doors] as many symbols as `keys`
        [Cell] {"{row}"} and {"{col}"}, once each, with something other than digits between any two numbers
       *[SizeFirst] "until-zeros" only if a case begins with its size
    }
grid-key-out-of-range = `{ $key }` needs a whole number from { $least } to { $most } here
grid-key-unknown-word = `{ $key }` does not know `{ $word }`; give { $words }
grid-key-two-roles = `{ $key }` has the symbol `{ $symbol }`, which is in `{ $other }` already; a symbol has one role, and unless they are set, `open` is "0" and `wall` is "1"
grid-key-unknown-symbol = `{ $key }` needs the symbol `{ $symbol }`, which the grid does not have; add it to `open` or `wall`
grid-key-needs-key = this `{ $key }` needs the key `{ $other }`
grid-key-needs-field = this `{ $key }` needs the field `{ $field }` in the input; sizes and counts come before what they measure
grid-key-fields-clash = the input cannot have `{ $second }` as well as `{ $first }`
grid-key-shares-line = `{ $field }` takes a line of its own
grid-key-clashes = this `{ $key }` does not go with this `{ $other }`
grid-key-path-not-writable = a path can be printed only under four moves, on one layer, from one start, and with no further rule but a hazard; ask another `question`, such as "length", with an `output` to match
grid-key-not-reversible = regions and queries need moves that can all be taken back, and no further rule but a `next` that holds both ways
grid-key-only-for-mazes = this `{ $key }` is only for plain mazes, with four moves, one start and one goal; give it another value
grid-key-foreign-slot = in this `{ $key }`, a brace must begin { $slots }
grid-key-too-many-states = the largest grid is too large for these rules: a search may have at most { $most } pairs of a cell and a state

## Mistakes in an input.

grid-input-expected-number =
    expected { $field }: { $range }, but { $ended ->
        [true] the input ends
       *[false] found { $found }
    }
grid-input-missing-zeros = expected another case or the closing zeros, but the input ends
grid-input-missing-row = expected row { $row } of the grid, but the input ends
grid-input-wrong-cell-count =
    { $found ->
        [one] 1 cell stands
       *[other] { $found } cells stand
    } where the grid has { $wanted }
grid-input-not-a-symbol = `{ $found }` is not a cell: a symbol is { $symbols }
grid-input-listed-twice = this cell was listed before
grid-input-too-many-cases = this case is beyond the limit of { $most }
grid-input-too-many-cells = with this case, the input has more than { $most } cells
grid-input-wrong-count = in the case that begins here, the number of cells with { $symbols } is { $found }, and must be { $range }
grid-input-unpaired-portal = in the case that begins here, the portal `{ $symbol }` does not occur exactly twice
grid-input-wrong-symbol = in the case that begins here, the cell { $cell }, counting from 1, must hold { $symbols }
grid-input-same-ends = in the case that begins here, the start and the goal must differ
grid-input-no-path = in the case that begins here, there is no path, and one is promised
grid-input-region-too-large = in the case that begins here, a region has { $found } cells, and may have at most { $most }
grid-input-unreached-regions = in the case that begins here, the number of regions that cannot be reached is { $found }, and must be 1
