### The frame of the help, and mistakes in a command line.

usage-heading = 用法:
usage-commands = 命令
usage-arguments = 参数
usage-options = 选项
usage-everywhere = 所有命令都可以加 --lang en|zh 选择语言，加 --no-sandbox 不用沙箱运行程序。
usage-default = { $text } [默认：{ $value }]
usage-choices = { $text } [可选：{ $choices }]

usage-needs-value = `{ $option }` 后面少了值
usage-not-a-choice = `{ $option }` 不能是 `{ $value }`，只能是 { $choices }
usage-bad-value = `{ $option }` 不能是 `{ $value }`：{ $cause }
usage-whole-number = 请填 { $least } 到 { $most } 之间的整数
usage-missing = 少了 `{ $option }`
usage-takes-no-value = `{ $option }` 后面不用跟值
usage-conflict = `{ $option }` 不能和 `{ $others }` 一起用
usage-not-text = 命令里有无法识别的字符
usage-unexpected = 这里不该有 `{ $word }`
usage-meant = 你是不是想写 `{ $word }`？
usage-more = 加上 --help 可以查看所有选项。
