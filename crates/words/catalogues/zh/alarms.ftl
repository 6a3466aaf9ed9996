### What a compiler or a runtime saw on a line. Each message stands beside that line of the source.

## Out of bounds.

alarm-row = `{ $array }` 有 { $size } 行，下标是 0 到 { $last }，这里却用了行下标 { $index }
alarm-column = `{ $array }` 有 { $size } 列，下标是 0 到 { $last }，这里却用了列下标 { $index }
alarm-element = `{ $array }` 有 { $size } 个元素，下标是 0 到 { $last }，这里却用了下标 { $index }
alarm-index-of-array = 这里用了 `{ $array }` 的下标 { $index }，但下标只能是 0 到 { $last }
alarm-index-of-size = 这里用了下标 { $index }，但下标只能是 0 到 { $last }
alarm-index-of-empty = 这里用了下标 { $index }，但被访问的对象是空的
alarm-index = 这里用了下标 { $index }，越界了
alarm-outside-array = 这里访问 `{ $array }` 时越界了
alarm-outside = 这里访问数组、列表或字符串时越界了

## Other faults of a run.

alarm-empty-call = 这里对空容器调用了 `{ $operation }`
alarm-empty = 这里从空容器中取元素
alarm-unset = { $is_certain ->
    [true] `{ $name }` 还没赋值就被使用了
   *[false] `{ $name }` 可能还没赋值就被使用了
}
alarm-unset-value = 这里用到了一个从未赋值的变量
alarm-stack-overflow = 这里一层又一层地递归，直到爆栈
alarm-recursion-limit = 这里的递归层数超过了 Python 的递归深度限制
alarm-out-of-memory = 运行到这里时内存耗尽了
alarm-end-of-input = 输入已经读完了，这里还在读
alarm-number-from-nothing = 这里想从空字符串中读出一个数
alarm-number-from-text = 这里想把 `{ $text }` 当作数来读，但读不出来
alarm-number = 这里想读一个数，但读到的内容不是数，或者数太大
alarm-too-few-values = 这里需要 { $expected } 个值，却得到了 { $given } 个
alarm-too-many-values = 这里需要 { $expected } 个值，得到的却不止这么多
alarm-null = 这里用到的值是 null 或 `None`
alarm-division-by-zero = 这里的除数是 0
alarm-freed = 这里用到了已经释放的内存
alarm-bad-address = 这里访问了程序无权访问的内存
alarm-assertion = 这个断言不成立
alarm-exception = 这里抛出了 `{ $name }`
alarm-exception-with-message = 这里抛出了 `{ $name }`：{ $message }

## Warnings.

alarm-missing-return = 函数可能在这里结束，却没有返回值
alarm-format-type = `{ $conversion }` 需要 `{ $expected }` 类型的参数，传入的却是 `{ $given }`
alarm-format-missing = `{ $conversion }` 需要 `{ $expected }` 类型的参数，却没有传入
alarm-spare-argument = 这里的参数比格式串用到的多
alarm-no-effect = 这里算出了一个值，却没有使用它
alarm-empty-body = 这个 `if` 到 `;` 就结束了，所以不管条件是否成立，后面的语句都会执行
alarm-assignment-as-condition = 这个条件是在用 `=` 赋值，而不是用 `==` 比较
alarm-precedence = 这里运算符的优先级可能和看上去的不一样
alarm-endless-recursion = 这个函数不管走哪个分支都会调用自己，所以永远不会返回
