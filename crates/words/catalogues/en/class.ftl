### Grading a class.

standing-pass = Passed
standing-format = Right, but wrongly written
standing-pasted = Only an answer
standing-pasted-wrong = Only an answer, and wrong
standing-missing = Nothing handed in
standing-no-program = No program

mistake-order = Of the shortest paths, it does not pick the smallest
mistake-large = It fails only on large mazes or long paths
mistake-reading = It reads the input in another layout

## What was handed in.

grade-more = { $count } more
grade-no-program = { $empty ->
        [true] an empty folder was handed in
       *[false] no program was found in { $names }
    }
grade-only-answer = { $name } holds an answer and no program; { $published ->
        [true] it is the published one
        [false] it is not the published one
       *[unknown] this problem has none to compare it with
    }
grade-from-document = the code was taken from { $name }, and its lines count from where it begins
grade-best-of = { $name } counts, as the best of { $count } programs in { $names }
grade-not-all-tried = only the first { $most } programs were tried
grade-stray = { $name } is not named after a student, and holds no program
skip-leaves = { $name } was skipped: it is a link, or leads out of its folder
skip-too-large = { $name } was skipped: it is larger than { $mib } MiB
skip-too-deep = { $name } was skipped: at most { $most } zips may lie within one another
skip-unreadable = { $name } could not be read: it is damaged, or has a password
skip-format = { $name } was not opened: only zip, docx, txt and md are
remark-not-on-roster = matches nobody on the roster
remark-called-otherwise = handed in as { $name }, with another id or name
remark-shares-id = another row has the same id
remark-alike = the same program as that of { $names }, but for names, comments and layout

## The command.

progress-students = students
grade-done = { $done } of { $total }, { $who }: { $result }
grade-wrote = Wrote grades.xlsx, grades.csv, report.html and feedback/ to { $name }. Next: open report.html
grade-kept-edited = { $edited } has been edited, and stays as it is; the new one is { $fresh }
grade-in-use = another judge is writing to { $name }
grade-not-a-class = { $name } is neither a folder nor a whole zip; unpack any other archive first
grade-empty = nobody's work was found
grade-beyond = { $what ->
        [entries] the class has more than { $most } files; grade it in parts
        [unpacked] the class unpacks to more than { $most } MiB; grade it in parts
        [kept] the class has more than { $most } MiB of code and text; grade it in parts
       *[students] the class has more than { $most } students; grade it in parts
    }
roster-not-a-table = { $name } is not a workbook or a CSV of at most 16 MiB
roster-no-columns = no students were found in { $name }; head its columns `id` and `name`, or `学号` and `姓名`
roster-rounded-id = { $name } has the id { $id }, which a spreadsheet has rounded; give the workbook itself, or format that column as text

## The workbook and the pages.

class-title = Class report
class-marks = Marks
class-column = { $key ->
        [id] ID
        [name] Name
        [score] Score
        [result] Result
        [lenient-score] Forgiving format
        [small] Small, %
        [ties] Ties, %
        [edges] Edges, %
        [no-path] No path, %
        [large] Large, %
        [ordinary] Ordinary, %
        [line] Line
        [cause] Cause
        [program] Program
       *[notes] Notes
    }
class-overview = { $scored } of { $students } have a score: the mean is { $mean }, and the median { $median }
class-unscored = None of { $students } has a score
class-no-score = no score
class-mistakes = The commonest mistakes
class-student = Student
class-students = { $count ->
        [one] 1 student
       *[other] { $count } students
    }
class-cases = { $count ->
        [one] on { $name }
       *[other] on { $count } cases; the smallest is { $name }
    }
class-strays = Files that are nobody's
class-back = back to the list
student-score = Score: { $score } of 100
student-program = The program that was judged: { $name }

## The local page.

ui-tab-class = Grade a class
ui-class = The zip that your platform exports; you can also drop it on the page
ui-roster = The roster, if you have one: a workbook or a CSV
ui-shows-fix = Show students the change that mends their program
ui-grade = Grade
ui-no-class = Choose the class's zip first.
ui-grading = Grading: { $done } of { $total } students
ui-open-report = Open the class report
ui-download = Download the marks and the students' pages
ui-the-class = the programs in this zip
