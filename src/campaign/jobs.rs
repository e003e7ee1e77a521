//! How many workers a machine has room for.

use std::thread::available_parallelism;

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

pub const MOST_JOBS: u16 = 256;
/// One core in this many is left to the filer, and to the machine's user.
const CORES_PER_SPARE: usize = 8;
/// With the stock compiler that confirms its findings, or a baseline.
const BYTES_PER_WORKER: u64 = 3 << 30;

/// Both counts heed a container's limits.
pub fn default_jobs() -> usize {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    );
    let bytes = system
        .cgroup_limits()
        .map_or(u64::MAX, |it| it.total_memory)
        .min(system.available_memory());
    jobs_for(available_parallelism().map_or(1, usize::from), bytes)
}

fn jobs_for(cores: usize, bytes: u64) -> usize {
    (cores - cores / CORES_PER_SPARE)
        .min((bytes / BYTES_PER_WORKER) as usize)
        .max(1)
}

#[test]
fn the_scarcer_of_cores_and_memory_decides() {
    assert_eq!(
        [(1, 1), (2, 24), (16, 64), (16, 7)]
            .map(|(cores, gigabytes)| jobs_for(cores, gigabytes << 30)),
        [1, 2, 14, 2]
    );
}
