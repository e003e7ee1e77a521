//! The tests of the real binary. They are one program, so that no core waits for a slow last test
//! of each file.

mod architecture;
mod baseline;
mod bisect;
mod check;
mod common;
mod coverage;
mod crashes;
mod fuzz;
mod generate;
mod idioms;
mod investigate;
mod isolate;
mod known;
mod mine;
mod oracles;
mod own_build;
mod pin;
mod reduce;
mod regression_tests;
mod released;
mod replay;
mod report;
mod run;
mod run_code;
mod search;
mod seeds;
mod subject;
mod toolchain;
