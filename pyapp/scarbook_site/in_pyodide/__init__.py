"""Scripts that the build runs inside Pyodide: see `scarbook_site.pyodide`."""
