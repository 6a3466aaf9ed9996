### A maze drawn in the terminal or as SVG.

picture-label = A { $size } maze

## The legend. The first two also head the terminal's panels.

picture-yours = yours
picture-right = right
picture-path = path
picture-start = start
picture-goal = goal
picture-wall = wall
picture-walls = walls
picture-visited-again = visited again
picture-stops = stops here
picture-hits-wall = hits a wall
picture-leaves-grid = leaves the grid
picture-parting = the paths part at { $cell }
picture-mistake = the mistake at { $cell }

## How the picture differs from the maze.

picture-cropped = { $rows }x{ $cols } maze, cropped: { $first } to { $last }
picture-scaled =
    { $is_text ->
        [true] { $rows }x{ $cols } maze, scaled: a character is { $tile_rows }x{ $tile_cols } cells
       *[false] { $rows }x{ $cols } maze, scaled: a square is { $tile_rows }x{ $tile_cols } cells
    }

## Grids under other rules

tiles-start = S start
tiles-goal = G goal
tiles-wall = # wall
tiles-path = numbers count the steps of a best path
tiles-regions = numbers tell the regions apart
tiles-distances = numbers are distances
tiles-cropped = This is the top left { $shown } of { $size }.
