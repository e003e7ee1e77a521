//! A warm compiler in a JVM inside this process.
