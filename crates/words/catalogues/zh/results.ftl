### What came of a run, and the reports on it.

stop-cpu = 程序使用的 CPU 时间超过了 { $seconds } 秒
stop-wall = 程序过了 { $seconds } 秒还没有结束；看看它是不是在休眠或等待
stop-memory = 程序需要的内存超过了 { $mib } MiB
stop-output = 程序的输出超过了 { $mib } MiB
stop-printed = 程序输出的末尾：
stop-errors = 程序标准错误输出的末尾：
trouble-solver = 求解器出错了：它的结果和教科书上的 BFS 不一致
trouble-flags = 请加上 { $flags }
verdict-name = { $code ->
    [AC] 答案正确
    [WA] 答案错误
    [TLE] 运行超时
    [MLE] 内存超限
    [OLE] 输出超限
    [RE] 运行时错误
    [CE] 编译错误
   *[FAIL] 评测出错
}

note-other-output = 程序除了答案还输出了别的内容。原题是填空题，所以这里允许；但在 OJ 上不能通过
note-stopped-early = 未通过的测试点耗时较长，所以有 { $count } 个测试点没有运行；--keep-going 可以运行所有测试点
note-fails-ordinary = 程序有 { $count } 个普通测试点未通过且耗时较长，所以得 0 分，其余的没有运行；--keep-going 可以运行所有测试点

## Text

text-on-case = { $verdict }：测试点 { $name }
text-on-cases = { $verdict }：共 { $count } 个测试点，最小的是 { $name }
text-on-some-cases = { $verdict }：共 { $count } 个测试点，如 { $name }
text-unlisted = 还有 { $count } 个，可以用 --format json 列出
text-right = { $verdict } 答案正确
text-published = { $verdict } 与 { $problem } 公布的答案一致
text-input = 输入
text-expected = 标准答案
text-printed = 你的输出
text-cause = 原因：
text-likely-cause = 可能的原因：
text-counts = { $passed } 个通过，{ $failed } 个未通过
text-not-run = { $counts }，{ $count } 个未运行
text-on-problem = 题目 { $problem }：{ $counts }
text-passed-all = { $count } 个程序中有 { $passed } 个通过了全部测试点

column-program = 程序
column-score = 得分
column-result = 结果
column-diagnosis = 诊断

diff-right = - 正确
diff-given = + 实际
diff-from-line = 从第 { $line } 行起：
diff-character = 第 { $column } 个字符

## The page

page-title = 迷宫评测报告
page-problem = 题目：{ $problem }。
page-squares = 每个方块是一个测试点；点击可以查看未通过的原因。
page-passed = 通过
page-miswritten = 答案对但格式错
page-failed = 未通过
page-program = 程序
page-score = 得分
page-result = 结果
page-cases = 测试点与诊断
page-note = 提示：{ $note }
page-first-difference = 第一处不同在第 { $line } 行第 { $column } 个字符。
page-only-first = 只画出了前 { $count } 个未通过的测试点；--format json 可以列出全部。
text-drawn-case = 测试点 { $name }：

## The programs that a problem names

trouble-not-built = { $role ->
        [Reference] 标程 { $name } 无法编译：{ $cause }
        [Generator] 数据生成器 { $name } 无法编译：{ $cause }
       *[Checker] checker { $name } 无法编译：{ $cause }
    }
trouble-stopped = { $role ->
        [Reference] 标程 { $name } 运行失败：{ $ending }
       *[Generator] 数据生成器 { $name } 运行失败：{ $ending }
    }
trouble-given = { $role ->
        [Reference] 它的输入的开头：
       *[Generator] 它的种子：
    }
trouble-checker = { $silent ->
        [true] 题目的 checker 运行失败。判定输出正确时，它的退出码必须是 0；判定输出错误时，必须是 1 或 2
       *[false] 题目的 checker 运行失败：{ $comment }
    }
