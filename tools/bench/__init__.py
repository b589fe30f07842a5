"""Each job beside its baseline, in one run. docs/performance.md explains the table."""
