//! What a checked build adds to a C or C++ program.

use std::path::PathBuf;

/// The name of the compiled `harness.c`.
pub const HARNESS: &str = "harness.o";

/// The harness handles these, so they need no library.
pub const ALWAYS: [&str; 8] = [
    // With version 5, some releases of `addr2line` give a header's lines the main file's name.
    "-gdwarf-4",
    "-g1",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=bounds",
    "-fsanitize=bounds-strict",
    "-fsanitize=integer-divide-by-zero",
    "-fsanitize=return",
    "-fasynchronous-unwind-tables",
];
const ADDRESS: [&str; 3] = [
    "-fsanitize=address",
    "-fno-sanitize-address-use-after-scope",
    "-fno-common",
];

/// The checks that not every toolchain has.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Extras {
    /// AddressSanitizer, which MinGW lacks.
    pub address: bool,
    /// Filling variables with a pattern until they are set, which came with GCC 12.
    pub pattern: bool,
}

impl Extras {
    /// Best first.
    pub const CHOICES: [Self; 4] = [
        Self::new(true, true),
        Self::new(true, false),
        Self::new(false, true),
        Self::new(false, false),
    ];

    const fn new(address: bool, pattern: bool) -> Self {
        Self { address, pattern }
    }
}

#[derive(Debug, Hash)]
pub struct Checks {
    pub extras: Extras,
    /// The compiled harness.
    pub harness: PathBuf,
}

impl Checks {
    pub fn compile_flags(&self) -> Vec<&'static str> {
        let Extras { address, pattern } = self.extras;
        let pattern = pattern.then_some("-ftrivial-auto-var-init=pattern");
        let address = ADDRESS.into_iter().filter(|_| address);
        ALWAYS.into_iter().chain(address).chain(pattern).collect()
    }

    /// The sets of flags to try linking with, given the `usual` ones. The program is kept at a
    /// fixed address, so that those on its stack can be looked up.
    pub fn link_flags<'a>(&self, usual: Vec<Vec<&'a str>>) -> Vec<Vec<&'a str>> {
        let sets = match self.extras.address {
            true => vec![
                vec!["-fsanitize=address", "-pthread", "-fuse-ld=gold"],
                vec!["-fsanitize=address", "-pthread"],
            ],
            false => usual,
        };
        // Linkers that do not know these flags do so anyway.
        let fixed = match cfg!(windows) {
            true => "-Wl,--disable-dynamicbase",
            false => "-no-pie",
        };
        let choices =
            |set: Vec<&'a str>| [&[HARNESS, fixed][..], &[HARNESS]].map(|it| [it, &set].concat());
        sets.into_iter().flat_map(choices).collect()
    }
}
