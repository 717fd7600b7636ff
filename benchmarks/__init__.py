"""Benchmarks, each against a peer in the same run. scripts/bench runs them."""
