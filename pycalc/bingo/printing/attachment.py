"""Cards to hand out, which a program can also send to phones."""

from pycalc.bingo.phones.links import play_text
from pycalc.bingo.shared.sheets import CardsAttachment, card_json


class CardsToHandOut(CardsAttachment):
    """Cards whose JSON has the text of each one's link to `bingo-play`."""

    def as_json(self) -> dict[str, object]:
        """A phone plays page 1 in every game, so every page of a book has the link to page 1."""
        card_set, cards, title = self.shown.card_set, self.shown.cards, self.shown.title
        links = {card.number: play_text(card_set, card, title) for card in cards if card.page == 1}
        return {"cards": [card_json(card) | {"play": links[card.number]} for card in cards]}
