### The local page, and consent.

consent-own =
    This computer cannot keep a program apart from your files. It will run just as if you had started it yourself, with limits on its time and memory.
    Go on only if you wrote it, or trust it. A yes is remembered for your own programs.
consent-others =
    This computer cannot keep programs apart from your files, and these may be someone else's: { $names }.
    They could read, change or delete your files, and use the network. Go on only if you trust them all.
consent-prompt = Run? [y/N]
consent-yes-word = yes

ui-cannot-listen = cannot serve the page: { $cause }
ui-keep-open = keep this window open while you use the page; Ctrl-C ends it
ui-no-browser = no browser could be opened; copy the address above into one
ui-forbidden = This address is not valid. Open the whole one that `judge ui` printed.
ui-not-found = The judge no longer has this. Try again.
ui-too-large = That is too large: the page takes at most { $mib } MiB.
ui-busy = Earlier programs are still running. Try again in a moment.
ui-gone = The judge is no longer running. Copy your program, and start the judge again.

ui-title = Maze judge
ui-tagline = It shows which line is wrong.
ui-language = Language
ui-own-name = English
ui-choose = Choose a problem
ui-search = Search: a site, a number or a title
ui-no-match = No problem has that in its name.
ui-tab-program = Judge a program
ui-tab-answer = Check an answer

ui-your-program = Your program
ui-paste-program = Paste your program here, or drop its file on the page
ui-source-language = The program's language
ui-browse = Open a file…
ui-run = Judge
ui-stop = Stop
ui-undo = Bring back my earlier code
ui-agree = Run it
ui-refuse = Cancel
ui-no-source = There is no program yet. Paste one, or drop its file on the page.
ui-building = Compiling…
ui-running = Running the cases: { $done } of { $total }
ui-searching = Looking for the faulty line…
ui-stopped = Stopped.
ui-score = { $passed } of { $total } cases passed
ui-apply = Apply this change, and judge again
ui-switch = Judge it on { $id }
ui-failing-case = It fails on case { $name }

ui-maze = The maze, or the problem's input; leave it empty to compare with the Lanqiao Cup's published answer
ui-answer = Your answer; leave it empty to see the right one
ui-check = Check
ui-lesson = Watch BFS and DFS on this maze
ui-pasted-maze = the pasted input
ui-no-maze = Paste a maze first.
