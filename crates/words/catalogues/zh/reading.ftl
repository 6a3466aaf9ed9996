### Mazes that cannot be read, and values that cannot be parsed.

## Causes

reading-io = 无法读取：{ $cause }
reading-no-maze = 里面没有迷宫
reading-bad-character = 迷宫的一行中出现了不该有的 { $character }
reading-uneven-spacing = 同一行中格子的间隔不一致
reading-ragged-row = 第 { $line } 行有 { $cells } 个格子，而其他行有 { $expected } 个
reading-unlike-row = 第 { $line } 行的写法和其他行不同，无法确定它是不是迷宫的一行
reading-wrong-header = 开头写的大小是 { $claimed }，但实际有 { $rows } 行，每行 { $cols } 个格子
reading-stray-numbers = 第 { $line } 行的数既不是迷宫的大小，也不是迷宫的一行；它们可能是起点和终点
reading-named-end = 文本中似乎给出了起点或终点，但它既没有标出，也不在角上
reading-lone-row = 只有一行，共 { $cells } 个格子，可能是整个迷宫写在了一行里
reading-several-mazes = 里面有 { $count } 个迷宫：{ $mazes }
reading-no-such-size = 里面没有 { $wanted } 的迷宫，只有 { $mazes }
reading-no-such-symbol = 指定了用 { $character } 表示空地，但迷宫用的是别的符号
reading-second-mark = { $character } 标出的起点或终点已经标过了
reading-lone-mark = 迷宫的一行中出现了不该有的 { $character }：它可能表示起点或终点，但另一端没有标出
reading-walled-start = 起点 { $cell } 是墙
reading-too-large = { $size } 的迷宫太大了：上限是 { $limit } 个格子（每行至少按 64 个算）
reading-over-cells = 内容太多：上限是 { $limit } 个格子（每行至少按 64 个算）
reading-over-line = 内容太多：不是普通迷宫行的行，每行的上限是 { $mib } MiB
reading-over-text = 内容太多：不是普通迷宫行的行，总共的上限是 { $mib } MiB（每行至少按 64 字节算）
reading-over-fragments = 内容太多：互不相连的迷宫片段或其他文本行，上限是 { $limit } 个

## Items in a list of mazes

reading-maze-on-line = { $size }（第 { $line } 行）
reading-maze-on-lines = { $size }（第 { $first } 到 { $last } 行）
reading-more-mazes = { $count } 个其他迷宫

## Remedies

reading-skip-line = 请检查哪里少了或多了内容；如果那一行不属于迷宫，请加上 { $flags }
reading-columns-first = 如果开头先给出的是列数，请加上 { $flags }
reading-cut-row = 请指明这一长行应分成几行几列，如 { $flags }；如果它确实只有一行，请用 { $whole }
reading-one-row = 如果它确实只有一行，请加上 { $flags }
reading-pick = 要选最大的那个，请加上 { $pick }
reading-pick-or-join = 要选最大的那个，请加上 { $pick }；如果那种宽度的各行属于同一个迷宫，请加上 { $join }
reading-keep-one-or-join = 请在文件中只保留一个迷宫；如果那种宽度的各行属于同一个迷宫，请加上 { $join }
reading-keep-one = 请在文件中只保留一个迷宫
reading-open = 如果这里的 { $symbol } 表示空地，请加上 { $flags }
reading-open-space = 如果这里的空格表示空地，请加上 { $flags }
reading-usual-symbols = 迷宫的每一行由 0（空地）和 1（墙）组成，或由 . 和 # 组成，还可以用 S 表示起点、G 表示终点；如果用的是别的符号，请用 --open 指定表示空地的那个
reading-remove-row-numbers = 如果第一列是行号，请把它删掉
reading-give-start = 请用 --from 行,列 给出起点（从 1 开始编号），或用 --problem 指定输入格式
reading-give-goal = 请用 --to 行,列 给出终点（从 1 开始编号），或用 --problem 指定输入格式
reading-give-ends = 请用 --from 行,列 和 --to 行,列 给出起点和终点（从 1 开始编号），或用 --problem 指定输入格式
reading-likely-ends = 请用 --problem 指定输入格式；如果这些数就是从 1 开始编号的起点和终点，也可以加上 { $flags }

## Values and searches

reading-bad-order = 顺序应包含 D、L、R、U 各一次，如 DLRU
reading-bad-cell = 格子应写成“行,列”，从 1 开始编号，如 1,1
reading-bad-size = 大小应写成“行数x列数”，两个数都至少是 1，如 30x50
reading-bad-step = 第 { $step } 步不是 D、L、R、U 之一
reading-count-needs-memory = 迷宫太宽或太大，无法在 { $mib } MiB 内存之内统计所有路径
reading-count-needs-time = 迷宫太宽或太长，无法在合理的时间内统计所有路径
reading-dfs-gave-up = DFS 搜索了 { $steps } 步、试过 { $paths } 条路径后放弃了
