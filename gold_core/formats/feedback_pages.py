"""A page for each student to be handed, as one HTML file that needs no other."""

from jinja2 import Environment

from gold_core.checking.homework import MarkSheet

_SIGNS = {"true": "✓", "false": "✗", "unknown": "", "unread": "?"}
_PAGES = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(
    """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Feedback</title>
<style>
  body { font: 11pt/1.4 system-ui, sans-serif; max-width: 48rem; margin: auto; padding: 0 1rem }
  article + article { break-before: page }
  article { display: table; width: 100%; table-layout: fixed }
  header { display: table-header-group; break-inside: avoid }
  section { break-inside: avoid; border-top: 1px solid #999 }
  h1, h2 { display: flex; justify-content: space-between; gap: 1rem }
  h1 { font-size: 16pt } h2 { font-size: 12pt; margin: .5rem 0 0 }
  p, ol { margin: .3rem 0; white-space: pre-line; overflow-wrap: anywhere }
  ol { white-space: normal } .false { font-weight: 600 } .comment { font-style: italic }
</style>
{% for student in sheet.students %}
<article>
<header>
<h1><span>{{ student.name }}</span><span>{{ student.total }} / {{ sheet.out_of }}</span></h1>
</header>
{% for cell in student.cells %}
{% set question = sheet.questions[loop.index0] %}
<section>
<h2><span>{{ question.label }}</span><span>{{ cell.marks }} / {{ cell.out_of }}</span></h2>
<p>{{ question.text }}</p>
<ol>
{% for line in cell.check.lines %}
{% if line.text.strip() %}
<li value="{{ loop.index }}" class="{{ line.verdict }}">{{ line.text }} {{ signs[line.verdict] }}
{% endif %}
{% endfor %}
</ol>
<p class="comment">{{ cell.comment }}</p>
</section>
{% endfor %}
</article>
{% endfor %}
</html>
"""
)


def feedback_pages(sheet: MarkSheet) -> str:
    """Each student's name, marks, lines and feedback, starting on a printed page of its own."""
    return _PAGES.render(sheet=sheet, signs=_SIGNS).encode(errors="replace").decode()
