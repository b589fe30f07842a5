"""Makes a stand-alone build for this system: python3 -m tools.build [FOLDER]

It leaves FOLDER/hanoi (FOLDER is dist unless given), and an archive of it to hand out.
"""

import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib import util
from pathlib import Path

from game import __version__
from play import ROOT, Environment, requirements
from tools.release.notices import write_notices


def build(output: Path) -> Path:
    folder = output / "hanoi"
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--log-level", "WARN", "--workpath", scratch, "--distpath", scratch + "/dist"]
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options, ROOT / "tools/release/hanoi.spec"],
            check=True,
        )
        shutil.rmtree(folder, ignore_errors=True)
        product = "Tower of Hanoi.app" if sys.platform == "darwin" else "hanoi"
        target = folder / product if sys.platform == "darwin" else folder
        shutil.copytree(Path(scratch, "dist", product), target, symlinks=True)
    write_notices(folder)
    if sys.platform == "linux":
        shutil.copy(ROOT / "tools/release/hanoi.desktop", folder)
        shutil.copy(ROOT / "tools/release/add-to-menu.sh", folder)
        shutil.copy(ROOT / "assets/icon.png", folder / "hanoi.png")
    name = f"hanoi-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(output / name), "zip", output, "hanoi"))
    # A zip would lose the links and execute bits that the other systems need. A higher level
    # takes at least twice as long, and saves 2%.
    archive = output / f"{name}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=4) as tar:
        tar.add(folder, "hanoi")
    return archive


def main() -> int:
    output = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "dist").resolve()
    if all(
        map(util.find_spec, ("PyInstaller", "pygame", "PIL", "yaml", "platformdirs", "chardet"))
    ):
        print(build(output))
        return 0
    environment = Environment("build", requirements("export", "build"))
    environment.prepare()
    return subprocess.call([environment.python, "-m", "tools.build", output], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
