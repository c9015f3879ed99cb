"""A served study. The key in the link decides which page opens."""

from collections.abc import Callable
from functools import partial

from preedit.evalapp.judge import judge_page
from preedit.evalapp.server import run
from preedit.evalapp.translate import translate_page
from preedit.evalapp.widgets import given_key, refuse, showing_errors

from preedit.study.links import Address
from preedit.study.references.store import Collection
from preedit.study.store import Study, is_same_key


def serve_study(
    study: Study | Collection,
    address: Address | None = None,
    on_ready: Callable[[str], None] = lambda url: None,
) -> None:
    """Until interrupted. `on_ready` gets the URL, from which `rater_links` makes the links."""
    run(partial(study_page, study), address or Address(), on_ready)


def study_page(study: Study | Collection, url: str) -> None:
    with showing_errors():
        key = given_key()
        if is_same_key(key, study.owner_key):
            _owner_page(study, url)
        elif not (rater := study.rater_with_key(key)):
            refuse()
        elif isinstance(study, Collection):
            translate_page(study, rater)
        else:
            judge_page(study, rater)


def _owner_page(study: Study | Collection, url: str) -> None:
    # Imported here, so that judges never wait for the statistics libraries.
    if isinstance(study, Collection):
        from preedit.evalapp.collection_owner import collection_owner_page

        collection_owner_page(study, url)
    else:
        from preedit.evalapp.owner import owner_page

        owner_page(study, url)
