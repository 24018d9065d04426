"""A page's own keys, by where they live. The rules and the language travel in `Links`."""

from typing import NamedTuple

from app.forms.query import Query
from app.notation.stamp import Stamp


class State(NamedTuple):
    shared: Query = ()  # what the page is about: in the copied URL and in the address bar
    private: Query = ()  # only in the address bar: what is half entered, open, or waiting
    stamp: Stamp | None = None  # of a game or a sheet; the frame puts it in the form
    as_entered: Query | None = None  # stands for `shared` in the address bar, where the page has adjusted that

    @property
    def copied(self) -> Query:
        return self._stamped(self.shared)

    @property
    def address(self) -> Query:
        return self._stamped((self.shared if self.as_entered is None else self.as_entered) + self.private)

    def showing(self, *private: tuple[str, str | int]) -> "State":
        """With more private keys."""
        return self._replace(private=self.private + private)

    def without(self, *keys: str) -> Query:
        """For a form's hidden fields: all but the keys that it has controls for."""
        return tuple([pair for pair in self.shared + self.private if pair[0] not in keys])

    def _stamped(self, query: Query) -> Query:
        """The id comes first and the revision last, so an address that has only the one was cut short."""
        if self.stamp is None:
            return query
        return (("id", self.stamp.id), *query, ("rev", self.stamp.revision))
