"""Work that Jinja would do at every render, done once as a template is compiled."""

import re
from collections.abc import Iterator
from typing import Any

import markupsafe
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Macro
from jinja2.utils import missing
from markupsafe import Markup

from app.present.language import Text

_SPECIAL = re.compile("[&<>\"']")


class ConstantText(Extension):
    """`t.site.name` becomes the string that it names, which saves finding and escaping it.

    No template may give `t` another meaning.
    """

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


def escape(value: object) -> str:
    """Most of what a template prints is markup already, or text with nothing to escape."""
    if type(value) is Markup:
        return value
    text = str(value)
    return markupsafe.escape(text) if _SPECIAL.search(text) else text


class LeanMacro(Macro):
    """Most calls give their arguments in order, and need none of the sorting out that Jinja does."""

    def __call__(self, *args: Any, **kwargs: Any) -> str:
        left_out = self._argument_count - len(args)
        if kwargs or left_out < 0 or self.caller or self.catch_kwargs or self.catch_varargs:
            return super().__call__(*args, **kwargs)
        if left_out:
            args += (missing,) * left_out  # for which the macro puts in its defaults
        return str.__new__(Markup, self._func(*args))


class LeanCode(CodeGenerator):
    """Shortcuts in the compiled code, which together save over a third of the rendering."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """Jinja's own `escape` makes a Markup of each value, only to join them all."""
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape, LeanMacro as Macro")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Python's own lookup, in line. Jinja's, which also tries an item, is asked only where that finds nothing."""
        self.write("(_found if (_found := getattr(_owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing else environment.getattr(_owner, {node.attr!r}))")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call. Jinja would first ask whether the function wants the context, which none of ours does."""
        self.visit(node.node, frame)
        self.write("(*()")  # since `signature` writes a comma before every argument
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")
