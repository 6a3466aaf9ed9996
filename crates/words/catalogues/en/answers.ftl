### What is wrong with an answer.

answer-missing = the answer is missing; it should be `{ $expected }`
answer-letter-case = right but for letter case: { $mismatch }
answer-spelling = right but for the way it is written: { $mismatch }
answer-output-before = right, but an online judge rejects the other output: `{ $text }` comes before the answer
answer-output-after = right, but an online judge rejects the other output: `{ $text }` follows the answer
answer-output-within = right, but an online judge rejects the other output: { $mismatch }
answer-incomplete = a part of the answer is missing or misspelt: { $mismatch }
answer-two-answers = it gives two answers: `{ $right }` is right, but `{ $rival }` is there too
answer-denies-path = it says that there is no path, but there is: the answer is `{ $expected }`
answer-no-path-exists = there is no path, so the answer is `{ $expected }`
answer-wrong-number = expected { $expected }, you printed { $printed }

mismatch-differs = line { $line } is `{ $found }`, and should be `{ $wanted }`
mismatch-blank = line { $line } is blank, and should be `{ $wanted }`
mismatch-missing = line { $line } is missing, and should be `{ $wanted }`
mismatch-surplus = line { $line } is `{ $found }`, and should not be there

## A path that breaks

answer-walled-start = the start { $start } is a wall, so there is no path
answer-hits-wall = step { $step } goes { $direction } from { $from } into the wall at { $wall }
answer-leaves-grid = step { $step } goes { $direction } from { $from }, out of the { $size } maze
answer-misses-goal = the path ends at { $end } after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, and the goal is { $goal }
answer-bad-letter = step { $step } is '{ $letter }', which is not one of D, L, R and U
answer-number-for-path = `{ $number }` is a number, and the answer is the path itself
answer-wrong-first-cell = the path begins at `{ $printed }`, and the start is `{ $start }`, counting from { $base }
answer-not-neighbours = step { $step } goes from `{ $from }` to `{ $to }`, which are not neighbours

## A path that is legal

answer-not-shortest = legal, but { $moves } moves where { $best } will do: step { $step } is the first wasted, going { $taken } from { $from }, where { $better } is shorter
answer-passes-goal = legal, but { $moves } moves where { $best } will do: step { $step } is the first wasted, going { $taken } from { $from }, which is already the goal
answer-not-smallest = shortest, but not the smallest: step { $step } goes { $taken } where { $smaller } is just as short
answer-orders = A search that tries moves in the order { $orders } prints exactly this
answer-no-order = No search with one fixed order of moves prints this
answer-beats-solution = the path is better than the solution given

## A list of paths

answer-repeats-cell = it visits a cell twice
answer-listed-twice = it was listed before
answer-path-missing = it lists { $listed } of { $all ->
        [one] 1 path
       *[other] { $all } paths
    }; the one that moves `{ $moves }` is missing
answer-out-of-order = every path is there, but not in the order { $order }: this one moves `{ $given }`, and should move `{ $right }`

## The published answer

published-differs = step { $step } goes { $taken } where the published answer goes { $published }
published-stops = it stops before step { $step } of the published answer
published-goes-on = it goes on after the published answer ends
published-reversed = It is the published answer reversed
published-length = It has { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, and the published answer has { $published }
published-loses-tie = It has the right number of moves, so a tie was probably not broken in the order { $order }
published-impossible = It has the right number of moves, but cannot be a path through the contest's maze

## Where the fault is

answer-in-maze = in maze { $number }, { $fault }
answer-in-path = in path { $number }, { $fault }
answer-counting-from-one = { $fault } (counting from 1)
answer-in-file = the solver is right and the answer file is wrong: { $fault }
answer-rejected = { $silent ->
        [true] the problem's checker turns it down
       *[false] the problem's checker turns it down: { $comment }
    }
answer-meets-hazard = step { $step } enters { $cell }, and the hazard is there by then
answer-misses-all-goals = the path ends at { $end } after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, and that is no goal
