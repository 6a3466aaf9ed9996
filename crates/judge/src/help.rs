//! Help texts, which come from the catalogue and are looked up only when they are shown.

use clap::{Arg, Command};
use maze_report::style::STRONG;
use maze_words::{any_of, by_id, say};

const ROOT: &str = "judge";

/// `command` with the texts of its options and subcommands.
pub fn described(mut command: Command) -> Command {
    command.build();
    describe(command)
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let Some(about) = by_id(&format!("help-{name}")) else {
        return command;
    };
    let (style, usage) = (STRONG.underline(), say!(usage_heading));
    let shared = (name != ROOT).then(|| say!(usage_everywhere));
    let closing = Vec::from_iter(
        shared
            .into_iter()
            .chain(by_id(&format!("help-{name}-examples"))),
    );
    command
        .about(about)
        .after_help(closing.join("\n\n"))
        .help_template(format!("{{about-with-newline}}\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(say!(usage_commands))
        .mut_args(|arg| describe_option(&name, arg))
        .mut_subcommands(describe)
}

/// An option's heading names the group that it shares with other commands.
fn describe_option(command: &str, arg: Arg) -> Arg {
    let (option, group) = (
        arg.get_id().as_str().replace('_', "-"),
        arg.get_help_heading(),
    );
    let owners = group
        .into_iter()
        .chain([command])
        .map(|it| format!("-{it}"));
    let text =
        (owners.chain([String::new()])).find_map(|owner| by_id(&format!("help{owner}--{option}")));
    let heading = match group.and_then(|group| by_id(&format!("help-{group}"))) {
        Some(heading) => heading,
        None if arg.is_positional() => say!(usage_arguments),
        None => say!(usage_options),
    };
    let text = text.map(|text| with_values(text, &arg));
    // Clap would list the shared options first, and the positional ones by their names.
    let is_shared = arg.is_global_set() && command != ROOT;
    let place = arg.get_index().unwrap_or(arg.get_display_order());
    let arg = arg
        .hide(is_shared)
        .display_order(place)
        .help_heading(heading)
        .long_help(None::<&str>);
    let has_values = arg.get_action().takes_values();
    let arg = arg
        .hide_default_value(has_values)
        .hide_possible_values(has_values);
    text.into_iter().fold(arg, Arg::help)
}

/// Clap would add these in English.
fn with_values(mut text: String, arg: &Arg) -> String {
    if let ([value], true) = (arg.get_default_values(), arg.get_action().takes_values()) {
        text = say!(usage_default, text, value = value.to_string_lossy());
    }
    match &arg.get_possible_values()[..] {
        [] => text,
        values => say!(
            usage_choices,
            text,
            choices = any_of(values.iter().map(|it| it.get_name()))
        ),
    }
}
