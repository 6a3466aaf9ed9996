### Problems, their files and their inputs.

## What a problem asks, in a few words.

problem-asks-reachable = 是否存在路径
problem-asks-moves = 路径长度（步数）
problem-asks-cells = 路径长度（格子数）
problem-asks-smallest-path = 字典序最小的最短路径
problem-asks-any-path = 任意一条最短路径
problem-asks-count = 路径的条数
problem-asks-all-paths = 所有路径

## A problem's input. `$gap` is the kind of a separator, and `$separator` its text.

problem-mazes = 第一行是迷宫的个数（1 到 { $most }），接下来依次是每个迷宫。
problem-line = 一行，给出{ $fields }。
problem-fields-then = { $list }、{ $item }
problem-field-rows = 行数
problem-field-cols = 列数
problem-field-side = 行数（也是列数）
problem-field-start = 起点的行号和列号
problem-field-goal = 终点的行号和列号
problem-field-wall-count = 墙的数量
problem-grid =
    { $flat ->
        [true] 一行，依次给出迷宫的所有行
       *[false] 逐行给出迷宫
    }：`{ $open }` 表示空地，`{ $wall }` 表示墙{ $gap ->
        [nothing] 。
        [space] ，相邻两个格子之间用一个空格隔开。
        [tab] ，相邻两个格子之间用一个制表符隔开。
       *[text] ，相邻两个格子之间用 `{ $separator }` 隔开。
    }
problem-wall-list = 每格墙一行，给出它的行号和列号。
problem-marks = `{ $start }` 表示起点，`{ $goal }` 表示终点，各有一个。
problem-corners = 起点是左上角的格子，终点是右下角的格子。
problem-count-from = 行和列都从 { $first } 开始编号。
problem-size =
    迷宫有 { $fixed_rows ->
        [true] { $most_rows }
       *[false] { $least_rows } 到 { $most_rows }
    } 行、{ $fixed_cols ->
        [true] { $most_cols }
       *[false] { $least_cols } 到 { $most_cols }
    } 列。
problem-wall-count =
    迷宫中有 { $fixed ->
        [true] { $most }
       *[false] { $least } 到 { $most }
    } 格墙。
problem-one-shortest-path = 保证最短路径唯一。
problem-one-path = 保证不重复经过格子的路径只有一条。
problem-border = 保证最外面一圈都是墙。
problem-distinct-ends = 保证起点和终点不同。
problem-always-path = 保证有解。
problem-ends-open = 保证起点和终点都是空地。
problem-start-may-be-wall = 起点可能是墙。
problem-goal-may-be-wall = 终点可能是墙。
problem-ends-may-be-walls = 起点和终点都可能是墙。

## A problem's output. `$slot` is a name in braces, and `$order` is written as D<L<R<U.

problem-moves = 每一步可以向下（D）、左（L）、右（R）、上（U）走到一格空地。
problem-print-if-path = 如果有解，输出 { $lines }。
problem-print =
    { $count ->
        [1] 输出 { $lines }。
       *[other] 按以下格式逐行输出：{ $lines }。
    }
problem-slot-moves = `{ $slot }` 表示最短路径的步数。
problem-slot-cells = `{ $slot }` 表示最短路径经过的格子数，包括起点和终点。
problem-slot-smallest-path = `{ $slot }` 表示最短路径；如果有多条，取字典序最小的一条，其中 { $order }。
problem-slot-any-path = `{ $slot }` 表示任意一条最短路径。
problem-slot-all-paths =
    `{ $slot }` 表示所有不重复经过格子的路径，按字典序（{ $order }）排列，相邻两条之间{ $gap ->
        [nothing] 不加分隔
        [space] 用一个空格隔开
        [tab] 用一个制表符隔开
        [line-break] 换行
       *[text] 用 `{ $separator }` 隔开
    }。
problem-slot-count = `{ $slot }` 表示不重复经过格子的路径的条数。
problem-path-as-letters = 路径用每一步的字母表示。
problem-path-as-cells =
    路径用经过的格子表示，每个格子写成 `{ $cell }`，相邻两个之间{ $gap ->
        [nothing] 不加分隔
        [space] 用一个空格隔开
        [tab] 用一个制表符隔开
        [line-break] 换行
       *[text] 用 `{ $separator }` 隔开
    }。
problem-print-if-no-path = 如果无解，输出 `{ $answer }`。

## Names and values that are not known.

problem-unknown = 没有题目 `{ $id }`；最接近的是 `{ $nearest }`
problem-bad-time-limit = 请给出 { $least } 到 { $most } 之间的秒数
problem-bad-family = 迷宫类型有 { $names }；random0 到 random100 可以指定墙所占的百分比
problem-bad-header = 请填 { $names }

## Mistakes in a problem file. `$message` is the TOML parser's own.

problem-file-lookalike = { $message }；这一行有 { $character }，而 TOML 在这里要求半角的 ASCII 字符
problem-file-no-keys = 这个文件没有描述任何题目：里面没有配置项
problem-file-unknown-field = 没有字段 `{ $word }`；可用的字段有 { $names }
problem-file-bad-marks = 请给出两个符号，先起点后终点，如 "SG"
problem-file-bad-range = 这里应为一个数，或 [最小值, 最大值]
problem-file-bad-order = 顺序应包含 D、L、R、U 各一次，如 DLRU
problem-file-bad-step = 第 { $step } 步不是 D、L、R、U 之一
problem-file-stray-brace = 花括号只能用于 { $slots }

## Keys that do not fit one another.

