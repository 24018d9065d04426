"""Connections to SQLite or PostgreSQL. Nothing is opened until a live link is used, and no failure spreads."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import BoundedSemaphore
from time import monotonic

from sqlalchemy import Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from app.live.schema import NewerSchema, migrate
from app.live.trouble import Trouble

OFF = "off"

_CONNECTIONS = 8
_SECONDS_FOR_A_TURN = 2
_SECONDS_TO_ANSWER = 5
_SECONDS_BETWEEN_LOGS = 60
_POSTGRESQL_PATIENCE = {"connect_timeout": _SECONDS_TO_ANSWER, "tcp_user_timeout": _SECONDS_TO_ANSWER * 1000}
_SQLITE_SETTINGS = (
    "journal_mode = WAL",  # readers never wait for a writer
    "synchronous = FULL",  # a write is on the disk before it is acknowledged
    "foreign_keys = ON",
    "secure_delete = ON",
)


class Database:
    def __init__(self, setting: str) -> None:
        self._engine = None if setting.lower() == OFF else _engine_for(setting)
        self._turns = BoundedSemaphore(_CONNECTIONS)
        self._is_ready = False
        self._is_stuck = False
        self._quiet_until = 0.0

    @property
    def is_off(self) -> bool:
        return self._engine is None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Committed when the block ends. Any failure of the database is raised as `Trouble`."""
        if self._engine is None:
            raise Trouble("off")
        # Behind a database that hangs, waiting requests would take up every thread and stop the rest of the site.
        if not self._turns.acquire(timeout=0 if self._is_stuck else _SECONDS_FOR_A_TURN):
            self._is_stuck = True
            raise Trouble("unavailable")
        try:
            if not self._is_ready:
                self._prepare(self._engine)
            with self._engine.begin() as connection:
                yield connection
            self._is_stuck = False
        except (SQLAlchemyError, OSError, NewerSchema) as error:
            self._is_ready = False  # it may come back empty
            self._log(error)
            raise Trouble("unavailable") from None
        finally:
            self._turns.release()

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    def _prepare(self, engine: Engine) -> None:
        if engine.dialect.name == "sqlite":
            Path(str(engine.url.database)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with engine.begin() as connection:
            migrate(connection)
        self._is_ready = True

    def _log(self, error: Exception) -> None:
        """Only the first line: the rest may quote a row, with its names."""
        if monotonic() >= self._quiet_until:
            self._quiet_until = monotonic() + _SECONDS_BETWEEN_LOGS
            logging.getLogger(__name__).error("Live links are unavailable: %s", str(error).partition("\n")[0])


def _engine_for(setting: str) -> Engine:
    """A mistake in the setting stops the server. The message leaves the setting out, since it may hold a password."""
    try:
        url = make_url(setting)
        if url.get_backend_name() == "postgresql":
            patience = {name: value for name, value in _POSTGRESQL_PATIENCE.items() if name not in url.query}
            return create_engine(url, pool_size=_CONNECTIONS, connect_args=patience)
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            engine = create_engine(url, pool_size=_CONNECTIONS, connect_args={"timeout": _SECONDS_TO_ANSWER})
            event.listen(engine, "connect", _set_up_sqlite)
            return engine
    except ImportError as error:
        raise SystemExit(f"Error: FUHAN_DATABASE needs {error.name}. Install fuhan[postgresql].") from None
    except (ArgumentError, ValueError):
        pass
    raise SystemExit("Error: FUHAN_DATABASE is not understood. Give sqlite:///FILE, postgresql://HOST/NAME or off.")


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for setting in _SQLITE_SETTINGS:
        connection.execute(f"PRAGMA {setting}")
