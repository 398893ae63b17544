"""Which words are emoji, and some ready lists of them."""

import re

# A symbol from the blocks that hold emoji, or any other sign with the mark that asks for a picture.
_SYMBOL = (
    "(?:[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]|[^\x00-\x7f](?=\ufe0f))"
)
# That mark, a skin tone, or the hidden letters that make a black flag into Scotland's.
_MODIFIERS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_JOINED = f"{_SYMBOL}{_MODIFIERS}(?:\u200d{_SYMBOL}{_MODIFIERS})*"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_KEYCAP = "[0-9#*]\ufe0f?\u20e3"
_EMOJI = re.compile(f"{_FLAG}|{_KEYCAP}|{_JOINED}")

# Each is one character from Unicode 6.0, of 2010, so that even an old phone can draw it.
THEMES = {
    "Animals": "🐶🐱🐭🐰🐻🐼🐨🐯🐮🐷🐸🐵🐔🐧🐤🐴🐝🐛🐌🐞🐜🐢🐍🐙🐠🐬🐳🐊🐘🐫🐑🐐",
    "Food": "🍎🍐🍊🍋🍌🍉🍇🍓🍒🍑🍍🍅🍆🌽🍄🍞🍳🍗🍔🍟🍕🍝🍣🍚🍦🍰🍫🍭🍩🍪🍯🍵",
    "Travel": "🚗🚕🚌🚓🚑🚒🚚🚜🚲🚂🚄🚁🚀⛵🚤🚢⚓🚦🚧⛽🚠🗽🗼🏰⛺🌋🗻🌴🌉🎡🎢🌍",
    "Things": "⏰📷📺📻💡🔦🔑🔒🔨🔧🚪🛁📚📎📏🎒👓👕👖👗👟👒👑💍🌂🔔📱💻🔭🎸🎺⚽",
    "Party": "🎈🎁🎂🎉🎀🎩👑🎭🎨🎤🎧🎹🎷🎺🎸🎻🎲🎯🎳🎮🎪🎠🎆🍬🍭🍦🍕🍹💃🌟🌈🏆",
}


def theme_text(name: str) -> str:
    """A theme as the text of a list of words."""
    return "\n".join(THEMES[name])


def is_emoji(word: str) -> bool:
    """Whether a word is one emoji, which may be made of several characters."""
    return _EMOJI.fullmatch(word) is not None
