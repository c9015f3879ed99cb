"""Files and stores: records, atomic writes, SQLite and the cache."""
