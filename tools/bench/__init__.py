"""The benchmark measures each job beside its baseline. docs/performance.md gives the method."""

import os

# pygame's greeting would get into the table and into the figures that the probes print.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
