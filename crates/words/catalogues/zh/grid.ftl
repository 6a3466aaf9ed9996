### Grid problems whose rules are data. `$symbols` is a list of quoted symbols.

## What a problem asks, in at most 27 columns.

grid-asks =
    { $question ->
        [reachable] 是否存在路径
        [moves] 路径长度（步数）
        [cells] 路径长度（格子数）
        [cost] 最小代价
        [turns] 最少转弯次数
        [smallest-path] 字典序最小的最短路径
        [any-path] 任意一条最短路径
        [any-walk] 任意一条路径
        [regions] 连通块的个数
        [sizes] 各连通块的大小
        [reached] 能到达的格子数
        [distances] 各格子的距离
        [farthest] 最大距离
        [paint] 染色后的网格
       *[nothing] 见题面
    }

## The input.

grid-cases =
    { $cases ->
        [counted] 第一行是数据组数，接下来依次是每组数据。
        [until-zeros] 输入包含多组数据，以一行 `{ $zeros }` 结束。
       *[until-end] 输入包含多组数据，直到输入结束。
    }
grid-most-cases = 数据组数不超过 { $most }。
grid-field =
    { $field ->
        [layers] 层数
        [rows] 行数
        [cols] 列数
        [side] 行数（也是列数）
        [k] 整数 k 的值
        [wall-count] 墙的数量
        [floor-count] 空地的数量
        [query-count] 询问的个数
        [start] 起点的坐标
        [goal] 终点的坐标
        [walls] 墙的坐标
        [floors] 空地的坐标
        [queries] 询问的坐标
       *[cases] 数据组数
    }
grid-block =
    { $field ->
        [walls] 每格墙一行，给出它的坐标。其余格子都是空地。
        [floors] 每格空地一行，给出它的坐标，坐标互不相同。其余格子都是墙。
        [queries] 每个询问一行，给出一个格子的坐标。
        [flat-grid] 一行，依次给出网格所有行的符号。
        [grid-blocks] 对于每一层，逐行给出网格的符号，之后是一个空行。
        [layers] 对于每一层，逐行给出网格的符号。
       *[grid] 逐行给出网格的符号。
    }
grid-separator =
    { $separator ->
        [space] 相邻两个符号之间用一个空格隔开。
        [tab] 相邻两个符号之间用一个制表符隔开。
       *[text] 相邻两个符号之间用 `{ $text }` 隔开。
    }
grid-no-cells = 所有格子都是空地。
grid-position =
    坐标按{ $axes ->
        [row-col] 先行后列
        [col-row] 先列后行
        [layer-row-col] 层、行、列
       *[col-row-layer] 列、行、层
    }的顺序给出，从 { $first } 开始编号。
grid-role =
    { $role ->
        [open] { $symbols } 表示空地。
        [wall] { $symbols } 表示墙。
        [starts] { $symbols } 表示起点。
        [goals] { $symbols } 表示终点。
       *[cells] 每个符号是 { $symbols }。
    }
grid-range =
    { $fixed ->
        [true] { $most }
       *[false] { $least } 到 { $most }
    }
grid-at-least = { $least } 或以上
grid-limit =
    { $field ->
        [layers] 层数为
        [rows] 行数为
        [cols] 列数为
        [k] k 为
       *[query-count] 询问的个数为
    } { $range }。
grid-count =
    { $of ->
        [walls] 墙
        [floors] 不是墙的格子
       *[symbols] 符号为 { $symbols } 的格子
    }的数量为 { $range }。
grid-any-count = { $symbols } 可以有任意多个，也可以没有。
grid-end-holds =
    { $end ->
        [start] 起点
       *[goal] 终点
    }{ $holds ->
        [floor] 不是墙
        [anything] 可能是墙
       *[symbols] 上的符号是 { $symbols }
    }。
grid-border = 最外面一圈只有 { $symbols }。
grid-largest-region = 每个连通块的大小不超过 { $most }。
grid-one-unreached-region = 无法到达的空地恰好构成一个连通块。
grid-all-reached = 保证每格空地都能到达。

## The rules.

grid-moves =
    { $moves ->
        [four] 每一步可以向下、左、右、上移动一格。
        [six] 每一步可以向下、左、右、上移动一格，或者移动到相邻一层的同一位置。
        [eight] 每一步可以移动到有公共边或公共顶点的八个格子之一。
        [knight] 每一步按国际象棋中马的走法移动：沿一个方向走两格，沿与之垂直的方向走一格，可以越过任何格子。
        [layered] 每一步给层、行、列加上下列偏移量之一，可以越过任何格子：{ $listed }。
       *[listed] 每一步给行、列加上下列偏移量之一，可以越过任何格子：{ $listed }。
    }
grid-lands =
    { $walls ->
        [true] 落点必须在网格内，且不能是墙。
       *[false] 落点必须在网格内。
    }
grid-starts =
    { $places ->
        [corner] 起点是左上角的第一个格子。
        [edge] 最外面一圈的每格空地都是起点。
       *[several] 如果有多个起点，以最近的为准。
    }
