### Files, problems and cases that cannot be used.

file-standard-input = 标准输入
file-cannot-read = 无法读取 { $name }：{ $cause }
file-cannot-write = 无法写入 { $name }：{ $cause }
file-is-folder = { $name } 是文件夹，不是文件
file-too-long = { $name } 超过了 { $mib } MiB 的上限
file-would-overwrite = { $name } 已存在，而且内容不同；加上 --force 可以覆盖它
file-mistake = { $name }：{ $mistake }
file-mistake-in-line = { $name }，第 { $line } 行：{ $mistake }
file-mistake-at = { $name }，第 { $line } 行第 { $column } 列：{ $mistake }
file-help = 建议：{ $remedy }

choice-unknown-problem = { $unknown }。`judge problems` 可以列出所有题目
choice-size = { $id } 的大小不能是 { $size }：{ $conflict }
choice-layout = --header 不适用于本题：{ $conflict }
choice-open = { $id } 规定空地是 `{ $open }`，所以不能用 --open
choice-maze-option = { $id } 不是普通迷宫题，所以不能用 --order、--size、--from、--to、--open、--header 和 --spaced。可以用题目文件来修改它
choice-not-a-maze = 这里需要走四个方向的迷宫，而 { $id } 的输入不是
choice-no-inputs = 不知道 { $id } 的输入是什么样的。请用 --cases 给 `judge run` 一个文件夹，或者在题目文件中用 `generator` 指定数据生成器
choice-no-answers = 无从得到 { $id } 的答案。请用 --cases 给 `judge run` 一个带答案的文件夹，或者在题目文件中用 `reference` 指定标程
choice-needs-checker = { $id } 接受多条路径中的任意一条，所以正确程序的输出也可能和标程不同。请去掉标程，或者再提供一个 checker
choice-end-outside = { $flag } { $cell } 在 { $size } 的迷宫之外

cases-none = { $name } 下没有测试点：一个测试点由 NAME.in 和 NAME.ans 组成。`judge gen` 可以生成一些
case-no-answer = 这个测试点没有答案；`judge DIR --bless` 可以生成 { $name }
case-no-answer-to-trust = 这个测试点没有答案；请补上 { $name }
case-no-input = 这个答案旁边没有对应的输入
case-wrong-answer = 这个测试点的标准答案是错的（{ $reason }）：{ $fault }

solve-too-many-paths = 列出所有路径需要超过 { $moves } 步，或者要搜索好几秒
solve-gave-up-counted = { $gaveup }，所以它目前找到的最优解不一定是答案。回溯必须走遍每一条不重复经过格子的路径，而这个迷宫有 { $paths } 条。BFS 对每个格子只访问一次：请用 --solver bfs
solve-gave-up = { $gaveup }，所以它目前找到的最优解不一定是答案。回溯必须走遍每一条不重复经过格子的路径，包括死路，而路径的条数随环的数量指数增长。BFS 对每个格子只访问一次：请用 --solver bfs
solve-no-maze = { $light ->
        [true] 没有找到既满足 { $id } 的数据范围和保证、路径又少到可以回溯的迷宫
       *[false] 没有找到满足 { $id } 的数据范围和保证的迷宫
    }
