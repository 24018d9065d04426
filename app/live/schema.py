"""The tables, and how a database of an earlier release comes to have them. Times are Unix milliseconds."""

from collections.abc import Callable, Sequence

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    func,
    inspect,
    select,
)

Migration = Callable[[Connection], None]

# The first takes version 1 to 2, and so on. To change a table below, add the step that changes it in place.
MIGRATIONS: Sequence[Migration] = ()

_LOCK = 0x66_75_68_61_6E  # any number that the replicas agree on
_metadata = MetaData()

schema = Table("fuhan_schema", _metadata, Column("version", Integer, nullable=False))

links = Table(
    "fuhan_links",
    _metadata,
    Column("id", Text, primary_key=True),
    Column("key_hash", Text, nullable=False),
    Column("is_deleted", Boolean, nullable=False, default=False),  # the row stays, so that the link stays deleted
    Column("kind", Text, nullable=False, default=""),
    Column("version", BigInteger, nullable=False, default=0),
    Column("changed", BigInteger, nullable=False, default=0),
    Column("used", BigInteger, nullable=False, index=True),
    Column("size", Integer, nullable=False, default=0),  # bytes, with its versions and reports
    # The last version that a keeper wrote, the revision that it had on their device, and which device that was.
    Column("written", BigInteger, nullable=False, default=0),
    Column("written_rev", Text, nullable=False, default=""),
    Column("pen", Text, nullable=False, default=""),
    Column("reporting", Integer, nullable=False, default=1),  # which reporting link is good
    Column("report_key_hash", Text, nullable=False, default=""),
    Column("held", Integer, nullable=False, default=0),  # how many reports wait for the keeper
)

versions = Table(
    "fuhan_versions",
    _metadata,
    Column("link", ForeignKey(links.c.id, ondelete="CASCADE"), primary_key=True),
    Column("version", BigInteger, primary_key=True),
    Column("changed", BigInteger, nullable=False),
    Column("query", Text, nullable=False),
)

reports = Table(
    "fuhan_reports",
    _metadata,
    Column("link", ForeignKey(links.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("game", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("reporting", Integer, nullable=False),
    Column("is_held", Boolean, nullable=False),
    Column("is_seen", Boolean, nullable=False),
)


class NewerSchema(Exception):
    """A later release has used this database, and this one could only damage it."""


def migrate(connection: Connection, migrations: Sequence[Migration] = MIGRATIONS) -> None:
    """Runs in the caller's transaction, so a step that fails leaves nothing changed. Servers take turns."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    latest = len(migrations) + 1
    if not inspect(connection).has_table(schema.name):
        _metadata.create_all(connection)
        connection.execute(schema.insert().values(version=latest))
    found = connection.execute(select(schema.c.version)).scalar_one()
    if found > latest:
        raise NewerSchema(f"the database has schema {found}, and this release knows only up to {latest}")
    for step in migrations[found - 1 :]:
        step(connection)
        connection.execute(schema.update().values(version=schema.c.version + 1))
