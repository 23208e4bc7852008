"""The error that users see when their input cannot be used."""


class InputError(Exception):
    """A problem that the user can fix. The message names the cause and the way out."""

    # dbt prints a Python model's exception with its traceback, which would bury the message.
    __traceback__ = property(lambda _: None, lambda *_: None)
