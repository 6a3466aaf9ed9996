### What came of a run, and the reports on it.

stop-cpu = it used more than { $seconds } s of CPU time
stop-wall = it had not ended after { $seconds } s; is it asleep, or waiting?
stop-memory = it needed more than { $mib } MiB of memory
stop-output = it wrote more than { $mib } MiB
stop-printed = the end of its output:
stop-errors = the end of its standard error:
trouble-solver = the solver is wrong: the textbook BFS disagrees with it
trouble-flags = add { $flags }
verdict-name = { $code ->
    [AC] Accepted
    [WA] Wrong answer
    [TLE] Time limit exceeded
    [MLE] Memory limit exceeded
    [OLE] Output limit exceeded
    [RE] Runtime error
    [CE] Compile error
   *[FAIL] The judge could not decide
}

note-other-output = it prints more than the answer, which is allowed here because this was a fill-in question; an online judge would reject it
note-stopped-early = its failures were slow, so { $count ->
        [one] 1 case was
       *[other] { $count } cases were
    } not run; --keep-going runs every case
note-fails-ordinary = it fails { $count } ordinary cases slowly, so it scores 0 and the others were not run; --keep-going runs every case

## Text

text-on-case = { $verdict } on { $name }
text-on-cases = { $verdict } on { $count } cases; the smallest is { $name }
text-on-some-cases = { $verdict } on { $count } cases, such as { $name }
text-unlisted = and { $count } more, which --format json lists
text-right = { $verdict } the answer is right
text-published = { $verdict } it is the published answer of { $problem }
text-input = Input
text-expected = Expected output
text-printed = Your output
text-cause = Cause:
text-likely-cause = Likely cause:
text-counts = { $passed } passed, { $failed } failed
text-not-run = { $counts }, { $count ->
        [one] 1 case
       *[other] { $count } cases
    } not run
text-on-problem = { $counts } on { $problem }
text-passed-all = { $passed } of { $count ->
        [one] 1 program
       *[other] { $count } programs
    } passed every case

column-program = program
column-score = score
column-result = result
column-diagnosis = diagnosis

diff-right = - right
diff-given = + given
diff-from-line = from line { $line }:
diff-character = character { $column }

## The page

page-title = Maze judge report
page-problem = Problem { $problem }.
page-squares = A square for each case; choose one to see why it failed.
page-passed = passed
page-miswritten = right but wrongly written
page-failed = failed
page-program = Program
page-score = Score
page-result = Result
page-cases = Cases and diagnosis
page-note = Note: { $note }
page-first-difference = The first difference is at line { $line }, character { $column }.
page-only-first = Only the first { $count } failures are drawn; --format json lists them all.
text-drawn-case = On case { $name }:

## The programs that a problem names

trouble-not-built = { $role ->
        [Reference] the reference, { $name }, cannot be built: { $cause }
        [Generator] the generator, { $name }, cannot be built: { $cause }
       *[Checker] the checker, { $name }, cannot be built: { $cause }
    }
trouble-stopped = { $role ->
        [Reference] the reference, { $name }, failed: { $ending }
       *[Generator] the generator, { $name }, failed: { $ending }
    }
trouble-given = { $role ->
        [Reference] the start of its input:
       *[Generator] its seed:
    }
trouble-checker = { $silent ->
        [true] the problem's checker failed. It must exit with 0 to accept an output, and with 1 or 2 to turn it down
       *[false] the problem's checker failed: { $comment }
    }
