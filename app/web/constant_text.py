"""Puts a language's text into its templates as they are compiled, which saves finding and escaping it each time."""

from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from app.present.language import Text


class ConstantText(Extension):
    """`t.site.name` becomes the string that it names. No template may give `t` another meaning."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        is_attribute = False
        for token in stream:
            yield from self._looked_up(token, stream) if token.test("name:t") and not is_attribute else (token,)
            is_attribute = token.test("dot")

    def _looked_up(self, start: Token, stream: TokenStream) -> list[Token]:
        path = [start]
        entry = self.environment.globals["t"]
        while isinstance(entry, Text) and stream.current.test("dot") and stream.look().value in entry:
            path += next(stream), next(stream)
            entry = entry[path[-1].value]
        return [Token(start.lineno, "string", entry)] if isinstance(entry, str) else path
