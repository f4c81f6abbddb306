from gold_core.research.evaluation.solutions import Judged, scores


def test_the_scores_count_what_they_name(check):
    labelled = [("OP = 13", None), ("OP = 17", None), ("OP = 17", 1), ("qwer //  // OP = 17", 1)]
    assert scores([Judged(check("tangent", lines), line, False) for lines, line in labelled]) == {
        "wrong solutions": 2,
        "right solutions": 2,
        "right solutions accused": 1,
        "  for an error of value": 1,
        "readings in doubt": 0,
        "first wrong line located %": 50,
        "another line marked first %": 50,
        "lines unread %": 20,
        "lines unknown %": 0,
    }
