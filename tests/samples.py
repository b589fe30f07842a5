"""Move lists as real programs print them."""

from pathlib import Path

LISTS = Path(__file__).parent / "data/move-lists"
SAMPLES = sorted(LISTS.glob("*.txt"))
