"""What the review and feedback pages share. Students' text is escaped, and their Markdown cannot load anything."""

import re
from functools import cache
from typing import Any

import jinja2
import nh3
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

from autograder.reports.export import number

_MATHML = (
    "math mrow mi mn mo ms mtext mspace msub msup msubsup mfrac msqrt mroot mover munder munderover "
    "mtable mtr mtd mstyle mpadded mphantom"
)
_TEXT = "p br hr em strong s code pre blockquote ul ol li h1 h2 h3 h4 h5 h6 table thead tbody tr th td"
_CLEANER = nh3.Cleaner(
    tags={*_TEXT.split(), *_MATHML.split()},
    attributes={"*": {"display", "mathvariant", "stretchy", "accent", "linethickness", "start"}},
)
_LONGEST_FORMULA = 2000


def _formula(source: str, options: dict[str, Any]) -> str:
    try:
        if len(source) <= _LONGEST_FORMULA:
            return convert(source, display="block" if options["display_mode"] else "inline")
    except Exception:  # the converter has no common class for bad LaTeX
        pass
    return f"<code>{escape(source)}</code>"


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default").disable(["image", "link", "autolink", "reference"])
    return parser.use(dollarmath_plugin, renderer=_formula, double_inline=True, allow_labels=False)


def markdown(text: str) -> Markup:
    text = re.sub(r"!\[[^\]\n]{0,200}\]\(attachment:[^)\n]{0,200}\)", "", text)  # shown among the figures
    return Markup(_CLEANER.clean(_parser().render(text)))


def message(text: str) -> Markup:
    """A diagnosis: sentences with `code` in them, and indented lines of numbers."""
    lines = []
    for line in text.splitlines():
        inner = re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(line)))
        lines.append(f"<pre>{escape(line)}</pre>" if line.startswith(" ") else f"<p>{inner}</p>")
    return Markup("".join(lines))


def image_type(image: bytes) -> str:
    return "image/jpeg" if image.startswith(b"\xff\xd8") else "image/png"


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.PackageLoader("autograder.reports", "pages")
    templates = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, auto_reload=False)
    templates.filters.update(markdown=markdown, message=message, points=lambda n: "–" if n is None else number(n))
    return templates


def render(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(values)
