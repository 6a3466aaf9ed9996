//! Building and running programs.

use std::{
    io,
    path::{Path, PathBuf},
};

use maze_runner::{
    BuildError, CommandFault, CompileError, ConfigMistake, Error, Explanation, Failure, Install,
    MIB, NameClash, NameOwner, Note, Obstacle, ReadError, SandboxError,
};
use maze_words::{all_of, any_of, say};

use super::Say;

impl Say for Failure {
    fn say(&self) -> String {
        match (*self, self.signal_name()) {
            (_, Some(name)) => say!(run_failed_signal, name),
            (Self::Signal(number), _) => say!(run_failed_signal_number, number),
            // Windows documents its codes in hexadecimal.
            (Self::Exception(code), _) => say!(run_failed_exception, code = format!("{code:X}")),
            (Self::Status(status), _) => say!(run_failed_status, status),
            (Self::TooManyTasks, _) => say!(run_failed_tasks),
        }
    }
}

impl Say for Note {
    fn say(&self) -> String {
        let quoted = |name: &PathBuf| format!("`{}`", name.display());
        match self {
            Self::OtherStandard { used, usual } => say!(build_other_standard, used, usual),
            Self::BeyondContest {
                contest,
                standard,
                line,
            } => say!(build_beyond_contest, contest, standard, line),
            Self::Custom(text) => text.clone(),
            Self::BuiltAsCpp => say!(build_as_cpp),
            Self::VoidMain => say!(build_void_main),
            Self::WindowsName { written, standard } => say!(build_windows_name, written, standard),
            Self::InputFiles(names) => {
                say!(run_input_files, names = all_of(names.iter().map(quoted)))
            }
            Self::RedirectedOutput(name) => {
                say!(run_redirected_output, name = name.to_string_lossy())
            }
            Self::OutputFiles(names) => {
                say!(run_output_files, names = any_of(names.iter().map(quoted)))
            }
        }
    }
}

/// The compiler's output, and the explanation below it.
impl Say for CompileError {
    fn say(&self) -> String {
        let explanation = self.explanation.iter().map(Say::say);
        lines([self.output.clone()].into_iter().chain(explanation))
    }
}

impl Say for Explanation {
    fn say(&self) -> String {
        match self {
            Self::NoMain => say!(build_no_main),
            Self::HugeArrays => say!(build_huge_arrays),
            Self::WindowsHeader(name) => say!(build_windows_header, name),
            Self::MicrosoftFunction { name, standard } => {
                say!(build_microsoft_function, name, standard)
            }
            Self::MissingHeader => say!(build_missing_header),
            Self::FullWidth(mark) => say!(build_full_width, mark),
            Self::Expected(mark) => say!(build_expected, mark),
            Self::Undeclared(name) => say!(build_undeclared, name),
            Self::Indentation => say!(build_indentation),
            Self::Python2 => say!(build_python_2),
            Self::ExternalCrate(name) => say!(build_external_crate, name),
            Self::NameClashes(clashes) => lines(clashes.iter().map(Say::say)),
            Self::TooCostly(limits) => say!(
                build_too_costly,
                seconds = limits.time,
                memory = limits.memory / MIB,
                output = limits.output / MIB,
            ),
        }
    }
}

impl Say for NameClash {
    fn say(&self) -> String {
        let owner = match self.owner {
            NameOwner::Bessel => "bessel",
            NameOwner::Std => "std",
            NameOwner::Library => "library",
        };
        say!(
            build_name_clash,
            owner,
            name = self.name,
            free_name = self.free_name
        )
    }
}

