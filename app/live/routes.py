"""Gives a server its live links."""

from flask import Flask

from app.live import API, PAGE, api, report_page, watching
from app.live.database import Database
from app.live.polling import answering_polls
from app.live.store import Store

PATHS = (API, PAGE.path)  # what begins with one of these may wait for the database


def install(app: Flask, database: str, most_bytes: int) -> None:
    store = app.extensions["live"] = Store(Database(database), most_bytes)
    for module in (api, watching, report_page):
        app.register_blueprint(module.blueprint)
    app.wsgi_app = answering_polls(app.wsgi_app, store)  # type: ignore[method-assign, assignment]
