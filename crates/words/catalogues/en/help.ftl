### The command line's help. An option's text is `help-COMMAND--OPTION`, or `help--OPTION` where it
### is the same for every command.

help-judge =
    A judge for contest mazes that says why an answer is wrong.

    With no command, runs a built-in solver on every case under DIR, in parallel, and compares its output with the expected answer.
help-judge-examples =
    Examples:
      judge                      judge every case under cases/
      judge run sol.cpp          judge your program, and see why it fails
      judge solve maze.txt       print the smallest shortest path

    Exit status: 0 all is right; 1 an answer or a program is wrong; 2 anything else.
help-judge--dir = The folder of cases: NAME.in with NAME.ans, at any depth
help-judge--bless = Write the answers that are missing; none is overwritten

help-ui = Open a page in your browser that judges programs and checks answers
help-ui--port = The port to listen on, at 127.0.0.1 [default: any that is free]
help-ui--no-open = Only print the page's address

help-doctor = Say which compilers were found, whether they work, and whether programs can be confined
help-doctor--config = A table of further languages [default: maze-judge/languages.toml in your config folder]

help-help = Print the help of a command

help-run = Judge programs on a problem's suite, and say why they fail
help-run-examples =
    Examples:
      judge run sol.cpp
      judge run Main.java --problem cses-1193
      judge run class/ --html report.html
      judge run --problem maze -- node sol.js
help-run--sources = Sources in C, C++, Java, Python or Rust; a folder stands for the sources in it
help-run--cases = Judge the cases of this folder, or this one case, and not the problem's built-in suite
help-run--case = Run one case, and show its input, the expected answer and the output
help-run--explain = How much to say of the source: nothing, the faulty line, or a change that mends it too
help-run--watch = Judge again on each save
help-run--keep-going = Run every case, however many of them time out

help-grade = Grade a class: from a platform's zip to marks, and a page for each student
help-grade-examples =
    Example:
      judge grade class.zip --out marks --roster roster.xlsx --problem luogu-p1746
help-grade--class = A folder or a zip, with a file, a folder or a zip for each student
help-grade--out = The folder for the results. A second run judges only what has changed
help-grade--roster = A workbook or a CSV of ids and names, so that those who handed in nothing get a row
help-grade--cases = Judge the cases of this folder, and not the problem's built-in suite
help-grade--explain = What students are told of their source: nothing, the faulty line, or a change that mends it too

help-stress = Hunt for an input that a program fails, and shrink it
help-stress-examples =
    Examples:
      judge stress sol.py --problem maze --save small.in
      judge stress sol.cpp --against brute.cpp --gen gen.py
help-stress--source = A source in C, C++, Java, Python or Rust
help-stress--against = A program that gives the right answers, such as a brute force
help-stress--generator = A program that prints one input, given a seed as its argument. With --against too, any problem will do
help-stress--checker = A program that judges outputs, by testlib's convention
help-stress--seconds = How long to hunt
help-stress--seed = The same seed tries the same mazes [default: a fresh one]
help-stress--save = Save the failing input; NAME.in gets its NAME.ans too

help-solve = Print the answer for a maze
help-solve-examples =
    Examples:
      judge solve maze.txt
      judge solve maze.txt --from 1,1 --to 3,4 --order RDLU

help-check = Say what is wrong with an answer
help-check-examples =
    Examples:
      judge check maze.txt --answer DRRURRDDDR
      { "./sol" } < maze.txt | judge check maze.txt
      judge check --answer DDDDRRUR...     compare with the published answer of lanqiao-2019
help-check--maze = The maze; without one, the answer is compared with the published one
help-check--answer-file = The file that holds the answer [default: standard input]
help-check--answer = The answer itself; it may be wrapped, quoted or labelled

help-count = Count the shortest paths, or all paths that repeat no cell
help-count-examples =
    Example:
      judge count --all maze.txt
help-count--all = Count every path that repeats no cell: what a backtracking DFS would have to walk

