class BuildError(Exception):
    """A failure that the person building can act on: shown as a message, without a traceback."""
