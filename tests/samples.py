"""Move lists as real programs print them."""

from pathlib import Path

LISTS = Path(__file__).parent / "data/move-lists"
PROGRAMS = Path(__file__).parent / "data/programs"
SAMPLES = sorted(LISTS.glob("*.txt"))