help-show = Draw a maze and its path, or make a page that shows DFS and BFS at work
help-show-examples =
    Examples:
      judge show maze.txt --answer RRDD
      judge show maze.txt --html lesson.html
help-show--answer = Someone's answer, to lay over the right one
help-show--svg = Write the picture to a file instead
help-show--html = Write a page that plays DFS and BFS on the maze, side by side

help-problems = List the built-in problems, search them, or describe one
help-problems-examples =
    Examples:
      judge problems luogu
      judge problems cses-1193
help-problems--problem = The problem to describe, or a word to look for in ids and titles
help-problems--toml = Print it as a problem file, to start your own from

help-export = Write a problem and its suite for another judge
help-export-examples =
    Examples:
      judge export --to icpc --problem cses-1193 --out labyrinth
      judge export --to luogu --cases my-mazes/ --out data.zip
help-export--to = The judge to write for: icpc is a package for DOMjudge and Kattis, as a folder or a .zip; hydro and luogu are zips; plain is a folder of .in and .out files, for `oj test` and for this judge
help-export--out = A file that does not exist yet, or a new or empty folder
help-export--cases = Export these cases, and not the problem's built-in suite

help-gen = Write solvable mazes with their answers
help-gen-examples =
    Example:
      judge gen --family caves --size 101x101 --count 5 --seed 1 --out cases/caves
help-gen--size = The size of each maze [default: 30x50, or the nearest that the problem allows]
help-gen--count = How many mazes
help-gen--seed = The same seed gives the same bytes on any machine [default: a fresh one]
help-gen--family = open, random, randomN (N percent walls), backtracker, kruskal, braided, rooms, caves, serpentine-h, serpentine-v or spiral [default: a mix]
help-gen--density = Random walls, at this share of the cells: 0.3 or 30
help-gen--problem = Write the inputs of this problem, with a problem.toml that names it
help-gen--out = The folder to write to [default: cases/fresh, or cases/ID for a problem]

help-completions = Print a script that completes commands and options
help-completions-examples =
    Example:
      judge completions bash > ~/.local/share/bash-completion/completions/judge
help-completions--shell = The shell to complete in

help--maze = The maze; `-` is standard input
help--command = A command to judge instead
help--solver = Which search to use: fast is the tuned one, bfs the textbook queue, and dfs backtracking over every path, which gives up on large mazes
help--jobs = How many cases to work on at once [default: one for each core]
help--force = Replace files that exist and differ
help--help = Print this help
help--version = Print the version

help-everywhere = For every command
help-everywhere--lang = The language of messages [default: the system's]
help-everywhere--no-sandbox = Run programs with your own access to files and the network, without asking

help-reading = Reading the maze
help-reading--problem = A built-in problem, or a problem file, whose input and output to use
help-reading--order = The order that breaks ties [default: DLRU]
help-reading--from = The start, counted from 1 [default: the marked cell, or the top-left one]
help-reading--to = The goal, counted from 1 [default: the marked cell, or the bottom-right one]
help-reading--open = The symbol of an open cell
help-reading--size = The size of the maze, where the file leaves it open

help-problem = The problem
help-problem--problem = A built-in problem (see `judge problems`) or a problem file [default: lanqiao-2019]
help-problem--order = The order that breaks ties [default: the problem's]
help-problem--size = Make every maze this size
help-problem--header = Tell the size another way: none, rows-cols or cols-rows
help-problem--spaced = Put a space between two cells
help-problem--time-limit = CPU time for one case, before a slower language's allowance [default: the problem's]
help-problem--memory-limit = Memory for one case [default: the problem's]

help-running = Running programs
help-running--input-file = The name under which the program opens the maze, where its source does not show it
help-running--output-file = The name of the file that the program writes its answer to
help-running--allow-read = Let programs read this file or folder too
help-running--config = A table of further languages [default: maze-judge/languages.toml in your config folder]

help-reports = Reports
help-reports--format = What to print: text for people, a line of json for each program, junit for continuous integration, or csv for spreadsheets
help-reports--html = Also write a page with every failure drawn
help-reports--output = Write the report to this file, and not to standard output
