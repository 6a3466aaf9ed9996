### Building and running programs.

## How a program failed.

run-failed-status = 程序退出了，退出码是 { $status }
run-failed-signal = { $name ->
    [SIGILL] 程序被 SIGILL 终止（非法指令，常常是因为漏写了 return）
    [SIGTRAP] 程序被 SIGTRAP 终止（陷阱指令，常常是因为漏写了 return）
    [SIGABRT] 程序被 SIGABRT 终止（异常中止）
    [SIGBUS] 程序被 SIGBUS 终止（非法访问内存）
    [SIGFPE] 程序被 SIGFPE 终止（算术错误，如除以 0）
    [SIGSEGV] 程序被 SIGSEGV 终止（非法访问内存）
    [SIGPIPE] 程序被 SIGPIPE 终止（管道已断开）
   *[other] 程序被 { $name } 终止
}
run-failed-signal-number = 程序被信号 { $number } 终止
run-failed-exception = { $code ->
    [C0000005] 程序崩溃：访问了非法内存，比如数组越界（0xC0000005）
    [C00000FD] 程序崩溃：栈溢出，也就是爆栈（0xC00000FD）
    [C0000094] 程序崩溃：除以了 0（0xC0000094）
    [C0000095] 程序崩溃：除法溢出（0xC0000095）
    [C000001D] 程序崩溃：非法指令，常见原因是函数漏写了 return（0xC000001D）
    [C0000374] 程序崩溃：写到了申请的内存之外（0xC0000374）
    [C0000409] 程序没有通过运行库的检查，被中止（0xC0000409）
    [C0000017] 程序申请不到所需的内存（0xC0000017）
    [C0000135] 程序无法启动：缺少它需要的 DLL（0xC0000135）
   *[other] 程序崩溃，异常代码 0x{ $code }
}
run-failed-tasks = 程序启动的进程或线程太多

## Notes on how a program is built and run.

build-other-standard = 按 { $usual } 无法通过编译，所以改按 { $used } 编译
build-beyond-contest = { $contest ->
    [lanqiao] 第 { $line } 行的写法 { $standard } 不支持，而蓝桥杯的编译器用的是 { $standard }；提交前请改写
    [luogu] 第 { $line } 行的写法 { $standard } 不支持，而洛谷默认用 { $standard }；提交时请换一个语言版本，或者改写
   *[other] 第 { $line } 行的写法 { $standard } 不支持，而 { $contest } 用的是 { $standard }；提交前请改写
}
build-as-cpp = 代码是用 C++ 写的，所以按 C++ 编译；请把扩展名改为 .cpp，提交时也选 C++
build-void-main = `main` 的返回类型是 `void`，OJ 可能不接受，或判为运行时错误；请写成 `int main`，并以 `return 0;` 结尾
build-windows-name = `{ $written }` 只能在 Windows 上使用，编译时已换成 `{ $standard }`；提交前请改过来
run-input-files = 输入也会通过文件 { $names } 提供
run-redirected-output = 程序把标准输出重定向到 `{ $name }` 时，按这个文件评测
run-output-files = 程序没有输出答案时，按文件 { $names } 评测

## Why a source does not compile.

build-no-main = 程序没有 `main` 函数。
build-huge-arrays = 全局数组占用超过 2 GiB，远远超出任何内存限制。请把数组开小一些。
build-windows-header = `{ $name }` 只有 Windows 上才有，OJ 上也没有它。请删掉它，以及依赖它的调用。
build-microsoft-function = `{ $name }` 只有微软的库里才有，OJ 上没有。请改用 `{ $standard }`，并检查参数，两者的参数可能不同。
build-missing-header = 自己写的头文件必须是 .h 或 .hpp 文件，放在源文件所在的文件夹或其子文件夹中。请把它放到那里，或者按 OJ 的要求把内容粘贴到源文件里。
build-full-width = `{ $mark }` 是中文标点。请切换到英文输入法，重新输入。
build-expected = 编译器认为这里或者稍前面少了一个 `{ $mark }`。
build-undeclared = `{ $name }` 在这里还没有定义。看看是不是拼错了、定义在别的作用域里，或者少了头文件。
build-indentation = 缩进没有对齐。同一层的代码缩进要一致，不要混用空格和 Tab。
build-python-2 = 这是 Python 2 的代码，而评测器运行的是 Python 3：请写成 `print(…)`。
build-external-crate = 代码用到了 crate `{ $name }`，而编译源文件时只能使用标准库。请先用 `cargo build --release` 编译，再评测可执行文件：judge run -- target/release/NAME
build-name-clash = { $owner ->
    [bessel] 你的全局名字 `{ $name }` 和 <math.h> 中的贝塞尔函数重名了。请把它全部改名，比如改成 `{ $free_name }`。
    [std] 你的全局名字 `{ $name }` 和 `using namespace std` 引入的 `std::{ $name }` 重名了。请把它全部改名，比如改成 `{ $free_name }`。
   *[library] 你的全局名字 `{ $name }` 和标准库中的名字重名了。请把它全部改名，比如改成 `{ $free_name }`。
}
build-too-costly = 编译器被终止了。编译最多可用 { $seconds } 秒和 { $memory } MiB 内存，最多可写出 { $output } MiB。常见的原因是给很大的数组写了初始值。

