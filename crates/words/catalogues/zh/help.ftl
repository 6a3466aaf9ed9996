### The command line's help. An option's text is `help-COMMAND--OPTION`, or `help--OPTION` if shared.

help-judge =
    竞赛迷宫题的评测器，能告诉你答案为什么错。

    不带命令时，用内置的求解器并行求解 DIR 下的每个测试点，并把输出与标准答案比较。
help-judge-examples =
    示例：
      judge                      评测 cases/ 下的每个测试点
      judge run sol.cpp          评测你的程序，看看它错在哪里
      judge solve maze.txt       输出字典序最小的最短路径

    退出码：0 表示全部正确；1 表示答案或程序有错；2 表示其他情况。
help-judge--dir = 存放测试点的文件夹：成对的 NAME.in 和 NAME.ans，可以在任意一层子文件夹中
help-judge--bless = 补上缺少的答案；不会覆盖已有的答案

help-ui = 在浏览器里打开网页，评测程序、检查答案
help-ui--port = 在 127.0.0.1 上监听的端口 [默认：任意空闲端口]
help-ui--no-open = 只显示网址，不打开浏览器

help-doctor = 检查找到了哪些编译器、能不能用，以及能否启用沙箱
help-doctor--config = 补充其他语言的配置表 [默认：配置目录下的 maze-judge/languages.toml]

help-help = 显示某个命令的帮助

help-run = 用题目的测试数据评测程序，并说明未通过的原因
help-run-examples =
    示例：
      judge run sol.cpp
      judge run Main.java --problem cses-1193
      judge run class/ --html report.html
      judge run --problem maze -- node sol.js
help-run--sources = C、C++、Java、Python 或 Rust 的源文件；给出文件夹则表示其中的源文件
help-run--cases = 评测这个文件夹中的测试点或这一个测试点，而不用题目内置的测试数据
help-run--case = 只运行一个测试点，并显示它的输入、标准答案和程序的输出
help-run--explain = 对源代码讲解到什么程度：不讲解、指出出错的行，或者连改法一起给出
help-run--watch = 每次保存后重新评测
help-run--keep-going = 运行所有测试点，不管有多少个超时

help-grade = 批改全班：从教学平台导出的 zip 生成成绩表和每个学生的反馈
help-grade-examples =
    示例：
      judge grade 作业.zip --out 成绩 --roster 名单.xlsx --problem luogu-p1746
help-grade--class = 文件夹或 zip，里面每个学生有一个文件、文件夹或 zip
help-grade--out = 存放结果的文件夹。再次运行时只评测有变化的作业
help-grade--roster = 有学号和姓名的 Excel 或 CSV 名单，这样没交的学生也有一行
help-grade--cases = 评测这个文件夹中的测试点，而不用题目内置的测试数据
help-grade--explain = 对学生讲解到什么程度：不讲解、指出出错的行，或者连改法一起给出

help-stress = 对拍：寻找让程序出错的输入，并把它缩小
help-stress-examples =
    示例：
      judge stress sol.py --problem maze --save small.in
      judge stress sol.cpp --against brute.cpp --gen gen.py
help-stress--source = 一个 C、C++、Java、Python 或 Rust 的源文件
help-stress--against = 能给出正确答案的程序，比如暴力程序
help-stress--generator = 数据生成器：以种子为参数，输出一份输入。再加上 --against，任何题目都能对拍
help-stress--checker = 按 testlib 的约定判定输出是否正确的程序
help-stress--seconds = 对拍多长时间
help-stress--seed = 种子相同，尝试的迷宫就相同 [默认：新的种子]
help-stress--save = 保存出错的输入；保存为 NAME.in 时还会生成 NAME.ans

help-solve = 输出一个迷宫的答案
help-solve-examples =
    示例：
      judge solve maze.txt
      judge solve maze.txt --from 1,1 --to 3,4 --order RDLU

help-check = 指出一个答案错在哪里
help-check-examples =
    示例：
      judge check maze.txt --answer DRRURRDDDR
      { "./sol" } < maze.txt | judge check maze.txt
      judge check --answer DDDDRRUR...     与 lanqiao-2019 公布的答案比较
help-check--maze = 迷宫；不给出时，与公布的答案比较
help-check--answer-file = 存放答案的文件 [默认：标准输入]
help-check--answer = 答案本身；可以折行、带引号或带说明文字

help-count = 统计最短路径的条数，或所有不重复经过格子的路径的条数
help-count-examples =
    示例：
      judge count --all maze.txt
help-count--all = 统计所有不重复经过格子的路径，也就是 DFS 回溯必须走遍的路径

help-show = 画出迷宫和路径，或生成演示 DFS 和 BFS 过程的网页
help-show-examples =
    示例：
      judge show maze.txt --answer RRDD
      judge show maze.txt --html lesson.html
