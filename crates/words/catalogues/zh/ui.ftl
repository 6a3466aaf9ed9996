### The local page, and consent.

consent-own =
    这台电脑没法把程序和你的文件隔离开。除了限制时间和内存，程序运行起来就和你自己双击运行一样。
    请只运行你自己写的或者信得过的程序。同意一次，以后评测你自己的程序就不再询问。
consent-others =
    这台电脑没法把程序和你的文件隔离开，而下面这些程序可能是别人写的：{ $names }。
    它们能读取、修改、删除你的文件，也能联网。全都信得过，再继续。
consent-prompt = 要运行吗？输入 y 运行，直接回车取消：
consent-yes-word = 是

ui-cannot-listen = 无法启动网页：{ $cause }
ui-keep-open = 使用网页期间请不要关闭这个窗口；按 Ctrl-C 退出
ui-no-browser = 没能打开浏览器，请把上面的网址复制到浏览器里
ui-forbidden = 网址不对。请打开评测器窗口里显示的完整网址。
ui-not-found = 这项内容已经失效，请再试一次。
ui-too-large = 内容太大了，网页最多接受 { $mib } MiB。
ui-busy = 之前的程序还没运行完，请稍后再试。
ui-gone = 评测器已经关闭。请先把代码复制下来，再重新打开评测器。

ui-title = 迷宫评测器
ui-tagline = 告诉你错在哪一行。
ui-language = 语言
ui-own-name = 中文
ui-choose = 选择题目
ui-search = 搜索：网站、题号或题目名称
ui-no-match = 没有找到这道题。
ui-tab-program = 评测程序
ui-tab-answer = 检查答案

ui-your-program = 你的代码
ui-paste-program = 把代码粘贴到这里，或者把源文件拖进网页
ui-source-language = 编程语言
ui-browse = 打开文件…
ui-run = 开始评测
ui-stop = 停止
ui-undo = 恢复我原来的代码
ui-agree = 运行
ui-refuse = 取消
ui-no-source = 还没有代码。请粘贴代码，或者把源文件拖进网页。
ui-building = 正在编译…
ui-running = 正在运行测试点：{ $done } / { $total }
ui-searching = 正在查找出错的代码行…
ui-stopped = 已停止。
ui-score = 通过 { $passed } / { $total } 个测试点
ui-apply = 照这样修改，重新评测
ui-switch = 改用题目 { $id } 评测
ui-failing-case = 出错的测试点：{ $name }

ui-maze = 迷宫，也就是题目的输入（不填就和蓝桥杯公布的答案比较）
ui-answer = 你的答案（不填就显示标准答案）
ui-check = 检查
ui-lesson = 看 BFS 和 DFS 怎样走这个迷宫
ui-pasted-maze = 粘贴的输入
ui-no-maze = 请先粘贴迷宫。
