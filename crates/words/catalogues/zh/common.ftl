### What several parts of the judge say.

not-text = 内容不是有效的 { $encoding } 文本；请用 UTF-8 编码重新保存

## Lists, which are folded from the left.

list-more = { $list }、{ $item }
list-and = { $list } 和 { $item }
list-or = { $list } 或 { $item }

## Whole sentences side by side.

two-sentences = { $first }。{ $second }
two-clauses = { $first }；{ $second }
labelled = { $label }：{ $text }
after-label = { $label }{ $text }