conflict-repeated-field = 输入中有一个字段出现了两次
conflict-not-one-maze-field = 输入中需要有 `grid`、`flat-grid`、`walls` 中的一个
conflict-maze-shares-line = `grid`、`flat-grid` 和 `walls` 必须单独占一行
conflict-bad-size-fields = 请用 `rows` 和 `cols`，或者用 `side` 给出大小
conflict-size-after-maze = 大小和 `wall-count` 要写在迷宫之前
conflict-unpaired-walls = `walls` 和 `wall-count` 必须同时出现
conflict-unpaired-ends = `start` 和 `goal` 必须同时出现
conflict-size-untold = 输入没有给出大小，所以 `rows` 和 `cols` 都必须是一个确定的数
conflict-misplaced-marks = 起点和终点的标记要写在网格中，用来代替 `start` 和 `goal`；`marks = ""` 可以去掉标记
conflict-bad-symbol = 符号必须是一个可见的 ASCII 字符
conflict-same-symbols = `open`、`wall` 以及起点和终点的标记必须互不相同；要交换 0 和 1，请把两项都设置上
conflict-bad-separator = 分隔符至多是 4 个空格、制表符或标点，且都不能是格子的符号
conflict-no-rows = 迷宫至少要有一行
conflict-no-cols = 迷宫至少要有一列
conflict-not-square = 使用 `side` 时迷宫是正方形，所以 `rows` 和 `cols` 必须相同
conflict-too-many-walls = 墙这么多，就没有空地了
conflict-bad-count-from = 只能从 0 或 1 开始编号
conflict-border-walls-corners = 最外面一圈是墙时，角上也是墙，所以输入必须给出起点和终点
conflict-no-room-for-ends = 最大的迷宫也放不下起点和终点
conflict-end-cannot-be-wall = 只有设置了 `no-path` 答案、不保证有解且不使用标记时，起点或终点才可以是墙
conflict-reachable-without-no-path = `reachable` 需要一个 `no-path` 答案
conflict-misplaced-published-answer = 公布的答案只能是固定大小的迷宫中，两个角之间字典序最小的路径，并用字母表示
conflict-same-answers = `output` 和 `no-path` 不能相同
conflict-control-character = 答案中除换行符和制表符外不能有控制字符
conflict-paths-run-together = 两条路径之间必须有分隔
conflict-numbers-run-together = 路径中的各个数必须用数字和小数点以外的字符隔开
conflict-reversed-range = 要先写最小值，再写最大值
conflict-too-many-cells = 一个迷宫最多只能有 { $most } 个格子
conflict-too-many-mazes = 一份输入最多只能有 { $most } 个迷宫
conflict-bad-memory-limit = 请以 MiB 为单位，给出 { $least } 到 { $most } 之间的数
conflict-foreign-slot = 这种问法没有 { $slot }
conflict-repeated-slot = { $slot } 出现了两次
conflict-missing-slot = 这种问法的输出中需要有 { $slot }
conflict-bad-cell-slots = 格子的格式中需要有 { $row } 和 { $col } 各一次，且在同一行

## An input that is not in its problem's layout.

layout-expected-number =
    这里应为{ $item ->
        [mazes] 迷宫的个数
        [rows] 行数
        [cols] 列数
        [side] 迷宫的边长
        [walls] 墙的数量
        [start-row] 起点的行号
        [start-col] 起点的列号
        [goal-row] 终点的行号
        [goal-col] 终点的列号
        [wall-row] 墙的行号
       *[wall-col] 墙的列号
    }（{ $least } 到 { $most }），但{ $ended ->
        [true] 输入已经结束
       *[false] 读到的是 { $found }
    }
layout-expected-end = 输入应该到此结束，但又读到了 { $found }
layout-missing-row = 这里应为 { $size } 迷宫的第 { $row } 行，但输入已经结束
layout-too-many-cells = { $size } 超过了 { $most } 个格子的上限
layout-above-largest = { $size } 超过了大小的上限 { $most }
layout-wrong-cell-count = 这里有 { $found } 个格子，而 { $size } 的迷宫应有 { $wanted } 个
layout-not-a-cell = { $symbol } 不是合法的格子：`{ $open }` 表示空地，`{ $wall }` 表示墙
layout-missing-mark = 迷宫中没有 `{ $mark }`
layout-second-mark = 出现了第二个 `{ $mark }`
layout-outside = 在 { $size } 的迷宫之外

## An input that breaks a limit or a promise. `$breach` is one of the sentences that follow.

promise-broken = 不是 { $problem } 的合法输入：{ $breach }
promise-broken-in-maze = 不是 { $problem } 的合法输入：第 { $maze } 个迷宫中，{ $breach }
promise-out-of-range =
    { $quantity ->
        [mazes] 迷宫的个数
        [rows] 行数
        [cols] 列数
       *[walls] 墙的数量
    }是 { $count }，而应为 { $fixed ->
        [true] { $most }
       *[false] { $least } 到 { $most }
    }
promise-not-square = 迷宫的大小是 { $size }，而它必须是正方形
promise-ends-not-corners = 起点和终点必须在两个角上
promise-start-is-wall = 起点 { $cell } 是墙
promise-goal-is-wall = 终点 { $cell } 是墙
promise-same-ends = 起点和终点不能相同
promise-gap-in-border = 最外面一圈墙在 { $cell } 处有缺口
promise-no-path = 迷宫无解，而题目保证有解
promise-several-shortest-paths = 最短路径有多条，而题目保证只有一条
promise-several-paths = 路径有多条，而题目保证只有一条
problem-file-describes-any = 使用 `base = "any"` 时对输入一无所知，所以没有配置项 `{ $key }`。可用的有 title、statement、time-limit、memory-limit、weights、reference、generator 和 checker
problem-any-summary = 由测试点决定
problem-own-output = 答案以出题人的标程为准。
problem-own-checker = 输出由出题人的 checker 判定。
problem-by-tokens = 输出按空白分隔后逐项比较，所以空格和换行不影响结果。
