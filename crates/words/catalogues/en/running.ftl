### Building and running programs.

## How a program failed.

run-failed-status = it exited with status { $status }
run-failed-signal = { $name ->
    [SIGILL] it was killed by SIGILL (illegal instruction, often from a missing return)
    [SIGTRAP] it was killed by SIGTRAP (trap, often from a missing return)
    [SIGABRT] it was killed by SIGABRT (aborted)
    [SIGBUS] it was killed by SIGBUS (invalid memory access)
    [SIGFPE] it was killed by SIGFPE (arithmetic error, such as division by zero)
    [SIGSEGV] it was killed by SIGSEGV (invalid memory access)
    [SIGPIPE] it was killed by SIGPIPE (broken pipe)
   *[other] it was killed by { $name }
}
run-failed-signal-number = it was killed by signal { $number }
run-failed-exception = { $code ->
    [C0000005] it crashed with an invalid memory access, as from an index out of bounds (0xC0000005)
    [C00000FD] it crashed with a stack overflow (0xC00000FD)
    [C0000094] it crashed on a division by zero (0xC0000094)
    [C0000095] it crashed on an overflow in a division (0xC0000095)
    [C000001D] it crashed on an illegal instruction, often from a missing return (0xC000001D)
    [C0000374] it crashed after writing outside memory that it had allocated (0xC0000374)
    [C0000409] it was aborted by a check in its library (0xC0000409)
    [C0000017] it could not get the memory that it asked for (0xC0000017)
    [C0000135] it could not start, because a DLL that it needs is missing (0xC0000135)
   *[other] it crashed with exception 0x{ $code }
}
run-failed-tasks = it started too many processes or threads

## Notes on how a program is built and run.

build-other-standard = built as { $used }, because it does not compile as { $usual }
build-beyond-contest = { $contest ->
    [lanqiao] line { $line } is not valid { $standard }, which is what the Lanqiao Cup's compiler takes; rewrite it before you submit
    [luogu] line { $line } is not valid { $standard }, which is Luogu's default; choose another standard there, or rewrite it
   *[other] line { $line } is not valid { $standard }, which is what { $contest } takes; rewrite it before you submit
}
build-as-cpp = built as C++, which it is written in; name it .cpp, and submit it as C++
build-void-main = its `main` is `void`, which online judges may refuse or call a runtime error; write `int main` and end with `return 0;`
build-windows-name = built with `{ $standard }` in place of `{ $written }`, which works only on Windows; change it before you submit
run-input-files = the input is also given as { $names }
run-redirected-output = it is judged on `{ $name }` when it sends its standard output there
run-output-files = when it prints no answer, it is judged on { $names }

## Why a source does not compile.

build-no-main = The program has no `main` function.
build-huge-arrays = The global arrays take more than 2 GiB, far over any memory limit. Make them smaller.
build-windows-header = `{ $name }` exists only on Windows, and online judges do not have it either. Remove it, and the calls that need it.
build-microsoft-function = Only Microsoft's library has `{ $name }`, and online judges do not. Call `{ $standard }` instead, and check its arguments, which may differ.
build-missing-header = A header of your own must be a .h or .hpp file in the source's folder, or below it. Put it there, or paste it into the source, as online judges need.
build-full-width = `{ $mark }` is a mark of a Chinese keyboard. Switch to English, and type it again.
build-expected = The compiler expected a `{ $mark }` here, or a little earlier.
build-undeclared = `{ $name }` is not declared here. Check its spelling, where it is declared, and the headers.
build-indentation = The indentation does not line up. Indent each block alike, with spaces or with tabs but not both.
build-python-2 = This is Python 2, and the judge runs Python 3: write `print(…)`.
build-external-crate = It uses the crate `{ $name }`, and a source is built with the standard library alone. Build it with `cargo build --release`, then judge the executable: judge run -- target/release/NAME
build-name-clash = { $owner ->
    [bessel] Your global `{ $name }` clashes with a Bessel function in <math.h>. Rename it everywhere, say to `{ $free_name }`.
    [std] Your global `{ $name }` clashes with `std::{ $name }`, which `using namespace std` brings in. Rename it everywhere, say to `{ $free_name }`.
   *[library] Your global `{ $name }` clashes with a name in the standard library. Rename it everywhere, say to `{ $free_name }`.
}
build-too-costly = The compiler was stopped. It may take { $seconds } s and { $memory } MiB, and write { $output } MiB. A huge array with initial values is a common cause.

