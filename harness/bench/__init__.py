"""Benchmarks, in folders named after those that they measure. ci/bench runs them."""
