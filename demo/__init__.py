"""A whole home on one machine, for scripts/demo, the end-to-end tests and the benchmarks."""