## Why there is no program to run.

build-missing-tool = { $key ->
    [c] 找不到 `{ $tool }`，请安装 GCC：Debian 和 Ubuntu 上用 `apt-get install gcc`，macOS 上用 `xcode-select --install`
    [cpp] 找不到 `{ $tool }`，请安装 g++：Debian 和 Ubuntu 上用 `apt-get install g++`，macOS 上用 `xcode-select --install`
    [java] 找不到 `{ $tool }`，请安装 JDK：Debian 和 Ubuntu 上用 `apt-get install default-jdk`，也可以从 https://adoptium.net 下载
    [python] 找不到 `{ $tool }`，请安装 Python 3：Debian 和 Ubuntu 上用 `apt-get install python3`，也可以从 https://www.python.org 下载
    [rust] 找不到 `{ $tool }`，请从 https://rustup.rs 安装 Rust
   *[other] 找不到 `{ $tool }`，请安装 { $language }，并把它加入 PATH
}
build-missing-tool-windows = { $key ->
    [c] 找不到 `{ $tool }`：请安装带编译器的 Dev-C++ 或小熊猫 C++，或者把编译器的 `bin` 文件夹加入 PATH
    [cpp] 找不到 `{ $tool }`：请安装带编译器的 Dev-C++ 或小熊猫 C++，或者把编译器的 `bin` 文件夹加入 PATH
    [java] 找不到 `{ $tool }`：请安装 JDK（可以从 https://adoptium.net 下载）；JRE 里没有编译器
    [python] 找不到 `{ $tool }`：请从 https://www.python.org 安装 Python 3
    [rust] 找不到 `{ $tool }`：请从 https://rustup.rs 安装 Rust
   *[other] 找不到 `{ $tool }`：请安装 { $language }，并把它加入 PATH
}
build-missing-tool-custom = 找不到 `{ $tool }`：{ $advice }
command-is-source = 无法启动 `{ $name }`：它是源文件，评测源文件时不要加 `--`
command-in-current-folder = 找不到 `{ $name }`：如果指的是当前文件夹中的文件，请写成 ./{ $name }
command-not-executable = 无法启动 `{ $name }`：这个文件不可执行
command-not-on-path = 找不到 `{ $name }`：PATH 中没有叫这个名字的程序
command-no-such-file = 找不到 `{ $name }`：没有这个文件
build-unknown-language = { $path }：不是已知语言的源文件；文件名必须以 { $extensions } 结尾
build-unreadable = 无法读取 { $path }：{ $cause }
build-not-a-file = 它不是文件
build-too-large = 它超过了 { $mib } MiB

## Mistakes in languages.toml.

languages-mistake = { $path }，第 { $line } 行：{ $mistake }
languages-unknown-placeholder = 未知的占位符 { $name }，应为 { $known }
languages-out-of-range = 这里应为 0 到 { $most } 之间的数
languages-incomplete = [{ $key }] 需要 `extensions` 和 `run`

## Faults of the machine.

run-file-error = { $path }：{ $cause }
build-broken-toolchain = { $language } 编译器无法正常工作，这不是源代码的问题
sandbox-wrong-system = 这里无法用沙箱运行程序：沙箱需要 x86-64 或 ARM64 上的 Linux
sandbox-no-landlock = 这里无法用沙箱运行程序：Landlock 不存在或已关闭（需要 Linux 5.13 或更高版本）
sandbox-landlock = 这里无法用沙箱运行程序：Landlock 出错：{ $cause }
sandbox-no-child-list = 这里无法用沙箱运行程序：/proc 没有列出子进程
sandbox-seccomp = 这里无法用沙箱运行程序：seccomp 拒绝了受监控的过滤器：{ $cause }
sandbox-other-supervisor = 这里无法启用沙箱：系统里已经有一个 seccomp 监管程序。WSL 的镜像网络模式就会这样：请在 .wslconfig 里设置 `networkingMode=NAT`，再运行 `wsl --shutdown`
sandbox-privileges = 这里无法用沙箱运行程序：无法放弃特权：{ $cause }
sandbox-no-launcher = 这个可执行文件不能运行程序：它的 `main` 必须先调用 `serve_as_launcher_if_asked`
sandbox-start = 无法启动 { $program }：{ $cause }
sandbox-scratch = 无法在 { $parent } 中使用临时文件夹：{ $cause }
sandbox-launcher-ended = 无法监控程序：它的启动器已经退出
sandbox-supervise = 无法监控程序：{ $cause }
sandbox-overloaded = 机器太忙了：过了 { $seconds } 秒，程序还没有分到应有的运行时间；请稍后再试
sandbox-killed = 程序被别的东西终止了，机器内存耗尽时就会这样；请减少同时运行的程序数再试
