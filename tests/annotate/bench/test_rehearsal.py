import gold_core
from annotate.bench.rehearsal import STYLE, corrections
from gold_core.research.evaluation.diagrams import DiagramScores
from gold_core.synthesis import generate


def test_the_editors_operations_turn_bad_readings_into_the_truth():
    scores = DiagramScores()
    for seed in range(8):
        truth, other = (
            generate(seed, STYLE, solids=0).diagram,
            generate(seed + 50, "textbook", solids=0).picture,
        )
        misread = gold_core.parse(other.resize((truth.width, truth.height)))
        *_, corrected = corrections(misread, truth)
        scores.add_elements(corrected, truth)
        scores.add_relations(corrected, truth)
    assert min(score for kind, score in scores.percentages().items() if " " not in kind) > 97
