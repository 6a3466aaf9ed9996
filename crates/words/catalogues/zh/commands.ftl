### What the commands say of themselves.

label-note = 提示：
label-error = 错误：
progress-cases = 个测试点
command-comes-first = 命令要写在前面，选项写在后面：judge { $name } …
paste-it = 正在读取标准输入：请粘贴内容，然后按 { $keys }
cannot-print = 无法写入标准输出：{ $cause }
cannot-start-workers = 无法启动工作线程：{ $cause }
wrote-file = 已写入 { $name }
not-our-file = { $name } 已存在，而且不是评测器生成的；请换一个名字
link-loop = { $name } 链接到了它的上层文件夹，已跳过
problem-file-beside = 这个迷宫旁边有一个题目文件；加上 --problem { $file } 就能使用它
try-no-sandbox = 建议：对于你信任的程序，可以用 --no-sandbox 在沙箱之外运行
cases-no-folder = --cases 后面应该是存放 NAME.in 和 NAME.ans 的文件夹，或者一个这样的文件，但 { $name } 不存在
suite-stops-at = 测试数据最大只到 { $size }；再大的话，{ $why }

## judge doctor

doctor-confinement = 沙箱
doctor-works = 正常
doctor-works-as = 正常，使用 { $standard }
doctor-untried = 已找到，没有试运行
doctor-absent = 不可用
doctor-broken = 有问题
doctor-does-not-run = 一个空程序编译成功了，却运行不起来。可能是被杀毒软件拦截了。
doctor-reinstall = 请重新安装，或者在 PATH 里把另一个能用的放在它前面。
doctor-will-ask = 运行程序之前会先征求你的同意。在脚本里使用需要加 --no-sandbox。
doctor-remembered = 你已经同意不用沙箱运行自己的程序。想恢复询问，请删除 { $name }
doctor-summary = 能用的语言有 { $working } 种，装了但有问题的有 { $broken } 种。你用的那一种正常就够了。

## judge DIR

dir-blessed = 已补上 { $count } 个缺少的答案
dir-next-run = 下一步，评测你自己的程序：judge run sol.cpp
dir-next-correct = 下一步：改正 { $file }，或者删掉它再加上 --bless 运行
dir-next-correct-or-trust = 下一步：改正 { $file }，或者删掉它再加上 --bless 运行。如果这些测试点属于另一道题，请用 --problem 指定；`judge run --problem any` 会直接以它们的答案为准
dir-next-mend = 下一步：修正 { $file }
next-command = 下一步：{ $command }
dir-no-cases-folder = 这里没有 cases/ 文件夹。`judge gen` 可以生成一个，`judge --help` 可以列出所有命令
dir-misspelt = 文件夹 { $name } 不存在；你是想输入 `judge { $command }` 吗？
dir-missing = 文件夹 { $name } 不存在。`judge gen --out { $name }` 可以生成一个
dir-is-program = { $name } 不是存放测试点的文件夹；要评测程序，请输入 `judge run { $arguments }`
dir-is-maze = { $name } 不是存放测试点的文件夹；要求解迷宫，请输入 `judge solve { $name }`

## judge run

run-watching = 正在等待文件改动；按 Ctrl-C 退出
run-cannot-watch = 无法监视文件改动：{ $cause }
run-no-source = { $name } 下没有源文件
run-passed-over = 已跳过 { $name }：从文件名看，它不是源文件
run-page-draws = 网页里画出了未通过的测试点
run-next-page = 下一步：用 --html report.html 画出未通过的测试点
run-next-read = 下一步：让程序读入迷宫，就能评测全部测试数据
run-slowest = 最慢的测试点用时 { $ms } ms
run-next-broken = 本次不计分。下一步：修好出故障的地方，问题不在你的程序
run-next-trust = 本次不计分。下一步：如果这些测试点不是我们的普通迷宫题，可以用 --problem any 直接以它们的答案为准
run-next-save = 下一步：修改程序，然后保存
run-next-case = { $maze ->
        [true] 下一步：修改程序；--case { $name } 可以画出迷宫和两条路径
       *[false] 下一步：修改程序；--case { $name } 可以显示输入和两个答案
    }
run-no-such-case = 没有测试点 { $name }；--format json 可以列出所有测试点
run-next-stress = 下一步，对拍并缩小出错的数据：judge stress { $arguments }
run-next-watch = 下一步：加上 --watch，每次保存都会重新评测

## judge stress

stress-none = 没有发现错误
stress-survived = 用 --seed { $seed } 对拍了 { $count } 份不同的输入，{ $result }
stress-heading = { $verdict }：迷宫大小为 { $size }，有 { $open } 格空地
stress-input = 输入：
stress-found = 用 --seed { $seed } 对拍了 { $count } 个迷宫后，在 { $size } 的迷宫上出错，以上是缩小后的结果
stress-found-input = 用 --seed { $seed } 对拍了 { $count } 份输入后，在一份 { $lines } 行的输入上出错，以上是缩小后的结果
stress-next-save = 下一步：用 --save small.in 保存这份输入，拿它单步调试你的程序
stress-next-debug = 下一步：以 { $name } 为输入，单步调试你的程序
stress-saved = 已保存为 { $name }

## judge check, count and show

check-both-piped = 迷宫和答案不能都来自标准输入
check-nothing = 没有可检查的内容：请指定 MAZE，或者给出 --answer TEXT
check-unpublished = { $id } 没有公布的答案，所以请指定 MAZE
check-with-maze = 如果给出迷宫，`judge check MAZE --answer …` 能说得更详细
check-answer-as-file = 文件 { $word } 不存在；如果它就是答案，请输入 `{ $command } --answer { $word }`
count-walled-start = 起点 { $start } 是墙
show-first-of = 共有 { $count } 个迷宫，这是第一个
show-length = 最短路径有 { $moves } 步。
show-no-path = 无解。
show-walled-start = 无解：起点是墙。
show-no-lesson = 演示页面只能播放走四个方向的迷宫，而 { $id } 的规则不同；可以用 --svg 把它画出来
show-untitled = 迷宫

## judge problems

problems-input = 输入格式
problems-output = 输出格式
problems-limits = 时空限制
problems-time-and-memory = { $seconds } 秒，{ $mib } MiB
problems-sample-input = 样例输入
problems-sample-output = 样例输出

## judge export

exported = 已把 { $count } 个测试点写入 { $name }
exported-nothing = 有 { $count } 个测试点有问题，所以没有导出任何内容：

## judge gen

gen-bad-share = 请给出比例（如 0.3）或百分数（如 30）
gen-density-needs-random = --density 只适用于 random 类型的迷宫
gen-too-large = { $size } 超过了 { $limit } 个格子的上限（每行至少按 64 个算）
gen-no-such-size = { $id } 没有 { $size } 的迷宫；最接近的大小是 { $nearest }
gen-other-problem = { $name } 里是另一道题的测试点；请换一个 --out
gen-no-maze = { $size } 的 { $family } 迷宫都不满足 { $id } 的数据保证
gen-no-families = --family 和 --density 只适用于普通迷宫题，而 { $id } 不是
gen-wrote-inputs = 已用 --seed { $seed } 生成 { $count } 份输入，写入 { $name }
gen-wrote = 已用 --seed { $seed } 生成 { $count } 个 { $size } 的迷宫，写入 { $name }
