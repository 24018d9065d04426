"""Builds the Flask application: all that runs both on a server and in a browser."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from flask import Flask

from app import pages
from app.web import http
from config import Config

_BLUEPRINTS = [import_module(f"app.pages.{folder.name}.routes").blueprint for folder in iter_modules(pages.__path__)]


def create_app(**settings: Any) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.from_object(Config)
    app.config.update(settings)
    app.before_request(http.answer_early)
    app.after_request(http.add_headers)
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
