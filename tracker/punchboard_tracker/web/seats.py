"""Which seats have a phone. It is only a hint, so it is kept in memory and phones repeat it."""

import threading
from collections import OrderedDict
from typing import Annotated

from msgspec import Meta, Struct

from punchboard_tracker import limits

_MOST_PHONES = 5_000


class SeatClaim(Struct, frozen=True, forbid_unknown_fields=True):
    phone: Annotated[str, Meta(max_length=limits.ID_CHARACTERS)]
    seat: int | None = None


class TakenSeats:
    def __init__(self) -> None:
        self._seats: OrderedDict[tuple[str, str], int] = OrderedDict()
        self._lock = threading.Lock()

    def claim(self, code: str, claim: SeatClaim) -> list[int]:
        """Note this phone's seat, and return the seats that other phones have at its table."""
        with self._lock:
            self._seats.pop((code, claim.phone), None)
            taken = {seat for (table, _), seat in self._seats.items() if table == code}
            if claim.seat is not None:
                self._seats[code, claim.phone] = claim.seat
            if len(self._seats) > _MOST_PHONES:
                self._seats.popitem(last=False)
            return sorted(taken)
