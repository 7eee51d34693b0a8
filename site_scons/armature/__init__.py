"""Typed helpers of the SCons build."""


class BuildError(Exception):
    """A build that cannot go ahead. The message is one line that says what to install or type."""
