"""`python -m tests.engines [ARGS]`: set up .venv with Selenium, then run evening.py with pytest's ARGS."""

import subprocess
import sys
import tomllib

import build

project = tomllib.loads((build.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
build.create_venv()
build.install("build", project["dependencies"])
for group in ("dev", "engines"):
    build.install(group, project["optional-dependencies"][group])
command = [build.PYTHON, "-m", "pytest", "tests/engines/evening.py", *sys.argv[1:]]
sys.exit(subprocess.call(command, cwd=build.ROOT))
