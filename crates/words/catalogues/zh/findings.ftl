### The faulty line, and what shows it.

finding-line = 第 { $line } 行
finding-lines = 第 { $line } 行，或第 { $others } 行
finding-at = { $place }：{ $what }
finding-declared = 在这里声明
finding-also = 或者是这里
finding-input = 能暴露这个问题的最小输入，来自测试点 { $name }：
finding-input-too-long = 测试点 { $name } 能暴露这个问题；--case { $name } 可以显示它的输入。
finding-searching = 正在查找出错的代码行
finding-lucky = 程序只是碰巧通过：{ $alarm }

fix-withheld = 这一行稍作修改，就能通过全部 { $count } 个测试点
fix-withheld-with-other = 这一行和另一处都稍作修改，就能通过全部 { $count } 个测试点
fix-withheld-improves = 这一行稍作修改，通过的测试点就能从 { $before } 个增加到 { $after } 个；其余的未通过另有原因
fix-withheld-leaves-limits = 这一行稍作修改，就能通过前 { $count } 个测试点；之后会超出时空限制
fix-withheld-leaves-writing = 这一行稍作修改，答案就全对了，不过有些的格式仍然不对
fix-leaves-limits = 这样修改后能通过前 { $count } 个测试点。之后会超出时空限制，所以还要降低搜索的开销：
fix-leaves-writing = 这样修改后答案就全对了，不过有些的格式仍然不对：
fix-improves = 这样修改后，通过的测试点从 { $before } 个增加到 { $after } 个；其余的未通过另有原因：
fix-passes = 这样修改后能通过全部 { $count } 个测试点：
fix-passes-with-other = 两处都修改后能通过全部 { $count } 个测试点：
fix-replace = `{ $old }` 应该是 `{ $new }`
fix-directions = 四个方向的顺序，或者它们的偏移量和字母，不符合题目的要求
fix-reading = 读入的方式和输入格式不符
fix-ends = 起点和终点的读入顺序或编号方式和输入不符
fix-scans-list = `in` 每次都要扫描整个列表，而集合（set）不用
fix-symbol = 符号用错了
fix-shared-rows = 这里的每一行都是同一个列表，所以改一个格子就会改掉一整列
fix-bounds-last = 还没判断是否越界，就访问了这个格子
fix-idiom = 这种写法在这门语言里的含义和你想的不一样
fix-too-small = 对于最大的迷宫，这里开得太小了
fix-too-large = 这里开得远远超过最大的迷宫所需，把内存占满了
fix-unset = 这个变量还没赋值就被使用了
fix-name = 名字用错了
fix-off-by-one = 这里差了 1
fix-operator = 运算符用错了
fix-mark = 必须在走进格子或入队时立刻标记
fix-unmark = 调用之前做的修改，调用之后必须恢复
fix-missing = 少了一条语句
fix-sequence = 这一步执行的时机不对
fix-condition = 这个判断少了一个条件，或者多了一个条件
fix-constant = 值用错了
fix-surplus = 这条语句是多余的

symptom-endless-loop = 这里是死循环：在一个有 { $cells } 格空地的迷宫上，它已经循环了 { $turns } 次
symptom-endless-recursion = 递归停不下来：在一个有 { $cells } 格空地的迷宫上，这一行已经执行了 { $calls } 次，比试遍所有路径所需的还多
symptom-every-path = 这个搜索会试遍所有路径：在一个有 { $cells } 格空地的迷宫上，这一行已经执行了 { $calls } 次。BFS 对每个格子只访问一次
symptom-pushes-again = 格子在反复入队：在一个有 { $cells } 格空地的迷宫上，这一行已经执行了 { $pushes } 次。请在入队时标记
symptom-copies-path = 这一行每走一步都复制整条路径，去掉它程序就不会超出时空限制。请只记录走到每个格子的最后一步，最后再一次性还原路径

habit-row-as-number = 这里读的是一个数，但同一行的格子是连在一起的，所以会读掉一整行。请逐个字符读入
habit-line-ends = 这里把每行末尾的换行符也当成格子读了进来：输入中没有换行符时，答案是对的
habit-heap = 路径是最短的，但不是字典序最小的，而堆不会保持距离相同的格子的先后顺序。普通队列可以
habit-goes-deep = 这个搜索一条路走到底，走过的格子不再走，所以找到的路径不一定最短。BFS 能找到最短的
habit-from-goal = 这个循环在从终点往回走时，才在同样好的方向中做选择，所以最先定下的是最后一步。应该先定第一步
habit-one-way = 这里只从上方和左方递推，但路径也可能向上或向左走。BFS 会尝试全部四个方向
habit-starts-on-wall = 即使起点是墙，搜索也会从这里开始。请先判断起点
habit-ends-on-wall = 即使终点是墙，这里也算作到达。请先判断是不是墙
habit-only-neighbours = 只有相邻的格子才会经过这个判断，所以起点永远不会被认作终点。请对起点也做判断
habit-denies-empty-path = 起点就是终点时，这里会判为无解。0 步的路径也是路径
habit-misses-no-path = 这里是对无解的判断，而无解的迷宫没有通过
habit-prints-anyway = 答案在这里输出，但没有哪一行代码输出题目在无解时要求的内容
habit-ends-silently = 搜索找不到路径时会运行到这里，但没有哪一行代码输出题目在这时要求的内容
habit-assigns-in-test = `=` 是给变量赋值，所以这个判断的结果永远一样。比较要用 `==`
