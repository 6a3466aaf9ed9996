### Exporting a problem to another judge.

## Why nothing is exported.

export-no-cases = 没有可导出的测试点
export-two-problems = 一次只能导出一道题，而测试点 { $first } 和 { $other } 属于两道题；请把每个文件夹分开导出
export-limits = 这些测试点需要把数据范围设为 { $size }：{ $cause }
export-sample = 无法求解题目的样例：{ $cause }
export-no-solution = ICPC 题目包需要一份能通过的标程，但我们的标程用的是回溯，而测试点 { $case } 的路径太多，会超时
export-too-big =
    { $is_zipped ->
        [true] 导出的内容压缩后有 { $mib } MiB，而该 OJ 最多接受 { $most_mib } MiB；请减少迷宫的数量，或改用小一些的迷宫
       *[false] 导出的内容解压后有 { $mib } MiB，而该 OJ 最多接受 { $most_mib } MiB；请减少迷宫的数量，或改用小一些的迷宫
    }
export-exists = { $path } 已存在；请换一个 --out
export-not-empty = { $path } 不是空的；请换一个 --out
export-is-folder = { $path } 是文件夹；请给 --out 一个 zip 文件名
export-cannot-write = 无法写入 { $path }：{ $cause }

## What the user must know, or do on the other judge.

export-suite-cut = { $judge } 默认最多容纳 { $room } 个测试点，已从全部 { $count } 个中选出这么多
export-too-many-cases = { $judge } 默认最多容纳 { $room } 个测试点，而你的 { $count } 个已全部写入
export-solution-left-out = 没有导出 { $path }：这份标程用的是回溯，而测试点 { $case } 的路径太多，会超时
export-hydro-time = 时间限制超过 { $most } 秒时，Hydro 默认会取消 Java 和 Python 的评测；可以用 --time-limit 修改
export-hydro-memory = Hydro 默认不接受超过 { $most_mib } MiB 的内存限制；可以用 --memory-limit 修改
export-luogu-time = 洛谷不给较慢的语言额外的时间，所以所有语言的时间限制都按这里最慢的语言设为 { $time } 秒；如果只用 C 和 C++，请调低 config.yml 中的 timeLimit
export-luogu-tag = 请给题目加上“Special Judge”标签，否则洛谷不会使用它的 checker
export-oj-checker = 正确的输出不止一种：请编译 extras/checker.cpp，并用 --judge-command 把它交给 `oj test`
export-kattis-name = 要用于 Kattis 和 verifyproblem，名字只能包含 a 到 z 和 0 到 9
export-refused-name = DOMjudge 和 Kattis 都不接受这个名字；请改用只含 a 到 z 和 0 到 9 的名字，如 maze.zip

## The statement. Backticks quote symbols.

export-title = 迷宫
export-story = 迷宫是一个由空地和墙组成的网格，其中有一个起点和一个终点。
export-task =
    { $question ->
        [Reachable] 请判断是否存在从起点到终点的路径。
        [Length] 请求出最短路径的长度。
        [SmallestPath] 请求出最短路径中字典序最小的一条。
        [AnyPath] 请求出任意一条最短路径。
        [CountPaths] 请求出路径的条数。
       *[AllPaths] 请求出所有路径。
    }
export-input = 输入格式
export-output = 输出格式
export-sample-heading = 样例
export-sample-input = 样例输入
export-sample-output = 样例输出
export-in-turn = 依次输出每个迷宫的答案，每个答案另起一行。
export-other-output = 可以输出其他内容，只要它们不会被当成另一个答案。
export-letter-case = 请注意区分大小写。
export-no-reference = ICPC 题目包需要一份能通过的标程。请在题目文件中用 `reference` 指定
export-no-checker = 本题的正确答案不唯一，所以 OJ 需要一个用 C++ 写的 checker。请在题目文件中用 `checker` 指定