grid-goals =
    { $places ->
        [corner] 终点是右下角的最后一个格子。
        [edge] 最外面一圈的每格空地都是终点。
        [outside] 目标是走出网格，从最外面一圈的任意格子再走一步即可走出。
       *[several] 如果有多个终点，到达任意一个即可。
    }
grid-cost = 进入 { $symbols } 的代价为 { $cost }。
grid-cost-digits = 进入数字格子的代价等于该数字。
grid-cost-rest = 进入其他格子的代价为 1。
grid-breaks = 路径可以像走空地一样走进墙里，但这样的移动最多 { $most } 次。
grid-keys = 钥匙 { $keys } 依次对应门 { $doors }。走进钥匙所在的格子就会捡起钥匙，并一直持有；只有持有对应的钥匙才能走进门。钥匙和门都可能重复出现，也可能不出现。
grid-portals = { $symbols } 表示传送门，要么出现两次，要么不出现。走上传送门后一定会被传送到与它配对的传送门，不需要额外的代价；想传送回去，必须先走开再走上来。
grid-hazard = { $symbols } 表示危险物，可能有多个，也可能没有。你每走一步，它就向各个方向蔓延一步，但不会蔓延到墙里。路径上的每个格子都必须严格早于危险物到达。
grid-next =
    { $next ->
        [same] 每一步只能走到与当前格子符号相同的格子。
       *[different] 每一步只能走到与当前格子符号不同的格子。
    }
grid-next-listed = 从 { $from } 只能走到 { $symbols }。
grid-next-none = 从 { $from } 不能再移动。
grid-within = 与起点的距离超过 { $most } 的格子视为无法到达。
grid-one-off =
    { $rule ->
        [turns] 长度只计转弯次数：每改变一次方向计一次。出发和到达时的方向任意。
        [shield] `X` 表示陷阱，只有在走进 `%` 之后的 k 步内才能进入。每次走进 `%`，剩余步数都重置为 k。格子可以重复经过。
        [runs] 经过的格子（包括起点）必须先是 k 个同一种符号，再是 k 个另一种符号，依此类推；最后一段可以不足 k 个。格子可以重复经过。
       *[sinking] 只统计每个格子都与墙仅一步之隔的连通块。
    }
grid-region = 连通块是指能够互相到达的空地组成的极大集合。

## The output. `$slot` is a name in braces.

grid-print =
    { $each ->
        [query] 对于每个询问，
        [case] 对于每组数据，
       *[once] { "" }
    }{ $if_path ->
        [true] 如果有解，输出 { $lines }。
       *[false] 按以下格式逐行输出：{ $lines }。
    }
grid-slot =
    `{ $slot }` 表示{ $meaning ->
        [case] 这组数据的编号，从 1 开始。
        [moves] 最短路径的步数。
        [cells] 最短路径经过的格子数，包括起点和终点。
        [cost] 路径的最小代价，第一个格子不计代价。
        [cost-with-start] 路径的最小代价，包括第一个格子的代价。
        [turns] 路径的最少转弯次数。
        [walk-moves] 这条路径的步数。
        [walk-cells] 这条路径经过的格子数，包括起点和终点。
        [any-path] 任意一条最短路径。
        [any-walk] 任意一条步数不超过网格格子数的路径，不要求最短。
        [regions] 连通块的个数。
        [sizes] 各连通块的格子数，从小到大，每行一个。
        [largest] 最大连通块的格子数，没有连通块时为 0。
        [reached] 能到达的格子数，包括起点。
        [queried] 从询问的格子出发能到达的格子数，包括它自己。
        [farthest] 所有空地的距离的最大值。
        [distances] 各格子的距离，网格的每行占一行，相邻两个数之间用一个空格隔开。
       *[paint] 整个网格，格式与输入相同。
    }
grid-distance =
    一个格子的距离是指从起点到它的{ $measure ->
        [moves] 最短路径的步数。
        [cells] 最短路径经过的格子数，包括两端。
        [cost] 路径的最小代价，起点不计代价。
        [cost-with-start] 路径的最小代价，包括起点的代价。
       *[turns] 路径的最少转弯次数。
    }
grid-paint =
    其中，每格{ $reached ->
        [true] 能
       *[false] 无法
    }到达的空地都替换为 { $symbol }。
grid-letters = 路径用字母表示：D 表示向下，L 表示向左，R 表示向右，U 表示向上。
grid-if-no-path =
    { $question ->
        [distances] 无法到达的格子输出 `{ $answer }`。
        [farthest] 如果有空地无法到达，输出 `{ $answer }`。
       *[other] 如果无解，输出 `{ $answer }`。
    }

## Mistakes in a problem file.

