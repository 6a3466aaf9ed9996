### What several parts of the judge say.

not-text = it is not valid { $encoding } text; save it again as UTF-8

## Lists, which are folded from the left.

list-more = { $list }, { $item }
list-and = { $list } and { $item }
list-or = { $list } or { $item }

## Whole sentences side by side.

two-sentences = { $first }. { $second }
two-clauses = { $first }; { $second }
labelled = { $label }: { $text }
after-label = { $label } { $text }
