"""The words of the guided game."""

from toros_app.controller.table import Purpose, Table
from toros_app.controller.tutorial import Stage, stage
from toros_app.text.language import tr
from toros_app.ui.play.guides.guide import Guide, Message


class TutorialGuide(Guide):
    @staticmethod
    def applies_to(table: Table) -> bool:
        return table.purpose is Purpose.TUTORIAL

    def message(self) -> Message | None:
        current = stage(self.session.table.record)
        if current is Stage.DONE:
            return None
        text = {
            Stage.FIRST_GUESS: tr(
                "I have thought of a number with four different digits. To find it, try numbers "
                "and read my answers. Type 1234 and press Enter."
            ),
            Stage.A_COW: tr(
                "{A_cow}: one of those digits is in my number, but in another place. Which one? "
                "Try 2346, which leaves the 1 out."
            ),
            Stage.MARK_A_DIGIT: tr(
                "Nothing: 2, 3, 4 and 6 are out, and the Notebook has crossed them out. So "
                "{the_cow} was the 1. Mark it as sure: click the 1 in the Notebook twice, or "
                "press Shift + 1 twice."
            ),
            Stage.LOOK_FOR_BULLS: tr(
                "Good. The 1 is in, but not in first place. Try it in second place: 5189."
            ),
            Stage.BULLS: tr(
                "Two {bulls}: two digits are in their right places. One is the 1; the other is 5, "
                "8 or 9. The two still missing can only be 0 and 7. Try 5107."
            ),
            Stage.ON_YOUR_OWN: tr(
                "You have all four digits of 5107! The 5 and the 1 were already in place in "
                "guess 3, so the other two must swap. Finish it yourself."
            ),
        }[current]
        title = tr("Step {step} of {steps}", step=current.value, steps=len(Stage) - 1)
        return Message(text, title=title)
