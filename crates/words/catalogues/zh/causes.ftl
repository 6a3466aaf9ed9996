### Why a program fails.

cause-either = 不止一种错误会得到这样的输出。可能是：{ $first }。也可能是：{ $others }
cause-of-some = 只看 { $verdict } 的测试点，{ $cause }
cause-or = { $first }。也可能是：{ $second }
cause-besides = { $slip }；此外，{ $search }
cause-with-order = { $cause }（尝试方向的顺序是 { $orders }）

## How it searches

search-order = 你的输出和按 { $orders } 的顺序搜索的结果一致；请按 { $right } 的顺序尝试各个方向
search-from-goal = 路径一样短时，程序是从终点往回按 { $orders } 的顺序选的，而字典序必须从起点比起；请先求出各格到终点的距离，再从起点往前走
search-last-parent = 格子的前驱被后来一条同样长的路径覆盖了；请在入队时标记，并保留第一次记下的前驱
search-stack = 你的输出和把 BFS 的队列换成栈之后的结果一致
search-first-found = 你输出的是 DFS 找到的第一条路径，它不一定最短
search-keeps-marks = 你的输出和“走过的格子不再走”的 DFS 一致，这样会错过到达该格子的更短走法
search-without = 搜索从不向 { $moves } 走，而路径可能需要这样走
search-ignores-walls = 搜索没有理会墙：输出和迷宫里没有墙时一样
search-swaps-symbols = 空地和墙的符号弄反了
search-skips-start = 没有判断起点是不是墙
search-skips-goal = 没有判断终点是不是墙
search-corners = 搜索是从一个角走到另一个角，没有用给定的起点和终点
search-last-line = 搜索走到终点所在的行或列就停了；判断终点时，行和列必须都相等
search-diagonal = 搜索还会斜着走，而本题只能走四个方向
search-column-first = 起点和终点读成了先列后行；应该是先行后列
search-ends-too-far = 起点和终点的坐标从 1 开始编号，程序却当成从 0 开始
search-ends-too-near = 起点和终点的坐标从 0 开始编号，程序却当成从 1 开始
search-never-unmarks = 回溯时没有取消格子的标记
search-start-unmarked = 起点没有标记，所以路径会再次经过起点

## How it prints

slip-reversed = 路径反了：从终点往回记录之后，没有翻转过来
slip-first-missing = { $cells ->
        [true] 漏掉了第一个格子
       *[false] 漏掉了第一步
    }
slip-last-missing = { $cells ->
        [true] 漏掉了最后一个格子
       *[false] 漏掉了最后一步
    }
slip-stops-at-edge = 倒推路径时，走到第一行或第一列就停了，没有走到起点
slip-backwards = 起点和终点弄反了：路径是从终点走到起点的
slip-relabelled = 字母和方向没有对上：方向 { $moves } 被输出成了 { $letters }
slip-count-too-many = 每次的计数都多了 1
slip-count-too-few = 每次的计数都少了 1
slip-counts-cells = 长度算的是格子数，应该算步数：要减 1
slip-counts-moves = 长度算的是步数，应该算格子数：要加 1
slip-length-too-many = 每次的长度都多了 1
slip-length-too-few = 每次的长度都少了 1
slip-shifted = 行和列是从 { $used } 开始编号的，应该从 { $right } 开始
slip-column-first = 格子的坐标输出成了先列后行；应该是先行后列

## What the failing mazes have in common

pattern-cut-off = 每条路径都在 { $moves } 步之后被截断了；看看缓冲区是不是开小了
pattern-never-finds = 程序从来找不到路径。看看判断空地时是不是在和字符 `{ $open }` 比较，终点有没有算作空地
pattern-later-mazes = 程序只在一份输入的第一个迷宫之后出错；看看多组数据之间是不是全都清空了
pattern-start-is-goal = 程序只在起点就是终点时出错；看看是不是只在入队时才判断终点
pattern-no-path = 程序只在无解时出错；这时应该输出 `{ $answer }`
pattern-long-paths = 程序只在路径超过 { $moves } 步时出错；看看缓冲区、计数器、递归深度限制或“无穷大”是不是太小，或者是不是每走一步都复制了路径
pattern-large-mazes = 程序只在迷宫超过 { $cells } 个格子时出错；看看是不是数组开小了，或者搜索太慢
pattern-not-square = 程序只在迷宫不是正方形时出错；看看是不是把行和列弄反了

## What it reads

cause-reads-nothing = 程序没有从标准输入读任何内容，对每个迷宫的输出都一样。如果它读的是文件，请用 --input-file 指定文件名
cause-other-problem = { $right ->
        [true] 程序做的似乎是另一道题（{ $title }）：请用 --problem { $id } 评测
       *[false] 程序按另一道题（{ $title }）的格式读入，输出也接近那道题的答案：请用 --problem { $id } 评测
    }
misreads = 程序的读入方式与本题不符：{ $how }
misreads-spaced = 它似乎把每个格子当作一个数来读，但同一行的格子是连在一起的，读一个数就会读掉一整行；请逐个字符读入
misreads-size = 不管给的迷宫多大，它似乎都只按 { $size } 来读
misreads-no-header = 它似乎一上来就读迷宫的各行，但输入的开头是迷宫的大小
misreads-rows-cols = 它似乎先读行数、再读列数，但本题输入的开头不是这样
misreads-cols-rows = 它似乎先读列数、再读行数，但本题输入的开头不是这样
misreads-if-set-so = 如果你做的题就是这种格式，请加上 { $flags } 评测

## One answer for every maze

fixed-contest-maze = 程序不理会输入：比赛原题的迷宫直接写在了代码里
fixed-sample = 代码里写的是 `judge problems` 的样例，不是比赛原题的迷宫，{ $right ->
        [true] 这个样例的答案算对了
       *[false] 而且这个样例的答案也算错了
    }
fixed-other-maze = 代码里写的迷宫不是比赛原题的迷宫，{ $right ->
        [true] 这个迷宫的答案算对了；请重新复制一遍迷宫
       *[false] 而且这个迷宫的答案也算错了
    }
fixed-reads-nothing = 程序没有读入任何内容，{ $published ->
        [true] 输出的是公布的答案
       *[false] 总是输出同一条路径
    }
fixed-always-published = 不管输入是什么，程序都输出公布的答案
fixed-note = 程序只有一个答案，所以拿它和公布的答案比较。想评测全部测试数据，请从标准输入读入迷宫
