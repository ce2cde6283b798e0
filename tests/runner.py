import pytest


class PytestRunner:
    """Lets `manage.py test [PATH ...]` run the suite, which is written for pytest."""

    def __init__(self, failfast=False, **options):
        self.flags = ["--exitfirst"] if failfast else []

    def run_tests(self, test_labels, **options):
        return pytest.main([*self.flags, *test_labels])
