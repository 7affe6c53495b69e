"""Where the build's inputs are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

HERE = Path(__file__).resolve().parent
APP = HERE.parent / "scarbook"

IN_CHECKOUT = not (HERE / "assets").is_dir()
# The wheel keeps what it needs of the checkout's top folder under assets/.
ROOT = HERE.parent.parent if IN_CHECKOUT else HERE / "assets"
WEB = ROOT / "web"

_USER_CACHE = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
CACHE = ROOT / ".cache" / "build" if IN_CHECKOUT else Path(_USER_CACHE).expanduser() / "scarbook"
