"""A homework's mark sheet, as CSV or XLSX."""

from gold_core.check_result import Check
from gold_core.checking.homework import MarkSheet, QuestionSummary, StudentMarks
from gold_core.formats.spreadsheets import Kind, Row, Table, write_tables

_MOST_WORDS = 60  # characters of a question in a heading


def write_mark_sheet(sheet: MarkSheet, kind: Kind) -> bytes:
    """Marks by student and question. A workbook also has the questions, and everyone's work.

    The sheet of a single question has each student's work beside their marks.
    """
    if len(sheet.questions) == 1:
        return write_tables([_results(sheet), _questions(sheet)], kind)
    return write_tables([_marks(sheet), _questions(sheet), _work(sheet)], kind)


def _results(sheet: MarkSheet) -> Table:
    widths = {"Student": 22, "Result": 10, "First error": 10, "Summary": 40, "Solution": 50}
    widths |= {"Verdicts": 70, "Marks": 8, "Out of": 8, "Feedback": 40, "To look at": 30}
    widths |= {"Question": 40}
    rows: list[Row] = [list(widths)]
    for student in sheet.students:
        (cell,), check = student.cells, student.cells[0].check
        found = check.answer, str(check.first_error or ""), f"{check.summary} {check.doubt}".strip()
        marks = cell.marks, cell.out_of, cell.comment, cell.needs_eye, sheet.questions[0].text
        rows.append([student.name, *found, *_lines_of(check), *marks])
    return Table("Results", rows, list(widths.values()))


def _marks(sheet: MarkSheet) -> Table:
    header = ["Student", *map(_heading, sheet.questions), "Total", "Out of", "To look at"]
    rows: list[Row] = [header]
    for student in sheet.students:
        marks = [cell.marks for cell in student.cells]
        rows.append([student.name, *marks, student.total, sheet.out_of, _to_see(student, sheet)])
    flagged = [
        (row, column)
        for row, student in enumerate(sheet.students, 1)
        for column, cell in enumerate(student.cells, 1)
        if cell.needs_eye
    ]
    return Table("Marks", rows, [22, *[16] * len(sheet.questions), 8, 8, 60], flagged)


def _heading(question: QuestionSummary) -> str:
    text = " ".join(question.text.split())
    text = text if len(text) <= _MOST_WORDS else f"{text[: _MOST_WORDS - 1]}…"
    return f"{question.label} (out of {question.out_of}): {text}"


def _to_see(student: StudentMarks, sheet: MarkSheet) -> str:
    pairs = zip(sheet.questions, student.cells, strict=True)
    return "\n".join(f"{q.label}: {cell.needs_eye}" for q, cell in pairs if cell.needs_eye)


def _questions(sheet: MarkSheet) -> Table:
    widths = {"Question": 10, "Text": 50, "Answer": 16, "Out of": 8, "Mean": 8, "Scheme": 40}
    widths |= {"Common errors": 50, "Answers given": 30, "To look at": 50}
    rows: list[Row] = [list(widths)]
    for q in sheet.questions:
        scheme = "\n".join(f"{c.marks}: {c.part} {c.words}".replace("  ", " ") for c in q.scheme)
        errors = "\n".join(f"{len(e.students)} × {e.error}" for e in q.errors)
        groups = "\n".join(f"{len(g.students)} × {g.answer} ({g.verdict})" for g in q.groups)
        doubts = f"{q.doubt} {q.warning}".strip()
        rows.append([q.label, q.text, q.answer, q.out_of, q.mean, scheme, errors, groups, doubts])
    return Table("Questions", rows, list(widths.values()))


def _work(sheet: MarkSheet) -> Table:
    widths = {"Student": 22, "Question": 10, "Marks": 8, "Out of": 8, "Feedback": 50}
    widths |= {"Solution": 50, "Verdicts": 70}
    rows: list[Row] = [list(widths)]
    for student in sheet.students:
        for question, cell in zip(sheet.questions, student.cells, strict=True):
            marks = question.label, cell.marks, cell.out_of, cell.comment
            rows.append([student.name, *marks, *_lines_of(cell.check)])
    return Table("Work", rows, list(widths.values()))


def _lines_of(check: Check) -> tuple[str, str]:
    """A student's lines, and what was found of each, as two cells."""
    verdicts = (
        f"{n}. {line.verdict}: {line.comment}"
        for n, line in enumerate(check.lines, 1)
        if line.text.strip()
    )
    return "\n".join(line.text for line in check.lines), "\n".join(verdicts)
