"""The back end for generated cases: a doubt is worded from the passages, and no text is read."""

from dataclasses import replace

from sara_abstain.cases.synthetic.drafts import Draft
from sara_abstain.core.dice import Dice
from sara_abstain.defects.asides import Topic, most_alike
from sara_abstain.defects.doubt import Gap
from sara_abstain.defects.telling import SLOT, Telling, Withheld
from sara_abstain.writing.passages import PHRASEBOOK


class GeneratedText(Telling):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.item, draft.events)
        self.groups_thousands = draft.style.groups_thousands
        self._draft = draft

    def withheld(self, dice: Dice, gap: Gap, topic: Topic) -> Withheld:
        line = self.line(gap.event)
        passage, (start, end) = self._draft.passages[line - 1], self.spans[line - 1]
        style = replace(self._draft.style, withheld=(gap.event.amount or 0, SLOT))
        words = dice.pick(PHRASEBOOK["no_figure"])
        before, _, after = passage.written(style).partition(SLOT)
        splice = len(before), end - start - len(after), words

        unsized = passage._replace(frame=f"{passage.frame}_unsized")
        if unsized.frame in PHRASEBOOK and topic.suits(passage.wording.replace("{p}", "{who}")):
            # The sum's own wording makes the closest twin.
            twin = passage.written(style, p=topic.called, year=topic.year)
            if dice.chance(0.5):
                quiet = unsized.written(style, p=topic.called, year=topic.year)
                return Withheld((0, end - start, unsized.written(style)), twin, quiet)
        else:
            twins = most_alike([*filter(topic.suits, gap.twins)], passage.wording, SLOT)
            twin = topic.says(dice.pick(twins), amount=SLOT)
        return Withheld(splice, twin, twin.replace(SLOT, words))
