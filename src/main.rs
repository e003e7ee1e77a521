fn main() -> std::process::ExitCode {
    misjudge::run_command_line()
}
