"""Rewrites forum posts and tweets with declarative rules before machine translation."""

import lazy_loader

# From __init__.pyi, on demand, so that `preedit --help` does not pay for them.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
