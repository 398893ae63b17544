"""Which size of slip a card's QR code needs, if a phone is to scan it from paper."""

from typing import NamedTuple


class SlipSize(NamedTuple):
    """A slip, and the densest QR code that we print on it. handing-out.css has its measurements."""

    name: str
    per_sheet: int
    version: int  # A code of version v has 17 + 4v dots along a side, and a margin of 4 dots.
    capacity: int  # the bytes that this version holds with the lowest level of error correction


# The codes are 42 mm and 63 mm wide with their margins, so every dot is over half a millimetre.
SMALL = SlipSize("small", per_sheet=12, version=13, capacity=428)
LARGE = SlipSize("large", per_sheet=6, version=22, capacity=1_006)
_HEADER_BITS = 35  # for two parts of a code, each of which starts with its mode and its length


def fits(link: str, size: SlipSize) -> bool:
    """Whether the link's QR code is coarse enough for this slip.

    Each character up to the # takes 8 bits. The rest are capitals and digits, which take 5.5.
    """
    address, _, card = link.partition("#")
    bits = _HEADER_BITS + 8 * (len(address) + 1) + 5.5 * len(card)
    return bits <= 8 * size.capacity