## Why there is no program to run.

build-missing-tool = { $key ->
    [c] cannot find `{ $tool }`: install GCC: `apt-get install gcc` on Debian and Ubuntu, `xcode-select --install` on macOS
    [cpp] cannot find `{ $tool }`: install g++: `apt-get install g++` on Debian and Ubuntu, `xcode-select --install` on macOS
    [java] cannot find `{ $tool }`: install a JDK: `apt-get install default-jdk` on Debian and Ubuntu, or one from https://adoptium.net
    [python] cannot find `{ $tool }`: install Python 3: `apt-get install python3` on Debian and Ubuntu, or from https://www.python.org
    [rust] cannot find `{ $tool }`: install Rust from https://rustup.rs
   *[other] cannot find `{ $tool }`: install { $language } and put it on PATH
}
build-missing-tool-windows = { $key ->
    [c] cannot find `{ $tool }`: install Dev-C++ or Red Panda C++ with its compiler, or add your compiler's `bin` folder to PATH
    [cpp] cannot find `{ $tool }`: install Dev-C++ or Red Panda C++ with its compiler, or add your compiler's `bin` folder to PATH
    [java] cannot find `{ $tool }`: install a JDK, such as one from https://adoptium.net; a JRE has no compiler
    [python] cannot find `{ $tool }`: install Python 3 from https://www.python.org
    [rust] cannot find `{ $tool }`: install Rust from https://rustup.rs
   *[other] cannot find `{ $tool }`: install { $language } and put it on PATH
}
build-missing-tool-custom = cannot find `{ $tool }`: { $advice }
command-is-source = cannot start `{ $name }`: it is a source, which is judged without `--`
command-in-current-folder = cannot find `{ $name }`: for the file in this folder, write ./{ $name }
command-not-executable = cannot start `{ $name }`: the file is not executable
command-not-on-path = cannot find `{ $name }`: no program of that name is on PATH
command-no-such-file = cannot find `{ $name }`: there is no such file
build-unknown-language = { $path }: not a source in a known language; the name must end in { $extensions }
build-unreadable = cannot read { $path }: { $cause }
build-not-a-file = it is not a file
build-too-large = it is larger than { $mib } MiB

## Mistakes in languages.toml.

languages-mistake = { $path }, line { $line }: { $mistake }
languages-unknown-placeholder = unknown placeholder { $name }, expected { $known }
languages-out-of-range = expected a number from 0 to { $most }
languages-incomplete = [{ $key }] needs `extensions` and `run`

## Faults of the machine.

run-file-error = { $path }: { $cause }
build-broken-toolchain = the { $language } compiler is not working, through no fault of the source
sandbox-wrong-system = programs cannot be confined here: that needs Linux on x86-64 or ARM64
sandbox-no-landlock = programs cannot be confined here: Landlock is missing or turned off (it needs Linux 5.13 or later)
sandbox-landlock = programs cannot be confined here: Landlock failed: { $cause }
sandbox-no-child-list = programs cannot be confined here: /proc does not list child processes
sandbox-seccomp = programs cannot be confined here: seccomp refused a supervised filter: { $cause }
sandbox-other-supervisor = programs cannot be confined here: this system already has a seccomp supervisor. In WSL, mirrored networking is one: set `networkingMode=NAT` in .wslconfig, and run `wsl --shutdown`
sandbox-privileges = programs cannot be confined here: privileges cannot be given up: { $cause }
sandbox-no-launcher = this executable cannot run programs: its `main` must first call `serve_as_launcher_if_asked`
sandbox-start = cannot start { $program }: { $cause }
sandbox-scratch = cannot use a scratch folder in { $parent }: { $cause }
sandbox-launcher-ended = cannot supervise the program: its launcher has ended
sandbox-supervise = cannot supervise the program: { $cause }
sandbox-overloaded = the machine is too busy: after { $seconds } s, the program had still not had its time; try again later
sandbox-killed = something else killed the program, as happens when the machine runs out of memory; try again with fewer programs at once
