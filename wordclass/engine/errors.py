"""The one error that is shown to people; every other exception is a bug for the log."""


class UserError(Exception):
    """Its message says what happened, what is safe and what to do next."""
