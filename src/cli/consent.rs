//! The flag by which a user lets a stranger's code run.

use compilers::jvm::Trust;

#[derive(clap::Args)]
pub struct Consent {
    /// Let the program's and its libraries' own code run: macros, transforms, processors and plugins
    #[arg(long)]
    run_code: bool,
}

impl Consent {
    pub fn apply(&self) {
        if self.run_code {
            Trust::Everything.grant();
        }
    }
}
