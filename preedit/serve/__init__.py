"""The HTTP service. Only `app`, `server` and the protocol modules need the extra `serve`."""
