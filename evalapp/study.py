"""A served study. The key in the link decides which page opens."""

from preedit.evalapp.judge import judge_page
from preedit.evalapp.widgets import given_key, refuse, showing_errors

from preedit.study.store import Study, is_same_key


def study_page(study: Study, url: str) -> None:
    with showing_errors():
        _open(study, url, given_key())


def _open(study: Study, url: str, key: str) -> None:
    if is_same_key(key, study.owner_key):
        # Imported here, so that judges never wait for the statistics libraries.
        from preedit.evalapp.owner import owner_page

        owner_page(study, url)
    elif rater := study.rater_with_key(key):
        judge_page(study, rater)
    else:
        refuse()
