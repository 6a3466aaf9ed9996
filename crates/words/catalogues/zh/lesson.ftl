### The page that replays BFS and DFS. Messages that hold a tag, or that end the lesson, are HTML.

lesson-too-big = { $size } 的迷宫太大，网页放不下：格子数最多相当于 { $limit }

## The frame.

lesson-language = zh-CN
lesson-title = { $title }：BFS 与 DFS
lesson-subtitle = { $size }，从 { $start } 到 { $goal }，按 { $order } 的顺序尝试方向
lesson-no-script = 本页面需要 JavaScript 才能回放搜索过程。
lesson-your-answer = 你的答案
lesson-see-answer = 在迷宫中查看
lesson-steps-explained = 每一步，BFS 从队列中取出一个格子，并把新的相邻格子入队；DFS 走进一个格子，或从一个格子回溯。一条路径走到终点，才算试过。
lesson-cut = 本页面只记录了 DFS 的前 { $steps } 步。
lesson-keys = 指向或点按一个格子，可以查看它的距离。<kbd>空格</kbd> 播放或暂停，<kbd>←</kbd> <kbd>→</kbd> 单步，<kbd>Home</kbd> <kbd>End</kbd> 跳到开头或结尾，<kbd>−</kbd> <kbd>+</kbd> 调整速度。按 <kbd>Tab</kbd> 选中迷宫后，可以用方向键在格子间移动。

## The controls.

lesson-playback = 播放控制
lesson-play = 播放
lesson-pause = 暂停
lesson-first = 跳到开头
lesson-back = 上一步
lesson-forward = 下一步
lesson-last = 跳到结尾
lesson-slider = 步数
lesson-speed = 速度
lesson-clock = 第 { $step } / { $steps } 步
lesson-rate-then-faster = { $rate }，BFS 结束后加快
lesson-rate = { $count } 步/秒

## The two panels.

lesson-bfs = 广度优先搜索
lesson-bfs-idea = 由近到远，每个格子只访问一次。
lesson-bfs-board = 广度优先搜索中的迷宫。用方向键可以查看各个格子。
lesson-bfs-visited = 已访问（按距离）
lesson-bfs-waiting = 在队列中
lesson-bfs-best = 最短路径
lesson-bfs-queue = <b>队列</b>长 { $length }，队首在前
lesson-dfs = 深度优先搜索
lesson-dfs-idea = 一次走一条路径，直到全部试完。
lesson-dfs-board = 深度优先搜索中的迷宫。用方向键可以查看各个格子。
lesson-dfs-visited = 已访问（按次数）
lesson-dfs-waiting = 在栈中
lesson-dfs-best = 目前最优
lesson-dfs-stack = <b>栈</b>深 { $length }，栈顶在前
lesson-visited = 访问的格子
lesson-repeats = 重复访问
lesson-paths-tried = 试过的路径
lesson-best-length = 最优长度

## What a step did.

lesson-bfs-walled = 起点是墙，所以无解。
lesson-bfs-begins = 一开始，队列里只有起点。
lesson-bfs-adds = 取出距离为 { $distance } 的 { $cell }，把 { $cells } 入队。
lesson-bfs-adds-nothing = 取出距离为 { $distance } 的 { $cell }，没有新的格子入队。
lesson-bfs-found = 在第 { $step } 步结束：第一条到达终点的路径就是最短路径。
lesson-bfs-no-path = 在第 { $step } 步结束：队列空了，所以无解。
lesson-dfs-walled = 起点或终点是墙，所以无解。
lesson-dfs-begins = 一开始，栈是空的。
lesson-dfs-goes-on = 走到 { $cell }，深度为 { $depth }。
lesson-dfs-backs-up = 那里没有别的路可试了，回溯到 { $cell }。
lesson-dfs-arrives-best = 走了 { $count } 步到达终点：这是目前最优的。
lesson-dfs-arrives = 走了 { $count } 步到达终点：不比之前的更优。
lesson-dfs-cut = 记录到此为止，但 DFS 还没有结束。
lesson-dfs-found = 在第 { $step } 步结束：所有路径都试过了。
lesson-dfs-no-path = 在第 { $step } 步结束：没有路能到达终点。

## The cell that is pointed at.

lesson-cell-wall = { $cell } 是墙
lesson-cell-unreachable = 从起点无法到达 { $cell }
lesson-cell-distance = { $cell } 距起点 { $count } 步
lesson-cell-visited = BFS 只在第 { $step } 步访问它一次。
lesson-cell-unvisited = BFS 还没搜到这里就结束了。
lesson-cell-entered = DFS 目前已经走进它 { $count } 次。

## The findings that end the lesson.

lesson-findings = 搜索结果
lesson-teaser = 一共有多少条路径？DFS 全部走完要多久？播放到最后，或者 <button id="skip">直接看答案</button>
lesson-every-digit = 完整数字
lesson-answer = 答案
lesson-answer-none = 无解
lesson-answer-sure = BFS 搜索 { $steps } 步后就确定了答案。
lesson-answer-none-sure = 无法到达终点。BFS 搜索 { $steps } 步后就确定了这一点。
lesson-shortest-paths = 最短路径的条数
lesson-shortest-tie = 它们在 { $cell } 第一次分开：走 { $first } 或 { $other } 都是最短的，按 { $order } 的顺序选 { $first }。
lesson-path = 路径（单击即可全选）
lesson-all-paths = 不重复经过格子的路径总数
lesson-all-paths-walked = DFS 必须把每一条都走完，才能确定哪条最短。
lesson-not-counted = 未统计
lesson-too-wide = 这个迷宫太宽，无法很快数完。至少有 { $paths } 条。
lesson-dfs-unfinished = 还没有结束
lesson-dfs-dead-ends = 要确定无路可走，DFS 必须把通向每条死路的每种走法都试一遍。搜索 { $steps } 步后，它仍未结束。
lesson-dfs-needs = DFS 需要
lesson-dfs-time = 按每秒 { $speed } 步计算，用时：{ $time }。
lesson-dfs-needs-at-least = DFS 至少需要
lesson-dfs-least-time = 这是按每秒 { $speed } 步、每条已知路径只花两步计算的：死路可能让实际用时长得多。搜索 { $steps } 步后，它试过了 { $paths } 条路径。

## Quantities.

lesson-moves = { $count } 步
lesson-steps = { $count } 步
lesson-millions = { $count } × 10<sup>6</sup>
lesson-billions = { $count } × 10<sup>9</sup>
lesson-instant = 不到 1 毫秒
lesson-time =
    { $unit ->
        [millisecond] { $count } 毫秒
        [second] { $count } 秒
        [minute] { $count } 分钟
        [hour] { $count } 小时
        [day] { $count } 天
       *[year] { $count } 年
    }