help-show--answer = 某人的答案，会叠加在正确答案上显示
help-show--svg = 改为把图写入文件
help-show--html = 生成一个网页，并排演示 DFS 和 BFS 在这个迷宫上的过程

help-problems = 列出或搜索内置题目，或查看一道题的题面
help-problems-examples =
    示例：
      judge problems luogu
      judge problems cses-1193
help-problems--problem = 要查看的题目，或要在题号和标题中查找的词
help-problems--toml = 以题目文件的形式输出，可以在此基础上编写自己的题目

help-export = 把题目和测试数据导出给其他 OJ
help-export-examples =
    示例：
      judge export --to icpc --problem cses-1193 --out labyrinth
      judge export --to luogu --cases my-mazes/ --out data.zip
help-export--to = 导出给哪个 OJ：icpc 是 DOMjudge 和 Kattis 的题目包，可以是文件夹或 .zip；hydro 和 luogu 是 zip 压缩包；plain 是存放 .in 和 .out 文件的文件夹，供 `oj test` 和本评测器使用
help-export--out = 一个还不存在的文件，或者一个新的或空的文件夹
help-export--cases = 导出这些测试点，而不用题目内置的测试数据

help-gen = 生成有解的迷宫及其答案
help-gen-examples =
    示例：
      judge gen --family caves --size 101x101 --count 5 --seed 1 --out cases/caves
help-gen--size = 每个迷宫的大小 [默认：30x50，或题目允许的最接近的大小]
help-gen--count = 生成多少个迷宫
help-gen--seed = 种子相同，在任何机器上生成的文件都完全相同 [默认：新的种子]
help-gen--family = open、random、randomN（墙占百分之 N）、backtracker、kruskal、braided、rooms、caves、serpentine-h、serpentine-v 或 spiral [默认：混合]
help-gen--density = 随机放墙，墙占所有格子的比例：0.3 或 30
help-gen--problem = 生成这道题的输入，并附上指明题目的 problem.toml
help-gen--out = 写入哪个文件夹 [默认：cases/fresh，指定题目时为 cases/ID]

help-completions = 输出用于补全命令和选项的脚本
help-completions-examples =
    示例：
      judge completions bash > ~/.local/share/bash-completion/completions/judge
help-completions--shell = 在哪种 shell 中补全

help--maze = 迷宫；`-` 表示标准输入
help--command = 改为评测这条命令
help--solver = 使用哪种搜索：fast 是优化过的搜索，bfs 是教科书上的队列写法，dfs 是回溯枚举所有路径，遇到大迷宫会放弃
help--jobs = 同时处理多少个测试点 [默认：每个 CPU 核心一个]
help--force = 覆盖已存在且内容不同的文件
help--help = 显示这份帮助
help--version = 显示版本

help-everywhere = 所有命令通用
help-everywhere--lang = 提示信息的语言 [默认：跟随系统]
help-everywhere--no-sandbox = 不用沙箱，也不询问：程序和你一样能访问文件和网络

help-reading = 读入迷宫
help-reading--problem = 内置题目或题目文件，采用它的输入输出格式
help-reading--order = 比较字典序时各方向的顺序 [默认：DLRU]
help-reading--from = 起点，从 1 开始编号 [默认：标出的格子，或左上角]
help-reading--to = 终点，从 1 开始编号 [默认：标出的格子，或右下角]
help-reading--open = 表示空地的符号
help-reading--size = 迷宫的大小，在无法从文件确定时使用

help-problem = 题目
help-problem--problem = 内置题目（见 `judge problems`）或题目文件 [默认：lanqiao-2019]
help-problem--order = 比较字典序时各方向的顺序 [默认：按题目规定]
help-problem--size = 让每个迷宫都是这个大小
help-problem--header = 换一种方式给出迷宫的大小：none、rows-cols 或 cols-rows
help-problem--spaced = 在相邻两个格子之间加一个空格
help-problem--time-limit = 每个测试点的 CPU 时间限制，不含给较慢语言的额外时间 [默认：按题目规定]
help-problem--memory-limit = 每个测试点的内存限制 [默认：按题目规定]

help-running = 运行程序
help-running--input-file = 程序读入迷宫时打开的文件名，在从源代码看不出来时使用
help-running--output-file = 程序写入答案的文件名
help-running--allow-read = 允许程序额外读取这个文件或文件夹
help-running--config = 其他编程语言的配置表 [默认：你的配置文件夹中的 maze-judge/languages.toml]

help-reports = 报告
help-reports--format = 输出什么：text 供人阅读，json 每个程序一行，junit 用于持续集成，csv 用于电子表格
help-reports--html = 另外生成一个网页，画出每个未通过的测试点
help-reports--output = 把报告写进这个文件，不输出到屏幕
