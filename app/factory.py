"""Builds the Flask application: all that runs both on a server and in a browser."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from flask import Flask

from app import views
from app.web import http
from config import Config


def create_app(**settings: Any) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.from_object(Config)
    app.config.update(settings)
    app.before_request(http.answer_early)
    app.after_request(http.add_headers)
    for module in iter_modules(views.__path__):
        app.register_blueprint(import_module(f"{views.__name__}.{module.name}").blueprint)
    return app
