import sys

from scarbook_site.cli import main

sys.exit(main(program="python build.py"))
