### The page that replays BFS and DFS. These messages are HTML where they hold a tag, and so are
### those that end the lesson. `$n` only selects a plural form; the number to show is beside it.

lesson-too-big = a { $size } maze is too big for a page, which holds as many cells as { $limit }

## The frame.

# The page's language, as a BCP 47 tag.
lesson-language = en
lesson-title = { $title }: BFS and DFS
lesson-subtitle = { $size }, from { $start } to { $goal }, trying moves in the order { $order }
lesson-no-script = This page needs JavaScript to replay the searches.
lesson-your-answer = Your answer
lesson-see-answer = See it in the maze
lesson-steps-explained = In one step, BFS takes a cell from its queue and adds the new neighbours; DFS enters a cell or backs out of one. A path counts as tried when it reaches the goal.
lesson-cut = This page holds only the first { $steps } steps of DFS.
lesson-keys = Point at a cell, or tap it, for its distance. <kbd>Space</kbd> plays and pauses, <kbd>←</kbd> <kbd>→</kbd> step, <kbd>Home</kbd> <kbd>End</kbd> jump, <kbd>−</kbd> <kbd>+</kbd> set the speed. <kbd>Tab</kbd> to a maze, and the arrows move over its cells.

## The controls.

lesson-playback = Playback
lesson-play = Play
lesson-pause = Pause
lesson-first = Go to the start
lesson-back = Step back
lesson-forward = Step forward
lesson-last = Go to the end
lesson-slider = Step
lesson-speed = Speed
lesson-clock = Step { $step } of { $steps }
lesson-rate-then-faster = { $rate }, faster after BFS
lesson-rate =
    { $n ->
        [one] { $count } step/s
       *[other] { $count } steps/s
    }

## The two panels.

lesson-bfs = Breadth-first search
lesson-bfs-idea = Nearest cells first, each only once.
lesson-bfs-board = The maze under breadth-first search. The arrow keys inspect its cells.
lesson-bfs-visited = visited, by distance
lesson-bfs-waiting = in the queue
lesson-bfs-best = shortest path
lesson-bfs-queue = <b>Queue</b> of { $length }, front first
lesson-dfs = Depth-first search
lesson-dfs-idea = One path at a time, until all are tried.
lesson-dfs-board = The maze under depth-first search. The arrow keys inspect its cells.
lesson-dfs-visited = visited, by how often
lesson-dfs-waiting = on the stack
lesson-dfs-best = best so far
lesson-dfs-stack = <b>Stack</b> of { $length }, top first
lesson-visited = Cells visited
lesson-repeats = Repeat visits
lesson-paths-tried = Paths tried
lesson-best-length = Best length

## What a step did.

lesson-bfs-walled = The start is a wall, so there is no path.
lesson-bfs-begins = The queue begins with the start.
lesson-bfs-adds = Takes { $cell }, at distance { $distance }, and adds { $cells }.
lesson-bfs-adds-nothing = Takes { $cell }, at distance { $distance }, and adds nothing new.
lesson-bfs-found = Done at step { $step }: the first path to the goal is a shortest one.
lesson-bfs-no-path = Done at step { $step }: the queue is empty, so there is no path.
lesson-dfs-walled = An end is a wall, so there is no path.
lesson-dfs-begins = The stack begins empty.
lesson-dfs-goes-on = Goes on to { $cell }, at depth { $depth }.
lesson-dfs-backs-up = Nothing more to try there, so it backs up to { $cell }.
lesson-dfs-arrives-best =
    { $n ->
        [one] Reaches the goal in { $count } move: the best so far.
       *[other] Reaches the goal in { $count } moves: the best so far.
    }
lesson-dfs-arrives =
    { $n ->
        [one] Reaches the goal in { $count } move: no better than before.
       *[other] Reaches the goal in { $count } moves: no better than before.
    }
lesson-dfs-cut = The recording ends here, but DFS is not done.
lesson-dfs-found = Done at step { $step }: every path has been tried.
lesson-dfs-no-path = Done at step { $step }: no way leads to the goal.

## The cell that is pointed at.

lesson-cell-wall = { $cell } is a wall
lesson-cell-unreachable = { $cell } cannot be reached from the start
lesson-cell-distance =
    { $n ->
        [one] { $cell } is { $count } move from the start
       *[other] { $cell } is { $count } moves from the start
    }
lesson-cell-visited = BFS visits it once, at step { $step }.
lesson-cell-unvisited = BFS is done before it gets here.
lesson-cell-entered =
    { $n ->
        [one] DFS has entered it { $count } time so far.
       *[other] DFS has entered it { $count } times so far.
    }

## The findings that end the lesson.

lesson-findings = What they found
lesson-teaser = How many paths are there, and how long would DFS need for them all? Play to the end, or <button id="skip">skip to the answer</button>
lesson-every-digit = Every digit
lesson-answer = The answer
lesson-answer-none = None
lesson-answer-sure =
    { $n ->
        [one] BFS was sure of it after { $steps } step.
       *[other] BFS was sure of it after { $steps } steps.
    }
lesson-answer-none-sure =
    { $n ->
        [one] The goal cannot be reached. BFS was sure of that after { $steps } step.
       *[other] The goal cannot be reached. BFS was sure of that after { $steps } steps.
    }
lesson-shortest-paths = Shortest paths
lesson-shortest-tie = They first part at { $cell }, where both { $first } and { $other } lead on. The order { $order } picks { $first }.
lesson-path = The path; click to select it
lesson-all-paths = All paths that repeat no cell
lesson-all-paths-walked = DFS has to walk every one before it knows the shortest.
lesson-not-counted = Not counted
lesson-too-wide = This maze is too wide to count them quickly. There are at least { $paths }.
lesson-dfs-unfinished = Not finished
lesson-dfs-dead-ends = To know that there is no path, DFS must try every way into every dead end. After { $steps } steps it was still at it.
lesson-dfs-needs = DFS needs
lesson-dfs-time = That is { $time }, at { $speed } steps a second.
lesson-dfs-needs-at-least = DFS needs at least
lesson-dfs-least-time =
    That is at { $speed } steps a second, and only two steps for each known path: dead ends can make it vastly longer. { $n ->
        [one] After { $steps } steps, it had tried { $paths } path.
       *[other] After { $steps } steps, it had tried { $paths } paths.
    }

## Quantities.

lesson-moves =
    { $n ->
        [one] { $count } move
       *[other] { $count } moves
    }
lesson-steps =
    { $n ->
        [one] { $count } step
       *[other] { $count } steps
    }
lesson-millions = { $count } million
lesson-billions = { $count } billion
lesson-instant = less than a millisecond
lesson-time =
    { $n ->
        [one]
            { $unit ->
                [millisecond] { $count } millisecond
                [second] { $count } second
                [minute] { $count } minute
                [hour] { $count } hour
                [day] { $count } day
               *[year] { $count } year
            }
       *[other]
            { $unit ->
                [millisecond] { $count } milliseconds
                [second] { $count } seconds
                [minute] { $count } minutes
                [hour] { $count } hours
                [day] { $count } days
               *[year] { $count } years
            }
    }
