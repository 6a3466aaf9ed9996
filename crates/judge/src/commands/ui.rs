//! `judge ui`

use clap::Args;
use maze_words::say;

use crate::{
    exit::{Result, Status, refuse},
    options::whole,
    terminal,
    ui::Server,
};

#[derive(Args)]
pub struct Ui {
    #[arg(long, value_name = "N", value_parser = whole(0..=u16::MAX))]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
}

impl Ui {
    pub fn run(self) -> Result<Status> {
        let server = Server::bind(self.port.unwrap_or(0)).or_else(|error| -> Result<_> {
            refuse!(ui_cannot_listen, cause = error.to_string())
        })?;
        let address = server.address();
        terminal::print(&format!("{address}\n"))?;
        terminal::note(say!(ui_keep_open));
        if !self.no_open && open::that_detached(&address).is_err() {
            terminal::note(say!(ui_no_browser));
        }
        let Err(error) = server.run();
        refuse!(ui_cannot_listen, cause = error.to_string())
    }
}

/// Whether Explorer started us: no shell then shares our console.
#[cfg(windows)]
#[expect(unsafe_code, reason = "a system call")]
pub fn was_double_clicked() -> bool {
    use std::io::{IsTerminal, stdout};

    let mut ids = [0; 2];
    // SAFETY: it writes at most as many ids as it is told that there is room for.
    let count =
        unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(ids.as_mut_ptr(), 2) };
    count == 1 && stdout().is_terminal()
}

#[cfg(not(windows))]
pub fn was_double_clicked() -> bool {
    false
}
