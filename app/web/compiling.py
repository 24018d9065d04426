"""Work that Jinja would do at every render, done once as a template is compiled."""

from collections.abc import Iterator
from typing import Any

from jinja2 import Template, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Macro
from jinja2.utils import missing
from markupsafe import Markup, _escape_inner

from app.present.language import Text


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
    """MarkupSafe's own makes a Markup of each value, which a template would only join to the rest."""
    return value if type(value) is Markup else _escape_inner(str(value))


class LeanTemplate(Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        """A page's own macros and its context hold each other, which would keep all of a request until a collection."""
        context = self.new_context(dict(*args, **kwargs))
        try:
            return "".join(self.root_render_func(context))
        except Exception:
            self.environment.handle_exception()
        finally:
            context.vars.clear()


class LeanMacro(Macro):
    """Most calls need none of the sorting out that Jinja does."""

    def __call__(self, *args: Any, **kwargs: Any) -> str:
        left_out = self._argument_count - len(args)
        if left_out < 0 or self.caller or self.catch_kwargs or self.catch_varargs:
            return super().__call__(*args, **kwargs)
        if kwargs:
            args += tuple([kwargs.pop(name, missing) for name in self.arguments[len(args) :]])
            if kwargs:
                raise TypeError(f"macro {self.name!r} has no place for {', '.join(kwargs)}")
        elif left_out:
            args += (missing,) * left_out  # for which the macro puts in its defaults
        return str.__new__(Markup, self._func(*args))


class LeanCode(CodeGenerator):
    """Shortcuts in the compiled code, which together save over half of the rendering."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape, LeanMacro as Macro")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """For an `if` with no `else`, Jinja would make an Undefined each time, only to print it as nothing."""
        for printed in node.nodes:
            if isinstance(printed, nodes.CondExpr) and not printed.expr2:
                printed.expr2 = nodes.Const("")
        super().visit_Output(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """A dot is Python's own. Jinja's would also try an item, for which a template must use brackets."""
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call. Jinja would first ask whether the function wants the context, which none of ours does."""
        self.visit(node.node, frame)
        self.write("(")
        if node.kwargs or node.dyn_args or node.dyn_kwargs or forward_caller:
            self.write("*()")  # since `signature` writes a comma before every argument
            self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        else:
            for argument in node.args:
                self.visit(argument, frame)
                self.write(", ")
        self.write(")")
