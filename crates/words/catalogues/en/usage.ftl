### The frame of the help, and mistakes in a command line.

usage-heading = Usage:
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-everywhere = Every command also takes --lang en|zh, and --no-sandbox to run programs with your own access.
usage-default = { $text } [default: { $value }]
usage-choices = { $text } [one of: { $choices }]

usage-needs-value = `{ $option }` needs a value
usage-not-a-choice = `{ $option }` cannot be `{ $value }`; it takes { $choices }
usage-bad-value = `{ $option }` cannot be `{ $value }`: { $cause }
usage-whole-number = give a whole number from { $least } to { $most }
usage-missing = `{ $option }` is missing
usage-takes-no-value = `{ $option }` takes no value
usage-conflict = `{ $option }` cannot be used with `{ $others }`
usage-not-text = a word of the command is not valid text
usage-unexpected = `{ $word }` is not expected here
usage-meant = Did you mean `{ $word }`?
usage-more = --help lists the options.
