"""One self-contained HTML page of the failures, grouped by cause, the largest group first."""

import base64
from collections import defaultdict
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

import jinja2

from gold_core.errors import InputError
from gold_core.research.evaluation.answers import Outcome
from gold_core.vision.image.picture import load_picture

_THUMBNAIL = (420, 320)
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Failures: {{ title }}</title>
<style>
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
article { display: flex; gap: 1.5rem; padding: 1rem 0; border-top: 1px solid #8884; }
img { flex: none; width: 22rem; max-height: 17rem; object-fit: contain; background: white; }
h3, p { margin: 0 0 .4rem; } td { padding-right: 1.5rem; } small { opacity: .7; }
</style>
<h1>Failures: {{ title }}</h1>
<table>{% for name, value in scores.items() %}
<tr><td>{{ name }}<td>{{ "%.4g" % value }}{% endfor %}</table>
<ul>{% for cause, group in groups %}
<li><a href="#cause-{{ loop.index }}">{{ cause }}</a>: {{ group | length }}{% endfor %}</ul>
{% for cause, group in groups %}<h2 id="cause-{{ loop.index }}">{{ cause }}</h2>
{% for outcome in group %}{% set case, result = outcome.case, outcome.result %}
<article>{% set picture = thumbnail(case.image) %}
{% if picture %}<img alt="The figure of problem {{ case.id }}" src="{{ picture }}">{% endif %}
<div><h3>{{ case.id }}</h3><p>{{ case.text or result.text }}
<p><b>Key</b> {{ "none" if case.key is none else "%.6g" % case.key }}
 · <b>Answer</b> {{ result.answer or "none" }} ({{ result.status }})
<p>{{ result.message }}
{% for assumption in result.assumptions %}<p><i>{{ assumption }}</i>{% endfor %}
<details><summary>What was read</summary><p>{{ result.givens | join(" ") }} {{ result.goal }}
<p>{{ result.description }}</details>
{% if result.steps %}<details><summary>Steps</summary><ol>{% for step in result.steps %}
<li>{{ step.statement }} <small>{{ step.reason }}</small>{% endfor %}</ol></details>{% endif %}
</div></article>{% endfor %}{% endfor %}
</html>"""


def gallery(title: str, outcomes: Sequence[Outcome], scores: Mapping[str, float]) -> str:
    """The page for some outcomes."""
    groups = defaultdict(list)
    for outcome in outcomes:
        if outcome.cause:
            groups[outcome.cause].append(outcome)
    ordered = sorted(groups.items(), key=lambda group: -len(group[1]))
    page = jinja2.Template(_PAGE, autoescape=True)
    return page.render(title=title, scores=scores, groups=ordered, thumbnail=_thumbnail)


def _thumbnail(image: Path | None) -> str:
    """A picture as a data URI; nothing if it can't be read."""
    if image is None:
        return ""
    try:
        picture = load_picture(image)
    except InputError:
        return ""
    picture.thumbnail(_THUMBNAIL)
    picture.save(data := BytesIO(), "WEBP")
    return f"data:image/webp;base64,{base64.b64encode(data.getvalue()).decode()}"
