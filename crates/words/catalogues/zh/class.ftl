### Grading a class.

standing-pass = 全部通过
standing-format = 答案对，格式错
standing-pasted = 只有答案
standing-pasted-wrong = 只有答案，且答案错误
standing-missing = 未交
standing-no-program = 没有程序

mistake-order = 找到了最短路径，但不是字典序最小的
mistake-large = 只在大迷宫或长路径上出错
mistake-reading = 读入方式和输入格式不符

## What was handed in.

grade-more = 另外 { $count } 个
grade-no-program = { $empty ->
        [true] 交上来的是空文件夹
       *[false] 在 { $names } 里没有找到程序
    }
grade-only-answer = { $name } 里只有答案，没有程序；{ $published ->
        [true] 它和公布的答案一致
        [false] 它和公布的答案不一致
       *[unknown] 本题没有公布的答案可以比较
    }
grade-from-document = 代码是从 { $name } 里取出来的，行号从代码的第一行算起
grade-best-of = 共有 { $count } 个程序（{ $names }），按最好的 { $name } 计分
grade-not-all-tried = 只评测了前 { $most } 个程序
grade-stray = { $name } 的文件名里没有学生信息，里面也没有程序
skip-leaves = 已跳过 { $name }：它是链接，或者路径指向文件夹之外
skip-too-large = 已跳过 { $name }：它超过了 { $mib } MiB
skip-too-deep = 已跳过 { $name }：zip 最多只能嵌套 { $most } 层
skip-unreadable = 无法读取 { $name }：文件损坏，或者有密码
skip-format = 没有打开 { $name }：只支持 zip、docx、txt 和 md
remark-not-on-roster = 名单里没有这个人
remark-called-otherwise = 提交的文件叫 { $name }，学号或姓名对不上
remark-shares-id = 另有一行的学号和这一行相同
remark-alike = 除变量名、注释和排版外，程序与 { $names } 的相同

## The command.

progress-students = 名学生
grade-done = { $done } / { $total }，{ $who }：{ $result }
grade-wrote = 已把 grades.xlsx、grades.csv、report.html 和 feedback/ 写入 { $name }。下一步：打开 report.html
grade-kept-edited = { $edited } 被修改过，所以保持不动；新的结果在 { $fresh }
grade-in-use = 另一个评测器正在写入 { $name }
grade-not-a-class = { $name } 既不是文件夹，也不是完整的 zip；其他格式的压缩包请先解压
grade-empty = 没有找到任何人的作业
grade-beyond = { $what ->
        [entries] 文件超过了 { $most } 个，请分批批改
        [unpacked] 解压后超过了 { $most } MiB，请分批批改
        [kept] 代码和文本超过了 { $most } MiB，请分批批改
       *[students] 学生超过了 { $most } 名，请分批批改
    }
roster-not-a-table = { $name } 不是 16 MiB 以内的 Excel 或 CSV 文件
roster-no-columns = 在 { $name } 里没有找到学生；请把表头写成 `学号` 和 `姓名`，或者 `id` 和 `name`
roster-rounded-id = { $name } 里的学号 { $id } 被表格软件写成了科学计数法；请直接用 Excel 文件，或者把这一列设为文本

## The workbook and the pages.

class-title = 班级报告
class-marks = 成绩
class-column = { $key ->
        [id] 学号
        [name] 姓名
        [score] 得分
        [result] 结果
        [lenient-score] 不计格式的得分
        [small] 小数据 %
        [ties] 字典序 %
        [edges] 边界 %
        [no-path] 无解 %
        [large] 大数据 %
        [ordinary] 普通 %
        [line] 出错行
        [cause] 错因
        [program] 程序
       *[notes] 备注
    }
class-overview = 共 { $students } 人，{ $scored } 人有成绩：平均 { $mean } 分，中位数 { $median } 分
class-unscored = 共 { $students } 人，都没有成绩
class-no-score = 无成绩
class-mistakes = 最常见的错误
class-student = 学生
class-students = { $count } 人
class-cases = 共 { $count } 个测试点，最小的是 { $name }
class-strays = 不属于任何人的文件
class-back = 回到名单
student-score = 得分：{ $score } / 100
student-program = 评测的程序：{ $name }

## The local page.

ui-tab-class = 批改全班
ui-class = 教学平台导出的 zip（也可以直接拖进网页）
ui-roster = 名单（可不选）：Excel 或 CSV
ui-shows-fix = 在给学生的反馈里写出改法
ui-grade = 开始批改
ui-no-class = 请先选择全班作业的 zip。
ui-grading = 正在批改：{ $done } / { $total } 人
ui-open-report = 打开班级报告
ui-download = 下载成绩表和每个学生的反馈
ui-the-class = 这个 zip 里的程序