impl Say for BuildError {
    fn say(&self) -> String {
        match self {
            Self::DoesNotCompile(error) => error.say(),
            Self::MissingTool { tool, install } => match install {
                Install::Usual { key, language } => match cfg!(windows) {
                    true => say!(build_missing_tool_windows, tool, key, language),
                    false => say!(build_missing_tool, tool, key, language),
                },
                Install::Custom(advice) => say!(build_missing_tool_custom, tool, advice),
            },
            Self::BadCommand { name, fault } => match fault {
                CommandFault::IsSource => say!(command_is_source, name),
                CommandFault::InCurrentFolder => say!(command_in_current_folder, name),
                CommandFault::NotExecutable => say!(command_not_executable, name),
                CommandFault::NotOnPath => say!(command_not_on_path, name),
                CommandFault::NoSuchFile => say!(command_no_such_file, name),
            },
            Self::UnknownLanguage { path, extensions } => say!(
                build_unknown_language,
                path = path.to_string_lossy(),
                extensions = any_of(extensions),
            ),
            Self::Unreadable { path, cause } => unreadable(path, cause),
            Self::Judge(error) => error.say(),
        }
    }
}

impl Say for Error {
    fn say(&self) -> String {
        match self {
            Self::CannotConfine(obstacle) => lines([obstacle.say(), say!(try_no_sandbox)]),
            Self::Stopped => say!(ui_stopped),
            Self::UnreadableConfig { path, cause } => unreadable(path, cause),
            Self::Config {
                path,
                line,
                mistake,
            } => say!(
                languages_mistake,
                path = path.to_string_lossy(),
                line,
                mistake = mistake.say(),
            ),
            Self::File { path, cause } => {
                say!(
                    run_file_error,
                    path = path.to_string_lossy(),
                    cause = cause.to_string()
                )
            }
            Self::BrokenToolchain {
                language,
                failure,
                output,
            } => {
                // Its own words say more than its status does.
                let ending = failure.filter(|_| output.is_empty()).map(|it| it.say());
                lines([
                    say!(build_broken_toolchain, language),
                    ending.unwrap_or(output.clone()),
                ])
            }
            Self::Sandbox(error) => error.say(),
        }
    }
}

impl Say for ConfigMistake {
    fn say(&self) -> String {
        let braced = |name: &str| format!("{{{name}}}");
        match self {
            Self::Toml(message) => message.clone(),
            Self::UnknownPlaceholder { name, known } => say!(
                languages_unknown_placeholder,
                name = braced(name),
                known = any_of(known.iter().copied().map(braced)),
            ),
            Self::OutOfRange { most } => say!(languages_out_of_range, most),
            Self::Incomplete(key) => say!(languages_incomplete, key),
        }
    }
}

impl Say for SandboxError {
    fn say(&self) -> String {
        match self {
            Self::CannotConfine(obstacle) => obstacle.say(),
            Self::NoLauncher => say!(sandbox_no_launcher),
            Self::Start { program, cause } => {
                say!(
                    sandbox_start,
                    program = program.to_string_lossy(),
                    cause = cause.to_string()
                )
            }
            Self::Scratch { parent, cause } => {
                say!(
                    sandbox_scratch,
                    parent = parent.to_string_lossy(),
                    cause = cause.to_string()
                )
            }
            Self::Supervise(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => {
                say!(sandbox_launcher_ended)
            }
            Self::Supervise(cause) => say!(sandbox_supervise, cause = cause.to_string()),
            Self::Overloaded { waited } => say!(sandbox_overloaded, seconds = waited.as_secs()),
            Self::Killed => say!(sandbox_killed),
        }
    }
}

impl Say for Obstacle {
    fn say(&self) -> String {
        match self {
            Self::System => say!(sandbox_wrong_system),
            Self::NoLandlock => say!(sandbox_no_landlock),
            Self::Landlock(cause) => say!(sandbox_landlock, cause),
            Self::NoChildList => say!(sandbox_no_child_list),
            Self::OtherSupervisor => say!(sandbox_other_supervisor),
            Self::Seccomp(cause) => say!(sandbox_seccomp, cause),
            Self::Privileges(cause) => say!(sandbox_privileges, cause),
        }
    }
}

fn unreadable(path: &Path, cause: &ReadError) -> String {
    let cause = match cause {
        ReadError::Io(error) => error.to_string(),
        ReadError::NotAFile => say!(build_not_a_file),
        ReadError::TooLarge { limit } => say!(build_too_large, mib = limit / MIB),
        ReadError::NotText(error) => error.say(),
    };
    say!(build_unreadable, path = path.to_string_lossy(), cause)
}

fn lines(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|it| !it.is_empty()).collect();
    parts.join("\n")
}
