import re
from pathlib import Path

IMPORT = re.compile(r"^\s*(?:from \S+ )?import (?:\([^)]*\)|.*)", re.MULTILINE)


def test_no_module_imports_a_test_file():
    """Shared helpers live in plain modules, so that any test file can be changed on its own."""
    found = [
        (path.name, statement)
        for path in Path(__file__).parent.rglob("*.py")
        for statement in IMPORT.findall(path.read_text("utf-8"))
        if re.search(r"\b(test_\w+|conftest)\b", statement)
    ]
    assert found == []
