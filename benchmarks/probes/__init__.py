"""Small programs that the benchmarks launch and time. Each imports as little as it can."""
