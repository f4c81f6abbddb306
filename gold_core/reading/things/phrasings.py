"""Sentence shapes that any problem may have, each said again in one that the grammar knows."""

from gold_core.reading.things.runs import Idiom

_NAME = "noun|shape|shaped|unknown|plain|sort"

PHRASINGS = (
    Idiom("story:use|prep:from det:the measure:dimension|'figure|'values|'data prep:to|stop|comma",
          "3"),
    Idiom("det:the 'result be det:a", "it becomes 3", "change"),
    Idiom("det:the qual:new @whole|'shape be det:a shape", "it becomes 4 5", "change"),
    Idiom("comma det:a shape be? 'formed|'obtained|'results", "0 it becomes 1 2", "change"),
    Idiom("det:its 'highest|'tallest 'point|'part", "it", "extent:height"),
    Idiom("det:the 'highest 'point of det noun|unknown be amount prep:above det 'chord|@ground",
          "its height is 7", "'arch measure:arc"),
    Idiom("'at_the_highest_point|'at_its_highest_point of det noun", ""),
    Idiom("prep:along det:a qual:horizontal 'line", "horizontally"),
    Idiom("ask measure:size be it stop", "what is its size 4", "@screen"),
    Idiom("'equal_to|'are_equal_to 'each_other|'one_another", "are equal"),
    Idiom("story:cover 'part of det", "0 3", "percent"),
    Idiom("prep:in plain? 'rows and 'columns", "", "shape:circle"),
    Idiom("change prep:from '0 prep:to amount", "is 4"),
    Idiom("'come|'comes|story:buy|story:fit amount prep:to|prep:per det:a? @pack",
          "are sold in 4 of 1"),
    Idiom("@pack|@portion of @edging", "2", barred="many:many measure:cost story:pay"),
    Idiom(f"ask|'give amount @coat prep:to det {_NAME}", "paint 1 2 on 4 5", "how"),
    Idiom("qual:longest qual:direct|'line which filler:modal be story:draw prep it", "diagonal"),
    Idiom("how many:much 'higher be it than filler:if it story stop", "how high is it 9",
          barred="measure:height extent:height prep:above"),
    Idiom("amount shape of qual:equal|qual:same measure:volume|measure:size", "0 equal 1"),
    Idiom("story:hold 'another|'further blank stop",
          "0 . how much more water is needed to fill it 3"),
    Idiom("shape of det:the qual:same measure:size", "equal 0", "cue:remove cue:divide"),
    Idiom("cue:not 'any? 'leftover|'left_over|'waste noun?", "", "cue:inscribe"),
    Idiom("how extent:length be 'one|det:a 'lap stop", "what is its perimeter 5"),
    Idiom("comma|stop letter '= stop", "0 find 1 3", barred="ask"),
    Idiom("comma letter '= stop", "3", "qual:other"),
    Idiom("how extent:width be det measure:base", "what is 3 4"),
    Idiom("'unit measure:cost", "1", "per"),
    Idiom("prep:in 'dollars|'pounds|'euros|'rupees per", "2", "measure:cost"),
)  # fmt: skip