grid-key-unknown = 没有配置项 `{ $key }`；最接近的是 `{ $nearest }`
grid-key-expected =
    `{ $key }` 的值{ $wanted ->
        [Text] 应为带引号的文本，除换行符和制表符外不能有控制字符
        [Texts] 应为一个列表，每项是带引号的文本
        [Flag] 应为 true 或 false
        [Symbols] 应为可见的 ASCII 符号，如 ".#" 或 ["0", "-1"]
        [Marks] 应为两个符号，先起点后终点，如 "SG"
        [Separator] 应为至多 4 个空格、制表符或标点，且不能出现在任何符号中；如果有符号由多个字符组成，则至少要有一个
        [Moves] 应为 "four"、"six"、"eight"、"knight"，或至多 64 种走法，如 [[1, 0], [0, 2]]，每种走法沿每个坐标轴至多移动 8 格
        [Costs] 应为 "digits"，或形如 {"{"} x = 2 {"}"} 的表
        [Next] 应为 "any"、"same"、"different"，或形如 {"{"} a = "bc" {"}"} 的表
        [Amount] 应为一个数，或 "k"
        [Counts] 应为形如 {"{"} S = [1, 5] {"}"} 的表
        [Paint] 应为形如 {"{"} reached = "*", unreached = "?" {"}"} 的表
        [Order] 应包含 D、L、R、U 各一次，如 DLRU
        [Doors] 应为和 `keys` 一样多的符号
        [Cell] 应包含 {"{row}"} 和 {"{col}"} 各一次，且任意两个数之间要有数字以外的字符
       *[SizeFirst] 只有在每组数据都以大小开头时才能是 "until-zeros"
    }
grid-key-out-of-range = 这里的 `{ $key }` 应为 { $least } 到 { $most } 的整数
grid-key-unknown-word = `{ $key }` 不能是 `{ $word }`；请填 { $words }
grid-key-two-roles = `{ $key }` 中的符号 `{ $symbol }` 已经在 `{ $other }` 中了；一个符号只能有一种含义，而且不设置时，`open` 是 "0"，`wall` 是 "1"
grid-key-unknown-symbol = `{ $key }` 需要符号 `{ $symbol }`，但网格中没有这个符号；请把它加到 `open` 或 `wall` 中
grid-key-needs-key = 这样设置 `{ $key }` 时，还需要配置项 `{ $other }`
grid-key-needs-field = 这样设置 `{ $key }` 时，输入中需要有字段 `{ $field }`；大小和数量要写在它们所描述的内容之前
grid-key-fields-clash = 输入中不能既有 `{ $first }` 又有 `{ $second }`
grid-key-shares-line = `{ $field }` 必须单独占一行
grid-key-clashes = `{ $key }` 和 `{ $other }` 的这两个值不能一起使用
grid-key-path-not-writable = 只有走四个方向、只有一层、只有一个起点，且除危险物外没有其他规则时，才能输出路径；请换一个 `question`（如 "length"），并配上相应的 `output`
grid-key-not-reversible = 连通块和询问要求每种走法都能原路返回，且除了双向都成立的 `next` 之外没有其他规则
grid-key-only-for-mazes = `{ $key }` 的这个值只适用于普通迷宫，即走四个方向、只有一个起点和一个终点；请换一个值
grid-key-foreign-slot = 在这个 `{ $key }` 中，花括号只能用于 { $slots }
grid-key-too-many-states = 对于这些规则，最大的网格太大了：搜索中格子与状态的组合最多只能有 { $most } 种

## Mistakes in an input.

grid-input-expected-number =
    这里应为{ $field }（{ $range }），但{ $ended ->
        [true] 输入已经结束
       *[false] 读到的是 { $found }
    }
grid-input-missing-zeros = 这里应为下一组数据或表示结束的 0，但输入已经结束
grid-input-missing-row = 这里应为网格的第 { $row } 行，但输入已经结束
grid-input-wrong-cell-count = 这里有 { $found } 个格子，而按网格的大小应有 { $wanted } 个
grid-input-not-a-symbol = `{ $found }` 不是合法的格子：符号只能是 { $symbols }
grid-input-listed-twice = 这个格子前面已经给出过了
grid-input-too-many-cases = 这组数据超出了 { $most } 组的上限
grid-input-too-many-cells = 算上这组数据，输入的格子总数超过了 { $most }
grid-input-wrong-count = 从这里开始的这组数据中，符号为 { $symbols } 的格子有 { $found } 个，而数量应为 { $range }
grid-input-unpaired-portal = 从这里开始的这组数据中，传送门 `{ $symbol }` 不是恰好出现两次
grid-input-wrong-symbol = 从这里开始的这组数据中，格子 { $cell }（从 1 开始编号）必须是 { $symbols }
grid-input-same-ends = 从这里开始的这组数据中，起点和终点不能相同
grid-input-no-path = 从这里开始的这组数据无解，而题目保证有解
grid-input-region-too-large = 从这里开始的这组数据中，有一个连通块有 { $found } 个格子，而最多只能有 { $most } 个
grid-input-unreached-regions = 从这里开始的这组数据中，无法到达的连通块有 { $found } 个，而应该恰好有 1 个
