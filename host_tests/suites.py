import pytest


def few_in_the_quick_suite(cases, is_quick):
    """The other cases run with the long tests."""
    return [
        case if is_quick(case) else pytest.param(case, marks=pytest.mark.device) for case in cases
    ]
