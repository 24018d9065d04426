"""Work that Jinja would do at every render, done once as a template is compiled."""

from collections.abc import Callable, Iterator
from typing import Any

from jinja2 import Environment, Template, TemplateSyntaxError, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
from markupsafe import Markup, _escape_inner  # type: ignore[attr-defined]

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
        while isinstance(entry, Text) and stream.current.test("dot") and not stream.look().test("name:get"):
            path += next(stream), next(stream)
            if (entry := entry.get(path[-1].value)) is None:  # now, and not only when some rare screen is first shown
                raise TemplateSyntaxError(f"the text has no {path[-1].value}", start.lineno, stream.name)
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

    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        """At each import, Jinja would look for globals that only the importer has. None of ours has any."""
        return self._module or super()._get_default_module()


def lean_macro(
    environment: Environment, body: Callable[..., str], name: str, parameters: list[str], *features: Any
) -> Callable[..., str]:
    """Few macros take a caller or spare arguments. The rest need none of the sorting out that Jinja does."""
    if any(features[:-1]):
        return Macro(environment, body, name, parameters, *features)
    body.__defaults__ = (missing,) * len(parameters)  # for which the body puts in its own

    def macro(*args: Any, **kwargs: Any) -> str:
        if kwargs:
            args += tuple([kwargs.pop(parameter, missing) for parameter in parameters[len(args) :]])
            if kwargs:
                raise TypeError(f"macro {name!r} has no place for {', '.join(kwargs)}")
        return str.__new__(Markup, body(*args))

    return macro


class LeanCode(CodeGenerator):
    """Shortcuts in the compiled code, which together save over half of the rendering."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape, lean_macro as Macro")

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
