"""Adds raters to a study that is under way."""

import sqlite3
from collections.abc import Sequence
from random import Random

from preedit.study.assignment import Slot, balance_sides, own_order
from preedit.study.model import StudyError, check_rater_names, rater_names
from preedit.study.store import Study, insert_rater


def add_raters(study: Study, given: Sequence[str], items: int | None = None) -> list[str]:
    """Each gets the `items` with the fewest raters so far, or all. `given` is names or a number."""
    with study.transaction(writes=True) as database:
        names = new_names(database, given)
        for name in names:
            random = Random(f"{study.design.seed} {name}")
            leanings = database.execute(
                "SELECT item, sum(2 * is_swapped - 1) FROM assignments JOIN items ON item = id "
                "WHERE kind = 'shown' GROUP BY item ORDER BY count(*), item LIMIT ?",
                [items or -1],
            ).fetchall()
            # Half are swapped: those that other raters have seen swapped least often.
            leanings.sort(key=lambda row: (row[1], random.random()))
            half = (len(leanings) + random.randrange(2)) // 2
            slots = [Slot(item, 0, is_swapped=n < half) for n, (item, _) in enumerate(leanings)]
            slots.sort(key=lambda slot: slot.item)
            order = own_order(slots, _checks(database, random), random)
            insert_rater(database, name, study.design, order, planned=())
    return names


def replace_rater(study: Study, leaving: str, name: str) -> str:
    """The new rater takes over the unanswered pairs. The old answers stay; the old link closes."""
    old = study.rater_named(leaving)
    random = Random(f"{study.design.seed} {name}")
    is_open = "rater = :id AND position NOT IN (SELECT position FROM votes WHERE rater = :id)"
    with study.transaction(writes=True) as database:
        name = new_names(database, [name])[0]
        rows = database.execute(
            "SELECT item, is_swapped, is_planned FROM assignments JOIN items ON item = id "
            f"WHERE kind = 'shown' AND {is_open} ORDER BY item",
            {"id": old.id},
        ).fetchall()
        if not rows:
            raise StudyError(f"{leaving} has answered every pair, so there is nothing to take over")
        database.execute(f"DELETE FROM assignments WHERE {is_open}", {"id": old.id})
        database.execute("UPDATE raters SET is_replaced = 1 WHERE id = ?", [old.id])
        slots = [Slot(item, 0, is_swapped=is_swapped) for item, is_swapped, _ in rows]
        order = own_order(slots, _checks(database, random), random)
        planned = [item for item, _, is_planned in rows if is_planned]
        insert_rater(database, name, study.design, order, planned)
    return name


def new_names(database: sqlite3.Connection, given: Sequence[str]) -> list[str]:
    taken = [name for (name,) in database.execute("SELECT name FROM raters")]
    names = rater_names(given, taken)
    check_rater_names(names)
    check_rater_names([*taken, *names])
    return names


def _checks(database: sqlite3.Connection, random: Random) -> list[Slot]:
    rows = database.execute("SELECT id FROM items WHERE kind = 'check'")
    slots = [Slot(item, 0) for (item,) in rows]
    balance_sides(slots, random)
    return slots
