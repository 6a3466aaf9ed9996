### What is wrong with an answer.

answer-missing = 没有输出答案，应该输出 `{ $expected }`
answer-letter-case = 答案对了，但大小写不对：{ $mismatch }
answer-spelling = 答案对了，但格式不对：{ $mismatch }
answer-output-before = 答案对了，但 OJ 不接受多余的输出：答案前面多了 `{ $text }`
answer-output-after = 答案对了，但 OJ 不接受多余的输出：答案后面多了 `{ $text }`
answer-output-within = 答案对了，但 OJ 不接受多余的输出：{ $mismatch }
answer-incomplete = 答案有一部分漏掉或拼错了：{ $mismatch }
answer-two-answers = 输出了两个答案：`{ $right }` 是对的，但还输出了 `{ $rival }`
answer-denies-path = 输出的是无解，但其实有解：答案是 `{ $expected }`
answer-no-path-exists = 这个迷宫无解，所以答案是 `{ $expected }`
answer-wrong-number = 应该输出 { $expected }，你输出了 { $printed }

mismatch-differs = 第 { $line } 行是 `{ $found }`，应该是 `{ $wanted }`
mismatch-blank = 第 { $line } 行是空行，应该是 `{ $wanted }`
mismatch-missing = 缺少第 { $line } 行，这一行应该是 `{ $wanted }`
mismatch-surplus = 第 { $line } 行的 `{ $found }` 是多余的

## A path that breaks

answer-walled-start = 起点 { $start } 是墙，所以无解
answer-hits-wall = 第 { $step } 步从 { $from } 向 { $direction } 走，撞上了 { $wall } 处的墙
answer-leaves-grid = 第 { $step } 步从 { $from } 向 { $direction } 走，走出了 { $size } 迷宫的边界
answer-misses-goal = 路径走了 { $moves } 步后停在 { $end }，而终点是 { $goal }
answer-bad-letter = 第 { $step } 步是 '{ $letter }'，不是 D、L、R、U 之一
answer-number-for-path = `{ $number }` 是一个数，而答案应该是路径本身
answer-wrong-first-cell = 路径从 `{ $printed }` 开始，而起点是 `{ $start }`（从 { $base } 开始编号）
answer-not-neighbours = 第 { $step } 步从 `{ $from }` 走到 `{ $to }`，但这两个格子不相邻

## A path that is legal

answer-not-shortest = 路径合法，但走了 { $moves } 步，其实 { $best } 步就够了：从第 { $step } 步开始绕路，这一步从 { $from } 向 { $taken } 走，而向 { $better } 走更近
answer-passes-goal = 路径合法，但走了 { $moves } 步，其实 { $best } 步就够了：从第 { $step } 步开始绕路，这一步从 { $from } 向 { $taken } 走，而那里已经是终点了
answer-not-smallest = 是最短路径，但不是字典序最小的：第 { $step } 步走了 { $taken }，而走 { $smaller } 同样最短
answer-orders = 按 { $orders } 的顺序尝试方向的搜索，输出的正是这条路径
answer-no-order = 只要尝试方向的顺序固定，任何搜索都不会输出这条路径
answer-beats-solution = 这条路径比给定的答案更优

## A list of paths

answer-repeats-cell = 有一个格子经过了两次
answer-listed-twice = 这条路径前面已经输出过了
answer-path-missing = 共有 { $all } 条路径，只输出了 { $listed } 条；漏掉了走法为 `{ $moves }` 的那条
answer-out-of-order = 路径都齐了，但没有按 { $order } 的顺序排列：这一条的走法是 `{ $given }`，应该是 `{ $right }`

## The published answer

published-differs = 第 { $step } 步走了 { $taken }，而公布的答案走的是 { $published }
published-stops = 还没走到公布的答案的第 { $step } 步就结束了
published-goes-on = 公布的答案已经结束，这条路径还在继续走
published-reversed = 它正好是把公布的答案倒了过来
published-length = 它有 { $moves } 步，而公布的答案有 { $published } 步
published-loses-tie = 步数是对的，所以很可能是没有按 { $order } 的顺序取字典序最小的路径
published-impossible = 步数是对的，但它不可能是比赛原题迷宫中的一条路径

## Where the fault is

answer-in-maze = 第 { $number } 个迷宫中，{ $fault }
answer-in-path = 第 { $number } 条路径中，{ $fault }
answer-counting-from-one = { $fault }（从 1 开始编号）
answer-in-file = 求解器是对的，错的是答案文件：{ $fault }
answer-rejected = { $silent ->
        [true] 题目的 checker 判定这个答案不对
       *[false] 题目的 checker 判定这个答案不对：{ $comment }
    }
answer-meets-hazard = 第 { $step } 步走进 { $cell }，这时危险物已经蔓延到那里了
answer-misses-all-goals = 路径走了 { $moves } 步后停在 { $end }，那里不是终点
